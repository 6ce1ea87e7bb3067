import { messages } from '../language/messages.ts';

/** What `export` says. */
export const EXPORT = messages('export', {
  tooManyPixels:
    '"{piece}" would be {width} × {height} pixels, and an image may have {most} million => pass --dpi {dpi} or less, or choose other --parts',
  nothingToDraw: 'nothing that was chosen can be exported as {format} => choose among {parts}',
  unusedFlag: '{flag} has no effect on {format} => leave it out',
  address: 'the address of a folder, such as https://example.org/cards/',
  images: '{count} {count|image|images}',
  savedObject: 'Copy {path} to Saves/Saved Objects in the folder of Tabletop Simulator.',
  local: 'Only you will see these images. To play with others, put them online and pass --base-url.',
  hosted: 'Upload the images to {url}',
  refused: 'Nothing was written. Mend the errors, or pass --skip-invalid to export the other cards.',
});
