import { groupBy, range, sum } from '../../../../engine/core/list.ts';
import { fail } from '../../../../engine/core/problem.ts';
import { CARD_LIMIT } from '../../deck/words.ts';
import { shortOfLead } from '../../picture/fairness.ts';
import type { Counts } from '../../rules/answers.ts';
import {
  COLOURS,
  COMBINATIONS,
  type Colour,
  type Combination,
  combine,
  SHAPES,
  type ShapeKind,
} from '../../rules/features.ts';
import { SHAPES_LIMITS } from '../../rules/limits.ts';
import { byCost, type Cost, FREE, isCheaper, isWithin, plus } from './cost.ts';
import type { Patch, PatchColour } from './patches.ts';

interface Prices {
  /** What it costs to give a patch this colour, or to remove it. Undefined forbids it. */
  priceOf(patch: Patch, paint: PatchColour): Cost | undefined;
  /** The penalty for a unique shape that is small. Infinity forbids it. */
  readonly smallAnswer: number;
  /** Only colourings within this cost are looked at. */
  readonly ceiling: Cost;
}

export interface Goal {
  readonly missing: Combination;
  readonly unique: Combination;
}

/** Of the three colours, or of the three shapes, in their usual order. */
export type Totals = readonly [number, number, number];

export interface Wanted {
  readonly goals: readonly Goal[];
  readonly count?: number;
  acceptsColours?(totals: Totals): boolean;
  acceptsShapes?(totals: Totals): boolean;
}

export interface Colouring {
  readonly cost: Cost;
  /** Whether the unique shape is too small for a fair card. */
  readonly hasSmallAnswer: boolean;
  readonly counts: Counts;
  /** One for each patch. */
  readonly paints: readonly PatchColour[];
  readonly added: readonly Combination[];
}

/** The cheapest way to reach these totals of the colours with the patches of one kind of shape so far. */
interface Way {
  readonly totals: Totals;
  /** A bit for each colour whose only shape is small. */
  readonly small: number;
  cost: Cost;
  readonly before?: Way;
  /** The index of the patch that the last step painted, or `ADDED`. */
  readonly patch: number;
  readonly paint: PatchColour;
}

/** Ways with one number of shapes, cheapest first. */
interface Shelf {
  readonly size: number;
  /** The cost of the first. */
  readonly least: Cost;
  readonly ways: readonly Way[];
}

const ADDING: Cost = { ...FREE, moves: 1 };
const ADDED = -1;
/** A way that is kept takes memory, and about as long as this many comparisons. */
const STEPS_PER_WAY = 150;

export const GOALS: readonly Goal[] = COMBINATIONS.flatMap((missing) =>
  COMBINATIONS.filter((unique) => unique !== missing).map((unique) => ({ missing, unique })),
);

/** Which colours of a kind are absent, single or plentiful, as the digits of a number in base 3. */
function patternOf(totals: readonly number[]): number {
  return totals.reduce((pattern, total) => 3 * pattern + Math.min(2, total), 0);
}

const PATTERNS = new Map(
  GOALS.map((goal) => {
    const wanted = (each: Combination): number => (each === goal.missing ? 0 : each === goal.unique ? 1 : 2);
    return [goal, SHAPES.map((kind) => patternOf(COLOURS.map((colour) => wanted(combine(colour, kind)))))];
  }),
);

export function hasClearLead(totals: Totals): boolean {
  const most = Math.max(totals[0], totals[1], totals[2]);
  const next = totals[0] + totals[1] + totals[2] - most - Math.min(totals[0], totals[1], totals[2]);
  return shortOfLead(most, next) <= 0;
}

type Spend = (steps: number) => void;

/** Counts the steps of all the searches for one card. */
export function stepCounter(): Spend {
  let steps = 0;
  return (more) => {
    steps += more;
    if (steps > SHAPES_LIMITS.searchSteps) fail('limit', CARD_LIMIT.search());
  };
}

/**
 * Gives a function that finds, exactly, the cheapest colourings that reach one of some goals with no tie. The three
 * kinds of shape interact only through their totals. So each kind is solved alone, by dynamic programming over its own
 * totals, and the three are then joined cheapest first.
 */
export function colourer(patches: readonly Patch[], prices: Prices, spend: Spend): (wanted: Wanted) => Colouring[] {
  const tables = SHAPES.map((kind) => shelved(cheapestWays(patches, kind, prices, spend)));
  return ({ goals, count = 1, acceptsColours, acceptsShapes }) => {
    const found: { readonly cost: Cost; readonly ways: readonly Way[] }[] = [];
    // A colouring that is not cheaper than this cannot be among the results.
    let bound = prices.ceiling;
    const join = (triangles: Shelf, circles: Shelf, squares: Shelf): void => {
      for (const a of triangles.ways) {
        if (!isCheaper(plus(plus(a.cost, circles.least), squares.least), bound)) break;
        for (const b of circles.ways) {
          const ofTwo = plus(a.cost, b.cost);
          if (!isCheaper(plus(ofTwo, squares.least), bound)) break;
          for (const c of squares.ways) {
            const cost = plus(ofTwo, c.cost);
            if (!isCheaper(cost, bound)) break;
            spend(1);
            const totals: Totals = [
              a.totals[0] + b.totals[0] + c.totals[0],
              a.totals[1] + b.totals[1] + c.totals[1],
              a.totals[2] + b.totals[2] + c.totals[2],
            ];
            if (!isWithin(cost, prices.ceiling) || isTied(totals) || acceptsColours?.(totals) === false) continue;
            found.splice(found.findLastIndex((other) => !isCheaper(cost, other.cost)) + 1, 0, {
              cost,
              ways: [a, b, c],
            });
            if (found.length > count) found.pop();
            bound = found[count - 1]?.cost ?? bound;
          }
        }
      }
    };
    for (const goal of goals) {
      const [triangles, circles, squares] = tables.map((table, kind) => table.get(PATTERNS.get(goal)?.[kind] ?? 0));
      if (!triangles || !circles || !squares) continue;
      for (const a of triangles)
        for (const b of circles)
          for (const c of squares) {
            if (!isCheaper(plus(plus(a.least, b.least), c.least), bound)) break;
            const sizes: Totals = [a.size, b.size, c.size];
            if (!isTied(sizes) && acceptsShapes?.(sizes) !== false) join(a, b, c);
          }
    }
    return found.map(({ cost, ways }) => colouringOf(ways, cost, patches.length));
  };
}

export function isTied(totals: Totals): boolean {
  return totals[0] === totals[1] || totals[1] === totals[2] || totals[0] === totals[2];
}

/** The shelves for each pattern of colours. */
function shelved(ways: readonly Way[]): Map<number, Shelf[]> {
  const shelves = (alike: readonly Way[]): Shelf[] => {
    const bySize = groupBy(alike, ({ totals }) => totals[0] + totals[1] + totals[2]);
    return [...bySize].map(([size, some]) => ({ size, least: (some[0] as Way).cost, ways: some }));
  };
  const byPattern = groupBy(ways, ({ totals }) => patternOf(totals));
  return new Map([...byPattern].map(([pattern, alike]) => [pattern, shelves(alike)]));
}

function cheapestWays(
  patches: readonly Patch[],
  kind: ShapeKind,
  { priceOf, smallAnswer, ceiling }: Prices,
  spend: Spend,
): Way[] {
  const stride = sum(patches, ({ count }) => count) + ceiling.moves + 1;
  /** Takes each of `ways` one step further, and keeps the result where it is the cheapest of its totals. */
  const step = (ways: Iterable<Way>, next: Map<number, Way>, patch: number, paint: PatchColour, price: Cost): void => {
    const { count, isSmall } = patches[patch] ?? { count: 1, isSmall: false };
    const slot = paint === null ? -1 : COLOURS.indexOf(paint);
    for (const before of ways) {
      const cost = plus(before.cost, price);
      if (!isWithin(cost, ceiling)) continue;
      const first = before.totals[0] + (slot === 0 ? count : 0);
      const second = before.totals[1] + (slot === 1 ? count : 0);
      const third = before.totals[2] + (slot === 2 ? count : 0);
      const bit = slot < 0 ? 0 : 1 << slot;
      const small = isSmall && count === 1 && before.totals[slot as 0] === 0 ? before.small | bit : before.small & ~bit;
      const key = ((first * stride + second) * stride + third) * 8 + small;
      const known = next.get(key);
      if (!known || isCheaper(cost, known.cost))
        next.set(key, { totals: [first, second, third], small, cost, before, patch, paint });
    }
  };
  let ways: Way[] = [{ totals: [0, 0, 0], small: 0, cost: FREE, before: undefined, patch: 0, paint: null }];
  patches.forEach((patch, index) => {
    if (patch.kind !== kind) return;
    const next = new Map<number, Way>();
    for (const paint of ceiling.moves > 0 ? [...COLOURS, null] : COLOURS) {
      const price = priceOf(patch, paint);
      if (price && isWithin(price, ceiling)) step(ways, next, index, paint, price);
    }
    spend(next.size * STEPS_PER_WAY);
    ways = [...next.values()];
  });
  let longer = ways;
  for (const _ of range(ceiling.moves)) {
    const next = new Map<number, Way>();
    for (const colour of COLOURS) step(longer, next, ADDED, colour, ADDING);
    spend(next.size * STEPS_PER_WAY);
    longer = [...next.values()];
    ways = ways.concat(longer);
  }
  for (const way of ways) if (way.small) way.cost = plus(way.cost, { ...FREE, penalty: smallAnswer });
  return ways.filter(({ cost }) => isWithin(cost, ceiling)).sort((a, b) => byCost(a.cost, b.cost));
}

function colouringOf(ways: readonly Way[], cost: Cost, patches: number): Colouring {
  const counts = {} as Record<Combination, number>;
  COMBINATIONS.forEach((combination, index) => {
    counts[combination] = ways[index % SHAPES.length]?.totals[Math.floor(index / SHAPES.length)] as number;
  });
  const paints = new Array<PatchColour>(patches).fill(null);
  const added: Combination[] = [];
  SHAPES.forEach((kind, index) => {
    for (let way = ways[index]; way?.before; way = way.before) {
      if (way.patch === ADDED) added.push(combine(way.paint as Colour, kind));
      else paints[way.patch] = way.paint;
    }
  });
  return { cost, hasSmallAnswer: ways.some(({ small }) => small !== 0), counts, paints, added };
}
