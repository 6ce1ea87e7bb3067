import { messages } from '../../../../engine/language/messages.ts';

/** The comments and labels in the deck that `init` starts. */
export const STARTER = messages('starter', {
  'deck-intro': 'Every setting is optional. Remove the "#" before one to change it.',
  'deck-card': 'In mm, or one of square-80, square-70, square-89, poker, mini-euro.',
  'deck-points': 'What the most frequent, the next and the rarest are worth.',
  'deck-categories':
    'Your own. Built-in ones are then printed only if a card uses them. Up to 9; the icon is optional.',
  'deck-print': 'Defaults for any flag of build.',
  'card-intro': 'One file is one card. Copy this one to make another.',
  'card-canvas': "x and y are a shape's centre, from 0,0 at the top left to 100,100. Later shapes lie on top.",
  'card-playable':
    'The back is computed. "shapedeck check" says whether the card can be played, and "shapedeck fix" how to mend it.',
  'card-triangle': "A triangle's size is its base, and its apex points up until it is rotated.",
  'card-mirror': 'mirror adds a twin on the other side of the line x = 48.',
  'card-points': 'Any triangle can be given by its three corners.',
  'card-lock': 'lock keeps this colour when fix or remix changes others.',
  'card-repeat': 'repeat makes copies, each shifted from the last.',
  'drawing-swatches': 'Duplicate these, and drag them onto the page.',
  'drawing-shapes': 'Hold Ctrl as you resize, to keep squares square.',
  'drawing-save': "Save it under a new name, in its category's folder, such as cards/birds.",
  mouse: 'Mouse',
  bus: 'Bus',
  'table-headings': 'card,name,category,shape,colour,x,y,size,height,rotate,mirror,part',
  'table-yes': 'yes',
  body: 'body',
  tyre: 'tyre',
  aerial: 'aerial',
  lamp: 'lamp',
  window: 'window',
  wiper: 'wiper',
  mirror: 'mirror',
  light: 'light',
  bulb: 'bulb',
  badge: 'badge',
  grille: 'grille',
  bolt: 'bolt',
});
