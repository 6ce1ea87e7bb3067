import { messages } from '../../engine/language/messages.ts';

export const SHAPE_NAMES = messages('shape-names', {
  triangle: 'triangle',
  circle: 'circle',
  square: 'square',
});

export const COLOUR_NAMES = messages('colour-names', {
  blue: 'blue',
  pink: 'pink',
  yellow: 'yellow',
});

export const DIFFICULTY_NAMES = messages('difficulty-names', {
  easy: 'easy',
  medium: 'medium',
  hard: 'hard',
});

/** Words on the pieces of Shapes. */
export const SHAPES_PIECES = messages('shapes-pieces', {
  pictureCards: 'picture cards',
  choiceCards: 'choice cards',
  missing: 'missing',
  unique: 'only one',
});

/** Faults in naming a card or a choice. */
export const FINDING = messages('finding', {
  manyCards: '"{path}" holds {count} cards ({ids}) => name one, as in: shapedeck points {id} --deck {deck}',
  ambiguousCard: '"{card}" could be {ids} => give the id, and the deck with --deck',
  unknownChoice: '"{choice}" is not a choice card => {hint}',
});

/** Spelt out, since in many languages the colour takes its ending from the shape. */
export const COMBINATION_NAMES = messages('combination-names', {
  'blue-triangle': 'blue triangle',
  'blue-circle': 'blue circle',
  'blue-square': 'blue square',
  'pink-triangle': 'pink triangle',
  'pink-circle': 'pink circle',
  'pink-square': 'pink square',
  'yellow-triangle': 'yellow triangle',
  'yellow-circle': 'yellow circle',
  'yellow-square': 'yellow square',
});

/** What may be typed for each, with commas between. */
export const FEATURE_SPELLINGS = messages('feature-spellings', {
  triangle: 'triangle, triangles',
  circle: 'circle, circles',
  square: 'square, squares',
  blue: 'blue',
  pink: 'pink',
  yellow: 'yellow',
});

/** Other words that the readers know, with commas between. */
export const OTHER_SPELLINGS = messages('other-spellings', {
  and: 'and',
  total: 'total, sum',
  layer: 'layer',
  cards: 'cards',
});
