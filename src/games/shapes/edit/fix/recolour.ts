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
  priceOf(patch: Patch, newColour: PatchColour): Cost | undefined;
  /** The penalty for a unique shape that is small. Infinity forbids it. */
  readonly smallAnswer: number;
  /** Only colourings within this cost are looked at. */
  readonly ceiling: Cost;
}

export interface Goal {
  readonly missing: Combination;
  readonly unique: Combination;
}

/** The totals of the three colours, or of the three shapes, in their usual order. */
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
  /** The new colour of each patch. */
  readonly newColours: readonly PatchColour[];
  readonly added: readonly Combination[];
}

/**
 * A colouring of the patches of one kind of shape, up to some patch: the cheapest that reaches these totals of the
 * colours. `before` links to the same colouring without its last step.
 */
interface PartialColouring {
  readonly totals: Totals;
  /** A bit for each colour whose only shape is small. */
  readonly small: number;
  cost: Cost;
  readonly before?: PartialColouring;
  /** The index of the patch that the last step painted, or `ADDED`. */
  readonly patch: number;
  readonly newColour: PatchColour;
}

/** Partial colourings that have the same number of shapes, cheapest first. */
interface SizeGroup {
  readonly size: number;
  /** The cost of the cheapest. */
  readonly least: Cost;
  readonly partials: readonly PartialColouring[];
}

const ADDING: Cost = { ...FREE, moves: 1 };
const ADDED = -1;
/**
 * How many search steps one stored partial colouring counts as. It takes memory, and about as long as this many
 * comparisons.
 */
const STEPS_PER_PARTIAL = 150;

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

/** Counts the steps of all the searches for one card, and fails when they exceed the limit. */
export function stepCounter(): Spend {
  let steps = 0;
  return (more) => {
    steps += more;
    if (steps > SHAPES_LIMITS.searchSteps) fail('limit', CARD_LIMIT.search());
  };
}

/**
 * Returns a function that finds the cheapest colourings that reach one of the goals with no tie. The search is exact.
 * The three kinds of shape interact only through their totals, so each kind is solved alone, by dynamic programming
 * over its own totals, and the three results are then joined, cheapest first.
 */
export function colouringSolver(
  patches: readonly Patch[],
  prices: Prices,
  spend: Spend,
): (wanted: Wanted) => Colouring[] {
  const tables = SHAPES.map((kind) => groupedByPattern(cheapestPartials(patches, kind, prices, spend)));
  return ({ goals, count = 1, acceptsColours, acceptsShapes }) => {
    const found: { readonly cost: Cost; readonly partials: readonly PartialColouring[] }[] = [];
    // A colouring that is not cheaper than this cannot be among the results.
    let bound = prices.ceiling;
    const join = (triangles: SizeGroup, circles: SizeGroup, squares: SizeGroup): void => {
      for (const a of triangles.partials) {
        if (!isCheaper(plus(plus(a.cost, circles.least), squares.least), bound)) break;
        for (const b of circles.partials) {
          const ofTwo = plus(a.cost, b.cost);
          if (!isCheaper(plus(ofTwo, squares.least), bound)) break;
          for (const c of squares.partials) {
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
              partials: [a, b, c],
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
    return found.map(({ cost, partials }) => colouringOf(partials, cost, patches.length));
  };
}

export function isTied(totals: Totals): boolean {
  return totals[0] === totals[1] || totals[1] === totals[2] || totals[0] === totals[2];
}

/** Groups partial colourings by their pattern of colours (see `patternOf`), and then by their number of shapes. */
function groupedByPattern(partials: readonly PartialColouring[]): Map<number, SizeGroup[]> {
  const sizeGroups = (alike: readonly PartialColouring[]): SizeGroup[] => {
    const bySize = groupBy(alike, ({ totals }) => totals[0] + totals[1] + totals[2]);
    return [...bySize].map(([size, some]) => ({ size, least: (some[0] as PartialColouring).cost, partials: some }));
  };
  const byPattern = groupBy(partials, ({ totals }) => patternOf(totals));
  return new Map([...byPattern].map(([pattern, alike]) => [pattern, sizeGroups(alike)]));
}

function cheapestPartials(
  patches: readonly Patch[],
  kind: ShapeKind,
  { priceOf, smallAnswer, ceiling }: Prices,
  spend: Spend,
): PartialColouring[] {
  const stride = sum(patches, ({ count }) => count) + ceiling.moves + 1;
  /** Takes each of `partials` one step further, and keeps the result where it is the cheapest of its totals. */
  const step = (
    partials: Iterable<PartialColouring>,
    next: Map<number, PartialColouring>,
    patch: number,
    newColour: PatchColour,
    price: Cost,
  ): void => {
    const { count, isSmall } = patches[patch] ?? { count: 1, isSmall: false };
    const slot = newColour === null ? -1 : COLOURS.indexOf(newColour);
    for (const before of partials) {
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
        next.set(key, { totals: [first, second, third], small, cost, before, patch, newColour });
    }
  };
  let partials: PartialColouring[] = [
    { totals: [0, 0, 0], small: 0, cost: FREE, before: undefined, patch: 0, newColour: null },
  ];
  patches.forEach((patch, index) => {
    if (patch.kind !== kind) return;
    const next = new Map<number, PartialColouring>();
    for (const newColour of ceiling.moves > 0 ? [...COLOURS, null] : COLOURS) {
      const price = priceOf(patch, newColour);
      if (price && isWithin(price, ceiling)) step(partials, next, index, newColour, price);
    }
    spend(next.size * STEPS_PER_PARTIAL);
    partials = [...next.values()];
  });
  let longer = partials;
  for (const _ of range(ceiling.moves)) {
    const next = new Map<number, PartialColouring>();
    for (const colour of COLOURS) step(longer, next, ADDED, colour, ADDING);
    spend(next.size * STEPS_PER_PARTIAL);
    longer = [...next.values()];
    partials = partials.concat(longer);
  }
  for (const partial of partials)
    if (partial.small) partial.cost = plus(partial.cost, { ...FREE, penalty: smallAnswer });
  return partials.filter(({ cost }) => isWithin(cost, ceiling)).sort((a, b) => byCost(a.cost, b.cost));
}

function colouringOf(partials: readonly PartialColouring[], cost: Cost, patches: number): Colouring {
  const counts = {} as Record<Combination, number>;
  COMBINATIONS.forEach((combination, index) => {
    counts[combination] = partials[index % SHAPES.length]?.totals[Math.floor(index / SHAPES.length)] as number;
  });
  const newColours = new Array<PatchColour>(patches).fill(null);
  const added: Combination[] = [];
  SHAPES.forEach((kind, index) => {
    for (let partial = partials[index]; partial?.before; partial = partial.before) {
      if (partial.patch === ADDED) added.push(combine(partial.newColour as Colour, kind));
      else newColours[partial.patch] = partial.newColour;
    }
  });
  return { cost, hasSmallAnswer: partials.some(({ small }) => small !== 0), counts, newColours, added };
}
