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

/** The text that gives a colour. It is a word, unless `around` says between what to write the colour's `#rrggbb`. */
export interface ColourSpot extends Span {
  readonly around?: readonly [before: string, after: string];
}

/** The entry that a shape came from. All copies of an entry share one, and are recoloured together. */
export interface Origin extends Place {
  readonly part?: string;
  readonly lock: boolean;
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

/** A half goes up even if a sine has left it a hair short, which differs between JavaScript engines. */
function nearest(value: number): number {
  return Math.round(value + 1e-7);
}

/**
 * All that is seen of a picture, as whole numbers: for each shape the index of its combination, then its
 * centre and radius or its corners, with `steps` to a unit.
 */
export function asNumbers(picture: Picture, steps = 100, whole = nearest): number[] {
  const numbers: number[] = [];
  for (const { figure, colour } of picture) {
    numbers.push(COMBINATIONS.indexOf(combine(colour, figure.kind)));
    for (const point of figure.kind === 'circle' ? [figure.centre] : figure.corners)
      numbers.push(whole(point[0] * steps), whole(point[1] * steps));
    if (figure.kind === 'circle') numbers.push(whole(figure.radius * steps));
  }
  return numbers;
}

/** The indexes of the shapes that are any of these: of a kind, of a colour, or of both. */
export function shapesOf(picture: Picture, ...things: readonly (Combination | Feature)[]): number[] {
  return picture.flatMap(({ colour, figure: { kind } }, index) =>
    [colour, kind, combine(colour, kind)].some((thing) => things.includes(thing)) ? index : [],
  );
}
