import { recordOf } from '../../../engine/core/list.ts';

export const SHAPES = ['triangle', 'circle', 'square'] as const;
/**
 * The three slots of a palette, named after the built-in deck's colours. A deck may put any colour in any slot, so a
 * slot must be translated by the deck's `Names` whenever it is shown, written or read.
 */
export const COLOURS = ['blue', 'pink', 'yellow'] as const;

export type ShapeKind = (typeof SHAPES)[number];
export type Colour = (typeof COLOURS)[number];
export type Feature = ShapeKind | Colour;
export type Combination = `${Colour}-${ShapeKind}`;

const PAIRS = [
  'circle-square',
  'circle-triangle',
  'square-triangle',
  'blue-pink',
  'blue-yellow',
  'pink-yellow',
] as const;
export type Choice = Combination | (typeof PAIRS)[number];

export const FEATURES: readonly Feature[] = [...SHAPES, ...COLOURS];
/**
 * The names are built once because they are used as keys for every shape, and a newly joined string has to be hashed
 * again.
 */
const COMBINED = recordOf(COLOURS, (colour) => recordOf(SHAPES, (shape): Combination => `${colour}-${shape}`));
export const COMBINATIONS: readonly Combination[] = COLOURS.flatMap((colour) =>
  SHAPES.map((shape) => combine(colour, shape)),
);
export const CHOICES: readonly Choice[] = [...COMBINATIONS, ...PAIRS];

export function combine(colour: Colour, shape: ShapeKind): Combination {
  return COMBINED[colour][shape];
}

export function isColour(feature: Feature): feature is Colour {
  return (COLOURS as readonly Feature[]).includes(feature);
}

export function isCombination(choice: string): choice is Combination {
  return (COMBINATIONS as readonly string[]).includes(choice);
}

export function featuresOf(choice: Combination): [Colour, ShapeKind];
export function featuresOf(choice: Choice): [Feature, Feature];
export function featuresOf(choice: Choice): [Feature, Feature] {
  return choice.split('-') as [Feature, Feature];
}

/** The choice card with these two features, in either order. */
export function choiceOf(a: Feature, b: Feature): Choice | undefined {
  return CHOICES.find((choice) => choice === `${a}-${b}` || choice === `${b}-${a}`);
}
