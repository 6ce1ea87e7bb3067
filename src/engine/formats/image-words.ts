import { messages } from '../language/messages.ts';

export const IMAGE = messages('image', {
  otherFormat:
    'this is not an SVG, PNG, JPEG, WebP, GIF or AVIF picture => open it, and save or export it as one of those',
  heic: 'this photo is in the HEIC format, which cannot be read here => export it as a JPEG; an iPhone takes JPEGs if you choose Settings, Camera, Formats, Most Compatible',
  damaged: 'the picture is damaged, or saved in a rare form => open it, and save it again as a plain PNG',
  tooLarge: 'the picture has more than {most} million pixels => scale it down; 500 pixels across are enough',
  tooHeavy: 'the picture’s file is larger than {most} MiB => scale it down, or save it as a JPEG',
  blurred: 'the icon is only {pixels} pixels across, so it will print blurred => use one of at least {least}',
});
