import { messages } from '../../../../engine/language/messages.ts';

/** Words on the card box of Emotions, and on its instructions. */
export const TUCK_BOX = messages('tuck-box', {
  players: '{least}–{most} players',
  time: '60 minutes',
  blurb:
    'Say an everyday phrase with joy, fury or dread. Will the others guess what you feel? Act well, read faces and be first up the tower!',
  twoBoxes: 'Make the two boxes',
  tooDeep: 'the two boxes hold {held} of the {count} cards => print box.pdf {copies} times',
});

/** What a box says that it holds. */
export const TUCK_CONTENTS = messages('tuck-contents', {
  cards: '{count} {count|card|cards}',
  emotions: 'Emotion cards',
  phrases: 'Phrase cards',
});

export const TUCK_STEPS = messages('tuck-steps', {
  cut: 'Cut out the **box**, and snip between its flaps. Score and crease every dashed line.',
  tube: 'Close the walls into a **tube** and glue **A** inside the back. Press it from within with the ruler.',
  base: 'At the **bottom**, fold in the two small flaps and dab them with glue. Fold the half with **B** onto them.',
  seam: 'Put glue on **B** and close the other half over it. Stand the box up, and press the bottom from inside.',
  fill: 'When the glue is dry, **put in the cards**. The **tokens**, in low piles, and the **figures** lie flat on them.',
  close: 'Fold in the small flaps and **tuck in the lid**, with no glue.',
});
