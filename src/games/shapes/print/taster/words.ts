import { messages } from '../../../../engine/language/messages.ts';

/** **Stars** make words bold. */
export const SHAPES_TASTER = messages('shapes-taster', {
  players: 'For two to four players, from age {age}.',
  'ready-cut':
    '**Cut the sheet of pictures** along its lines: the long ones first, then the strips in one stack. Pile the pictures in order, face down, with number 1 on top.',
  'ready-mat': '**Lay the mat** where all can reach it. Do not cut it.',
  'ready-leader':
    '**Choose a leader,** who plays too, and **one of the games** below. The leader covers the answers on this sheet with a book.',
  'missing-title': 'Missing',
  'missing-rule': 'Eight of the mat’s nine shapes are in the picture. Slap the one that is **not there.**',
  'unique-title': 'Unique',
  'unique-rule': 'One of the mat’s nine shapes is in the picture **exactly once.** Slap it.',
  'category-title': 'Category',
  'category-rule': 'What does the picture show? Slap the space with the **group** that it belongs to.',
  example: 'Example',
  'example-answer': 'In the example:',
  looking: 'Both shape and colour must match, but size does not matter. A partly covered shape counts too.',
  'looking-mono': 'Both shape and fill must match, but size does not matter. A partly covered shape counts too.',
  'round-turn': 'The leader **turns up the top picture.**',
  'round-slap': 'As fast as you can, **slap one space on the mat,** and keep your hand there. No second try!',
  'round-check': 'When all hands are down, the leader **slides the book down one line** and reads out the answer.',
  'round-take':
    'Whoever is right **takes the picture.** If several are, the hand underneath wins. If nobody is, put the picture aside.',
  win: '**The first with {cards} pictures wins.** If the pictures run out, whoever has most wins, and a tie is shared.',
  'win-most': 'When the pictures run out, **whoever has most wins.** A tie is shared.',
  answers: 'Answers: cover them with a book',
  picture: 'Picture',
  mat: 'The mat: slap the answer!',
  credit:
    'After the rules of Tvarohrátky by Andrey Kolupaev (Granna, 2019). shapedeck is not affiliated with its author or publisher.',
});
