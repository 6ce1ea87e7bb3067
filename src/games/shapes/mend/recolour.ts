import { LIMITS } from '../../../engine/core/limits.ts';
import { groupBy, sum } from '../../../engine/core/list.ts';
import { areaOf } from '../picture/figure.ts';
import type { Origin, Picture, Shape } from '../picture/picture.ts';
import type { Counts } from '../rules/answers.ts';
import {
  COLOURS,
  COMBINATIONS,
  type Colour,
  type Combination,
  combine,
  SHAPES,
  type ShapeKind,
} from '../rules/features.ts';

/** All the shapes that one colour word in a file paints. */
export interface Patch {
  readonly origin: Origin;
  readonly kind: ShapeKind;
  readonly colour: Colour;
  readonly count: number;
  readonly area: number;
}

/** What it costs to paint a patch in a colour. Infinity forbids it. */
export type Price = (patch: Patch, colour: Colour) => number;

export interface Goal {
  readonly missing: Combination;
  readonly unique: Combination;
  /** A further condition on the numbers of blue, pink and yellow shapes. */
  readonly accepts?: (totals: Totals) => boolean;
}

export interface Colouring {
  readonly cost: number;
  readonly counts: Counts;
  /** Only the patches whose colour changes. */
  changes(): Map<Origin, Colour>;
}

type Totals = readonly [blue: number, pink: number, yellow: number];

/** The cheapest way to reach these totals with the patches of one kind of shape so far. */
interface Way {
  readonly totals: Totals;
  readonly cost: number;
  readonly step?: { readonly patch: Patch; readonly colour: Colour; readonly before: Way };
}

/** Thrown by a search that has taken all the steps that it may. */
export class SearchTooLong extends Error {}

/** A way that is kept takes memory, and about as long as this many comparisons. */
const STEPS_PER_WAY = 150;

export const GOALS: readonly Goal[] = COMBINATIONS.flatMap((missing) =>
  COMBINATIONS.filter((unique) => unique !== missing).map((unique) => ({ missing, unique })),
);

export function patchesOf(picture: Picture): Patch[] {
  return [...groupBy(picture, ({ origin }) => origin)].map(([origin, shapes]) => {
    const { figure, colour } = shapes[0] as Shape;
    return {
      origin,
      kind: figure.kind,
      colour,
      count: shapes.length,
      area: sum(shapes, (shape) => areaOf(shape.figure)),
    };
  });
}

export function recoloured(picture: Picture, changes: ReadonlyMap<Origin, Colour>): Picture {
  return picture.map((shape) => ({ ...shape, colour: changes.get(shape.origin) ?? shape.colour }));
}

/**
 * Gives a function that finds, exactly, the cheapest colouring with a goal's missing and unique combination and no
 * tie of colours. The three kinds of shape interact only through the colour totals. So each kind is solved alone,
 * by dynamic programming over its own totals, and the three are then joined cheapest first. Colourings that cost
 * `ceiling` or more are not looked at.
 */
export function colourer(
  patches: readonly Patch[],
  price: Price,
  ceiling = Infinity,
): (goal: Goal, below?: number) => Colouring | undefined {
  let steps = 0;
  const spend = (more: number): void => {
    steps += more;
    if (steps > LIMITS.searchSteps) throw new SearchTooLong();
  };
  // For each kind, its ways by which colours are absent (0), single (1) or plentiful (2).
  const tables = SHAPES.map((kind) =>
    groupBy(
      cheapestWays(
        patches.filter((patch) => patch.kind === kind),
        price,
        ceiling,
        spend,
      ),
      ({ totals }) => totals.map((count) => Math.min(2, count)).join(''),
    ),
  );
  return (goal, below = ceiling) => {
    const [triangles = [], circles = [], squares = []] = SHAPES.map((kind, index) => {
      const wanted = COLOURS.map((colour) => combine(colour, kind)).map((each) =>
        each === goal.missing ? 0 : each === goal.unique ? 1 : 2,
      );
      return tables[index]?.get(wanted.join('')) ?? [];
    });
    const leastCircles = circles[0]?.cost ?? Infinity;
    const leastSquares = squares[0]?.cost ?? Infinity;
    let bound = below;
    let found: readonly Way[] | undefined;
    for (const a of triangles) {
      if (a.cost + leastCircles + leastSquares >= bound) break;
      for (const b of circles) {
        if (a.cost + b.cost + leastSquares >= bound) break;
        for (const c of squares) {
          if (a.cost + b.cost + c.cost >= bound) break;
          spend(1);
          const total = (index: 0 | 1 | 2): number => a.totals[index] + b.totals[index] + c.totals[index];
          const totals: Totals = [total(0), total(1), total(2)];
          const tied = totals[0] === totals[1] || totals[1] === totals[2] || totals[0] === totals[2];
          if (tied || goal.accepts?.(totals) === false) continue;
          bound = a.cost + b.cost + c.cost;
          found = [a, b, c];
        }
      }
    }
    return found && colouringOf(found, bound);
  };
}

function cheapestWays(patches: readonly Patch[], price: Price, ceiling: number, spend: (steps: number) => void): Way[] {
  const stride = sum(patches, ({ count }) => count) + 1;
  let ways = new Map<number, Way>([[0, { totals: [0, 0, 0], cost: 0 }]]);
  for (const patch of patches) {
    const next = new Map<number, Way>();
    for (const colour of COLOURS) {
      const extra = price(patch, colour);
      if (extra === Infinity) continue;
      const [blue = 0, pink = 0, yellow = 0] = COLOURS.map((each) => (each === colour ? patch.count : 0));
      for (const [key, before] of ways) {
        const cost = before.cost + extra;
        const after = key + blue * stride + pink;
        if (cost >= (next.get(after)?.cost ?? ceiling)) continue;
        const { totals } = before;
        next.set(after, {
          totals: [totals[0] + blue, totals[1] + pink, totals[2] + yellow],
          cost,
          step: { patch, colour, before },
        });
      }
    }
    spend(next.size * STEPS_PER_WAY);
    ways = next;
  }
  return [...ways.values()].sort((a, b) => a.cost - b.cost);
}

function colouringOf(ways: readonly Way[], cost: number): Colouring {
  const counts = Object.fromEntries(
    SHAPES.flatMap((kind, row) => COLOURS.map((colour, column) => [combine(colour, kind), ways[row]?.totals[column]])),
  ) as Counts;
  const changes = (): Map<Origin, Colour> => {
    const changed = new Map<Origin, Colour>();
    for (const way of ways) {
      for (let step = way.step; step; step = step.before.step) {
        if (step.colour !== step.patch.colour) changed.set(step.patch.origin, step.colour);
      }
    }
    return changed;
  };
  return { cost, counts, changes };
}
