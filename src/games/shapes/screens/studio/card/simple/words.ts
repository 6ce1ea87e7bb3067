import { messages } from '../../../../../../engine/language/messages.ts';

/** The simple mode of the Card screen. A child sees none of these: they are for the adult, and for screen readers. */
export const SIMPLE_MODE = messages('simple-mode', {
  title: 'Let a child draw',
  about:
    'The screen will show only shapes and big buttons, with no words. The green button finishes a picture with scenery, and then the next child can start.',
  wayOut: 'To come back, hold the lock in the corner for three seconds.',
  artistHint: 'If several children take turns, leave this empty. You can add their names when you come back.',
  category: 'Drawings',
  start: 'Start',
  picture: 'Picture {n}',
  bigger: 'Bigger',
  smaller: 'Smaller',
  turn: 'Turn',
  finish: 'Finish the picture',
  keepDrawing: 'Keep drawing',
  next: 'Start the next card',
  hold: 'Adults: hold this for three seconds',
  leaveTitle: 'For adults',
  leaveHint: 'The pictures are saved in the deck. Give each a name and say who drew it, now or later.',
  nothingDrawn: 'Nothing has been drawn yet.',
  leave: 'Leave and see the deck',
});
