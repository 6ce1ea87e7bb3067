import { messages } from '../../../../engine/language/messages.ts';

/** Words on the small pieces of Emotions, and on their instructions. */
export const PROPS = messages('props', {
  tokens: 'voting tokens',
  part: 'figures and props',
  winner: 'Winner',
  title: 'Make the figures and props',
  note: 'You need stiff paper, scissors, glue, sticky tape, 7 paper clips, a hole punch and about 150 cm of string.',
});

export const PROP_STEPS = messages('prop-steps', {
  figure:
    'Cut out each **figure**. On its blank side, tape a paper clip so that the **end with two loops** sticks out at the picture’s end. Fold it and glue it shut.',
  clip: 'Clip it to **any edge of the board**, turning it round as needed. If a figure is on your house already, **clip yours to that one**.',
  holes:
    'Cut out the **mask** and its eye holes: an adult should start them. Cut round the **nose**, but not along its dashed line.',
  strings:
    'Glue the two side flaps to the back and cover them with tape. **Punch the holes**, and tie a string through each.',
  ribbon:
    'Cut out the **ribbon**, punch its hole and add a loop of string. Each winner **signs a line** and keeps it until the next game.',
  marker: 'Cut out the black **marker 13**, fold it in half and glue it together.',
});
