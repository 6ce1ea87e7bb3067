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

export const BOX_STEPS = messages('box-steps', {
  walls:
    'Cut out all four pieces, and crease every dashed line. Lay the **tray** print down and raise its walls. Glue **A** and **B** inside the long walls.',
  linings: 'Glue the blank side of the four flaps, fold them **into the tray** and press them flat against the walls.',
  lid: 'Fold the **lid** in half and glue it together, all but its two hatched ears. Dry it under a book, snip out the thumb window, and fold the ears down.',
  gate: 'Glue the **gate** double. Hold **one card** under the lid and the gate up against it, and glue the gate’s ends over the ears. Pull the card out: that is the slit.',
  case: 'Close the **case** into a tube with **C**. Fold in **D**, **E** and **F**, and glue the end over them. Press from inside with the ruler.',
  load: 'Put in the shuffled cards, pictures up, **fingerprints at the open end**. Lay the lid loose on top, with its tail in the gap and the gate in front of the cards.',
  draw: 'Stand the tray on the closed end of the case, with the gate hanging free. Hold it, touch the fingerprint and **slide the top card out**.',
  store: 'After the game, lay the **choice cards** on the lid, and slide the tray into the case, **gate first**.',
});
