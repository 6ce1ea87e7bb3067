import { messages } from '../language/messages.ts';

export const IMAGE = messages('image', {
  otherFormat: 'this is not an SVG, PNG or JPEG picture => open it, and save or export it as one of those',
  damaged: 'the picture is damaged, or saved in a rare form => open it, and save it again as a plain PNG',
  tooLarge: 'the picture has more than {most} million pixels => scale it down; 500 pixels across are enough',
  blurred: 'the icon is only {pixels} pixels across, so it will print blurred => use one of at least {least}',
});
