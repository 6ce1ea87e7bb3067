import { messages } from '../../../engine/language/messages.ts';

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
  cut: 'Cut out the **tray** (tabs A and B) and the **case** (tabs C to F). Score and crease every dashed line.',
  walls:
    'Lay the tray print down and raise its walls. Glue **A** and **B** inside the long walls. The gap at the back stays open.',
  linings: 'Glue the blank side of the four flaps, fold them **into the tray** and press them flat against the walls.',
  lid: 'Fold the **lid** in half and glue it together. Dry it under a book, then cut round it and snip out the thumb window.',
  case: 'Close the **case** into a tube with **C**. Fold in **D**, **E** and **F**, and glue the end over them. Press from inside with the ruler.',
  load: 'Put in the shuffled cards, pictures up, **fingerprints at the open end**. Lay the lid loose on top, with its tail in the gap.',
  draw: 'Touch the fingerprint lightly and **slide the top card out**. The lid sinks with the stack. If other cards creep out, nudge them back.',
  store: 'After the game, slide the tray into the case, **open end first**.',
});
