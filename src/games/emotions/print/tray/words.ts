import { messages } from '../../../../engine/language/messages.ts';

/** Words on the board's tray and support, and on their instructions. */
export const TRAY = messages('tray', {
  part: 'tray and support',
  title: 'Stand the board up',
  note: 'You need stiff paper, scissors, glue, a ruler, an empty ballpoint pen and two paper clips. For a board that lies flat, step 1 is enough.',
  glueBehind: 'Glue the blank side of this strip to the board',
  boxHere: 'Lay the box of cards here',
  'right-upper': 'Right wing, upper piece',
  'right-lower': 'Right wing, lower piece',
  'left-upper': 'Left wing, upper piece',
  'left-lower': 'Left wing, lower piece',
  ledge: 'Ledge',
});

export const TRAY_STEPS = messages('tray-steps', {
  join: 'Cut out the **tiles** of the board. Glue each on the blank strip that names it, so that the marks meet. Dry the board under a book.',
  tray: 'Turn the board over. Cut out the **tray**, and fold its walls **towards the print**. Glue its strip to the middle of the board’s bottom edge.',
  play: 'The board is ready. To **put it away**, take off the two clips, fold the wings inwards, and fold the tray up over them.',
  trim: 'Cut out the **board** along its outline.',
  wings:
    'Cut out the four pieces of the **wings**. Glue each upper piece onto the hatched end of its lower piece, with their dashed lines in one line.',
  support:
    'Glue each wing’s hatched strip to the board, with its fold **{inset} mm from the side** and its point at the bottom edge. Glue the **ledge** between their tops.',
  stand:
    'Stand the board up. Raise the tray’s walls, and **clip each wing to its wall** with a paper clip. Lay the box, with all the cards that nobody holds, on its mark.',
});
