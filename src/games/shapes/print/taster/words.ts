import { messages } from '../../../../engine/language/messages.ts';

/** **Stars** make words bold. */
export const SHAPES_TASTER = messages('shapes-taster', {
  players: 'For two to four players, from age {age}. Print on one side of plain paper.',
  'ready-cut':
    '**Cut the sheet of pictures** into strips, stack the strips, and cut across. Pile the pictures in order, face down, with number 1 on top.',
  'ready-mat': '**Lay the mat** where all can reach it. Do not cut it.',
  'ready-leader':
    '**Choose a game** below, and **a leader,** who plays too. The leader turns this sheet round, and covers the answers with a book.',
  'missing-title': 'Missing',
  'missing-rule': 'Eight of the mat’s nine shapes are in the picture. Slap the one that is **not there.**',
  'unique-title': 'Unique',
  'unique-rule': 'One of the mat’s nine shapes is in the picture **exactly once.** Slap it.',
  'category-title': 'Category',
  'category-rule': 'What does the picture show? Slap the space with the **group** that it belongs to.',
  example: 'Example',
  'example-answer': 'In the example:',
  looking:
    'Shape and colour must match, but not size. A partly covered or turned shape counts too, so a diamond is a square.',
  'looking-mono':
    'Shape and fill must match, but not size. A partly covered or turned shape counts too, so a diamond is a square.',
  'round-turn': 'The leader **turns up the top picture,** so that everyone sees it at the same moment.',
  'round-slap':
    'Race to **slap a space on the mat,** and keep your hand there. If two slap the same space, **the hand underneath has it,** and the other player takes a free one. If none is free, they sit this round out.',
  'round-check':
    'When every hand has its own space, the leader **slides the book down one line** and reads out the answer.',
  'round-take': 'Whoever has that space **takes the picture.** If nobody has, put it aside.',
  win: '**The first with {cards} pictures wins.** If the pictures run out, whoever has most wins, and a tie is shared.',
  'win-most': 'When the pictures run out, **whoever has most wins.** A tie is shared.',
  answers: 'Answers: cover them with a book',
  fold: 'To keep the other games’ answers secret, fold them back on the dashed lines.',
  picture: 'Picture',
  mat: 'The mat: slap the answer!',
  credit:
    'After the rules of Tvarohrátky by Andrey Kolupaev (Granna, 2019). shapedeck is not affiliated with its author or publisher.',
});
