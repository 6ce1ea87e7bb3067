import { messages } from '../../../../engine/language/messages.ts';

/** What the studio's coach says. {shape} is a shape in a colour, such as "blue circle". */
export const COACH = messages('coach', {
  start:
    'Draw anything you like, from circles, squares and triangles. A few are enough, since scenery can finish the card. => Drag a shape from the tray onto the card, or tap it.',
  begun:
    'A good start. Once there are {least} shapes, scenery can finish the card. => Keep drawing. You could add one {shape} next.',
  keepDrawing:
    'A card needs at least {least} shapes, and yours has {count}. => Keep drawing. You could add one {shape} next.',
  manyMissing: '{count} of the nine shapes in the tray are missing, and only one may be.',
  manyUnique: '{count} of the nine shapes in the tray appear just once, and only one may.',
  noMissing: 'All nine shapes in the tray are on the card, and one must be missing.',
  noUnique: 'One of the nine shapes in the tray must appear just once.',
  tie: '{tied} tie with {count} each, and the game allows no ties.',
  addOne: 'Add one {shape}.',
  addAnother: 'Add another {shape}.',
  removeAll: 'Delete or recolour every {shape}.',
  leaveOne: 'Delete or recolour until just one {shape} is left.',
  leaveOneCopy:
    'Leave just one {shape}. To delete or recolour one copy alone, select it and press “Separate the copies” first.',
  hidden: 'Too little of the marked {shape} shows. => Move it or what covers it, or bring it to the front.',
  hiddenEitherWay: 'Too little of the marked {shape} shows. => Move it, or what covers it.',
  offCard: 'The marked {shape} sticks out over the edge. => Move it in, or make it smaller.',
  small: 'The marked {shape} is easy to overlook. => Make it bigger.',
  smallAnswer: 'Players must find the only {shape}, and it is small. => Make it bigger.',
  squareCorners: 'The marked {shape} may not look like a square. => Let three of its corners show.',
  split: 'The marked {shape} is cut in pieces, and may be counted twice. => Move what lies across it.',
  sliver: 'The marked {shape} is so thin that it looks like a line. => Pull a corner to widen it.',
  crowded: 'With {count} shapes, it is a lot to take in at a glance. => A fair card has at most {most}.',
  close: '{leader} leads {next} by only {most} to {second}, which is hard to see at a glance.',
  widenLead: 'For a fairer card, use {leader} more or {next} less.',
  sparse:
    'With {count} shapes, it is quick to count. Most cards have {enough} or more. => To go on and keep it playable, add another {shape}.',
  done: 'Missing: {missing}. Only one: {unique}. => Your card is ready.',
  noCategory: 'The picture is ready, but the card has no category. => Choose one beside its name.',
  toFront: 'Bring it to the front',
  moveAside: 'Move it aside',
  moveIn: 'Move it in',
  shrink: 'Make it smaller',
  enlarge: 'Make it bigger',
});

/** Making card files from a table or a drawing. */
export const CONVERTING = messages('converting', {
  drawing: 'The card becomes the file {card}. The drawing is kept as {kept}, and is no longer read.',
  rows: 'The card becomes the file {card}, and its rows are taken out of {table}. The other rows stay as they are.',
  table:
    'Every card of {table} becomes a file of its own, {count} in all. The table is kept as {kept}, and is no longer read.',
  unreadable: 'a part of {file} cannot be read => mend that first, so that nothing is lost',
});
