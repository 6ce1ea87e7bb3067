import { messages } from '../../../../../engine/language/messages.ts';

/** Choosing, taking and cropping a photo. */
export const PHOTO = messages('emotion-photo', {
  heading: 'Photo',
  about: 'A photo takes the place of the drawn face. It stays in the deck on this device, and is never uploaded.',
  choose: 'Choose a photo',
  take: 'Take a photo',
  recrop: 'Crop',
  remove: 'Remove the photo',
  crop: 'Crop the photo',
  drag: 'Drag the photo, or use the arrow keys, until the face fills the frame.',
  zoom: 'Zoom',
  use: 'Use this photo',
  shoot: 'Take it now',
  noCamera: 'The camera cannot be used. Allow it in the browser, or choose a photo instead.',
});
