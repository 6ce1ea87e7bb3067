import { messages } from '../../../engine/language/messages.ts';

export const SHAPE_NAMES = messages('shape-names', {
  triangle: 'triangle',
  circle: 'circle',
  square: 'square',
});

/** The everyday colours, which a palette may use with no name of its own. */
export const COLOUR_NAMES = messages('colour-names', {
  red: 'red',
  orange: 'orange',
  yellow: 'yellow',
  green: 'green',
  blue: 'blue',
  purple: 'purple',
  pink: 'pink',
  brown: 'brown',
  grey: 'grey',
  black: 'black',
});

/**
 * Patterns for a colour that has no built-in translation. Its grammar is unknown, so no word here may need to agree
 * with it.
 */
export const OWN_COLOURS = messages('own-colours', {
  combination: '{colour} {shape}',
  dark: '{name} (dark)',
  light: '{name} (light)',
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

/** Each combination is written in full, since in many languages the colour's ending depends on the shape. */
export const COMBINATION_NAMES = messages('combination-names', {
  'red-triangle': 'red triangle',
  'red-circle': 'red circle',
  'red-square': 'red square',
  'orange-triangle': 'orange triangle',
  'orange-circle': 'orange circle',
  'orange-square': 'orange square',
  'yellow-triangle': 'yellow triangle',
  'yellow-circle': 'yellow circle',
  'yellow-square': 'yellow square',
  'green-triangle': 'green triangle',
  'green-circle': 'green circle',
  'green-square': 'green square',
  'blue-triangle': 'blue triangle',
  'blue-circle': 'blue circle',
  'blue-square': 'blue square',
  'purple-triangle': 'purple triangle',
  'purple-circle': 'purple circle',
  'purple-square': 'purple square',
  'pink-triangle': 'pink triangle',
  'pink-circle': 'pink circle',
  'pink-square': 'pink square',
  'brown-triangle': 'brown triangle',
  'brown-circle': 'brown circle',
  'brown-square': 'brown square',
  'grey-triangle': 'grey triangle',
  'grey-circle': 'grey circle',
  'grey-square': 'grey square',
  'black-triangle': 'black triangle',
  'black-circle': 'black circle',
  'black-square': 'black square',
});

/** The fills that stand for the three colours under `--ink mono`, and mark them under `--patterns`. */
export const FILL_NAMES = messages('fill-names', {
  solid: 'solid',
  striped: 'striped',
  wavy: 'wavy',
  'solid-triangle': 'solid triangle',
  'solid-circle': 'solid circle',
  'solid-square': 'solid square',
  'striped-triangle': 'striped triangle',
  'striped-circle': 'striped circle',
  'striped-square': 'striped square',
  'wavy-triangle': 'wavy triangle',
  'wavy-circle': 'wavy circle',
  'wavy-square': 'wavy square',
});

/** The accepted spellings of each shape and colour, separated by commas. */
export const FEATURE_SPELLINGS = messages('feature-spellings', {
  triangle: 'triangle, triangles',
  circle: 'circle, circles',
  square: 'square, squares',
  red: 'red',
  orange: 'orange',
  yellow: 'yellow',
  green: 'green',
  blue: 'blue',
  purple: 'purple',
  pink: 'pink',
  brown: 'brown',
  grey: 'grey, gray',
  black: 'black',
});

/** The accepted spellings of other words that the readers know, separated by commas. */
export const OTHER_SPELLINGS = messages('other-spellings', {
  and: 'and',
  total: 'total, sum',
  layer: 'layer',
  cards: 'cards',
});
