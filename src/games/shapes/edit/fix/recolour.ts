import { LIMITS } from '../../../../engine/core/limits.ts';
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
import type { Paint, Patch } from './patches.ts';

interface Prices {
  /** Infinity forbids it. */
  paint(patch: Patch, paint: Paint): number;
  /** Of a unique shape that is small. */
  readonly smallAnswer: number;
  /** How many shapes may be added or removed in all. Each costs `MOVE` on top. */
  readonly moves?: number;
  /** Colourings that cost this or more, besides their moves, are not looked at. */
  readonly ceiling: number;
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
  readonly cost: number;
  readonly counts: Counts;
  /** One for each patch. */
  readonly paints: readonly Paint[];
  readonly added: readonly Combination[];
}

/** The cheapest way to reach these totals of the colours with the patches of one kind of shape so far. */
interface Way {
  readonly totals: Totals;
  /** A bit for each colour whose only shape is small. */
  readonly small: number;
  readonly moves: number;
  cost: number;
  readonly before?: Way;
  /** The index of the patch that the last step painted, or `ADDED`. */
  readonly patch: number;
  readonly paint: Paint;
}

/** Ways with one number of shapes, cheapest first. */
interface Shelf {
  readonly size: number;
  /** The cost of the first. */
  readonly least: number;
  readonly ways: readonly Way[];
}

/** Adding or removing one shape costs more than any recolouring. */
export const MOVE = 100_000;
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
    if (steps > LIMITS.searchSteps) fail('limit', CARD_LIMIT.search());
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
    const found: { readonly cost: number; readonly ways: readonly Way[] }[] = [];
    let bound = (prices.moves ?? 0) * MOVE + Math.min(prices.ceiling, MOVE);
    const join = (triangles: Shelf, circles: Shelf, squares: Shelf): void => {
      for (const a of triangles.ways) {
        if (a.cost + circles.least + squares.least >= bound) break;
        for (const b of circles.ways) {
          if (a.cost + b.cost + squares.least >= bound) break;
          for (const c of squares.ways) {
            const cost = a.cost + b.cost + c.cost;
            if (cost >= bound) break;
            spend(1);
            const totals: Totals = [
              a.totals[0] + b.totals[0] + c.totals[0],
              a.totals[1] + b.totals[1] + c.totals[1],
              a.totals[2] + b.totals[2] + c.totals[2],
            ];
            if (cost % MOVE >= prices.ceiling || isTied(totals) || acceptsColours?.(totals) === false) continue;
            found.splice(found.findLastIndex((other) => other.cost <= cost) + 1, 0, { cost, ways: [a, b, c] });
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
            if (a.least + b.least + c.least >= bound) break;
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
  { paint: priceOf, smallAnswer, moves: mostMoves = 0, ceiling }: Prices,
  spend: Spend,
): Way[] {
  const stride = sum(patches, ({ count }) => count) + mostMoves + 1;
  /** Takes each of `ways` one step further, and keeps the result where it is the cheapest of its totals. */
  const step = (ways: Iterable<Way>, next: Map<number, Way>, patch: number, paint: Paint, price: number): void => {
    const { count, isSmall } = patches[patch] ?? { count: 1, isSmall: false };
    const moved = patch === ADDED || paint === null ? count : 0;
    const slot = paint === null ? -1 : COLOURS.indexOf(paint);
    for (const before of ways) {
      const moves = before.moves + moved;
      const cost = before.cost + price + moved * MOVE;
      if (moves > mostMoves || cost - moves * MOVE >= ceiling) continue;
      const first = before.totals[0] + (slot === 0 ? count : 0);
      const second = before.totals[1] + (slot === 1 ? count : 0);
      const third = before.totals[2] + (slot === 2 ? count : 0);
      const bit = slot < 0 ? 0 : 1 << slot;
      const small = isSmall && count === 1 && before.totals[slot as 0] === 0 ? before.small | bit : before.small & ~bit;
      const key = ((first * stride + second) * stride + third) * 8 + small;
      if (cost < (next.get(key)?.cost ?? Infinity))
        next.set(key, { totals: [first, second, third], small, moves, cost, before, patch, paint });
    }
  };
  let ways: Way[] = [{ totals: [0, 0, 0], small: 0, moves: 0, cost: 0, before: undefined, patch: 0, paint: null }];
  patches.forEach((patch, index) => {
    if (patch.kind !== kind) return;
    const next = new Map<number, Way>();
    for (const paint of mostMoves > 0 ? [...COLOURS, null] : COLOURS) {
      const price = priceOf(patch, paint);
      if (price < ceiling) step(ways, next, index, paint, price);
    }
    spend(next.size * STEPS_PER_WAY);
    ways = [...next.values()];
  });
  let longer = ways;
  for (const _ of range(mostMoves)) {
    const next = new Map<number, Way>();
    for (const colour of COLOURS) step(longer, next, ADDED, colour, 0);
    spend(next.size * STEPS_PER_WAY);
    longer = [...next.values()];
    ways = ways.concat(longer);
  }
  for (const way of ways) if (way.small) way.cost += smallAnswer;
  return ways.sort((a, b) => a.cost - b.cost);
}

function colouringOf(ways: readonly Way[], cost: number, patches: number): Colouring {
  const counts = {} as Record<Combination, number>;
  COMBINATIONS.forEach((combination, index) => {
    counts[combination] = ways[index % SHAPES.length]?.totals[Math.floor(index / SHAPES.length)] as number;
  });
  const paints = new Array<Paint>(patches).fill(null);
  const added: Combination[] = [];
  SHAPES.forEach((kind, index) => {
    for (let way = ways[index]; way?.before; way = way.before) {
      if (way.patch === ADDED) added.push(combine(way.paint as Colour, kind));
      else paints[way.patch] = way.paint;
    }
  });
  return { cost, counts, paints, added };
}
