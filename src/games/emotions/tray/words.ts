import { messages } from '../../../engine/language/messages.ts';

/** Words on the board's tray and support, and on their instructions. */
export const TRAY = messages('tray', {
  part: 'tray and support',
  title: 'Stand the board up',
  note: 'You need 160 g paper, scissors, glue, a ruler and an empty ballpoint pen. For a board that lies flat, step 1 is enough.',
  post: 'Post',
  beam: 'Beam',
  top: 'Top',
  glue: 'Glue behind the board',
});

export const TRAY_STEPS = messages('tray-steps', {
  join: 'Cut out the **tiles** of the board. Glue each on the blank strip that names it, so that the marks meet. Dry the board under a book.',
  trim: 'Cut out the **board** along its outline.',
  tubes:
    'Cut out the **post**, the **beam** and the **top**. Fold each into a three-sided tube, and close it with its tab: **E**, **F** or **G**.',
  support:
    'Turn the board over. Glue the post up the middle, **flush with the bottom edge**, the beam across its end, and the top above that.',
  walls:
    'Cut out the **tray**, but not yet its two slots. Lay it print down, raise the walls, and glue **A** to **D** inside the long ones.',
  slots:
    'Glue the four flaps and fold them **into the tray**. When they are dry, snip the two **slots** down to the floor.',
  stand:
    'Push the board into the slots, with the post in the **short end** of the tray. Spare cards in the long end weigh it down.',
});
