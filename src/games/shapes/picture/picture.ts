import type { Box } from '../../../engine/core/geometry.ts';
import { recordOf } from '../../../engine/core/list.ts';
import type { Place } from '../../../engine/core/problem.ts';
import type { Span } from '../../../engine/deck/source.ts';
import type { Counts } from '../rules/answers.ts';
import { COMBINATIONS, type Colour, type Combination, combine, type Feature } from '../rules/features.ts';
import type { Figure } from './figure.ts';

/** The side of the square on which pictures are drawn. */
export const CANVAS = 100;
export const CANVAS_BOX: Box = { x: 0, y: 0, width: CANVAS, height: CANVAS };

/**
 * The place in a file where a colour is written. A new colour is written there as a word or, if `around` is set, as
 * `#rrggbb` between those two strings.
 */
export interface ColourSpot extends Span {
  readonly around?: readonly [before: string, after: string];
}

/** The entry that a shape came from. All copies of an entry share one, and are recoloured together. */
export interface Origin extends Place {
  readonly part?: string;
  readonly lock: boolean;
  /** Whether it is in the card's group of scenery. */
  readonly isScenery?: boolean;
  /** Where the file names this entry's colour. */
  readonly colourAt?: ColourSpot;
}

export interface Shape {
  readonly figure: Figure;
  readonly colour: Colour;
  readonly origin: Origin;
}

/** In painting order: later shapes lie on top. */
export type Picture = readonly Shape[];

export function countsOf(picture: Picture): Counts {
  const counts = recordOf(COMBINATIONS, () => 0);
  for (const { colour, figure } of picture) counts[combine(colour, figure.kind)]++;
  return counts;
}

/**
 * Rounds a half up even if it is very slightly short, since the last digit of a sine differs between JavaScript
 * engines.
 */
function roundHalfUp(value: number): number {
  return Math.round(value + 1e-7);
}

/**
 * A picture's appearance as a list of whole numbers. Each shape gives the index of its combination, and then its centre
 * and radius or its corners. Lengths are multiplied by `steps` before they are rounded.
 */
export function asNumbers(picture: Picture, steps = 100, whole = roundHalfUp): number[] {
  const numbers: number[] = [];
  for (const { figure, colour } of picture) {
    numbers.push(COMBINATIONS.indexOf(combine(colour, figure.kind)));
    for (const point of figure.kind === 'circle' ? [figure.centre] : figure.corners)
      numbers.push(whole(point[0] * steps), whole(point[1] * steps));
    if (figure.kind === 'circle') numbers.push(whole(figure.radius * steps));
  }
  return numbers;
}

/** The indexes of the shapes that match any of the given kinds, colours or combinations. */
export function shapesOf(picture: Picture, ...things: readonly (Combination | Feature)[]): number[] {
  return picture.flatMap(({ colour, figure: { kind } }, index) =>
    [colour, kind, combine(colour, kind)].some((thing) => things.includes(thing)) ? index : [],
  );
}
