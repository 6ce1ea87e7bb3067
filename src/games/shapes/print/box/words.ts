import { messages } from '../../../../engine/language/messages.ts';

export const DISPENSER = messages('dispenser', {
  motto: 'Look, count, slap!',
  ages: 'ages 4+',
  players: '2–7 players',
  contents: '{count} picture {count|card|cards}',
  blurb:
    'Every picture is made of triangles, circles and squares. Which are there most of? Be the first to slap the right card!',
  tooDeep:
    '{count} cards make a stack {depth} mm high, so the box is made for {held} of them => refill it as you play, or print box.pdf {boxes} times',
});

/** The names that are printed on the box's four pieces, and that the steps use. */
export const BOX_PARTS = messages('box-parts', {
  tray: 'Tray',
  lid: 'Lid',
  gate: 'Gate',
  case: 'Case',
  openEnd: 'open end',
  gap: 'gap',
  window: 'window',
  ear: 'ear',
  tail: 'tail',
  card: 'one card',
});

export const BOX_STEPS = messages('box-steps', {
  walls:
    'Cut round the four pieces, and crease every dashed line. Lay the **tray** with its print down. Raise its walls, and glue **A** and **B** inside the long walls.',
  linings:
    'Each wall has a flap on top. Put glue on the flaps, and fold them down inside the tray. The tray now has an **open end,** and a **gap** in its back wall.',
  lid: 'Fold the **lid** in half, print outside, and glue it shut, but leave its two **ears** free. Let it dry under a book. Then cut out the **window,** and bend the ears towards the white side.',
  gate: 'Fold the **gate** along its long dashed line, and glue it shut. Bend its two short ends towards the white side, so that it makes a wide U.',
  slit: 'Lay the lid white side up, with **one card** on it that sticks out past the window. Stand the gate on the card, folded edge down, above the lid’s edge. Glue its ends to the outside of the ears. Pull the card out: it leaves a slit.',
  case: 'Close the **case** into a tube with **C.** Fold in **D, E** and **F,** and glue the last flap over them. Press from inside with the ruler.',
  load: 'Put the shuffled cards in the tray, pictures up, with their **fingerprints at the open end.** Lay the lid loose on top, with its **tail** in the gap and the gate in front of the cards.',
  draw: 'Stand the tray on top of the case, so that the gate hangs over the edge. Put a finger in the window, and **slide the top card out** through the slit.',
  store: 'After the game, lay the **choice cards** on the lid, and slide the tray into the case, **gate first**.',
});
