import { sum } from '../../../engine/core/list.ts';
import { countFaults } from '../picture/checks.ts';
import { countsOf, type Origin, type Picture } from '../picture/picture.ts';
import type { Counts } from '../rules/answers.ts';
import { COMBINATIONS, type Colour, type Combination } from '../rules/features.ts';
import { type Colouring, colourer, GOALS, type Goal, type Price, patchesOf } from './recolour.ts';

/** How many shapes of each combination to add, or, below zero, to remove. */
export type Amendment = readonly { readonly combination: Combination; readonly by: number }[];

/** Nearly every card needs only a few changes, and a low ceiling keeps the search for those small. */
const CEILINGS = [3, 7, Infinity];
/** Enough single shapes to break any ties, of shapes and of colours at once. */
const MOST_NUDGES = 5;

/**
 * The fewest entries to recolour so that the counts have single answers, and among those the ones of least area.
 * Locked entries stay. Undefined if no colouring will do.
 */
export function fewestRecolourings(picture: Picture): Map<Origin, Colour> | undefined {
  const faults = countFaults(countsOf(picture));
  if (faults.length === 0) return new Map();
  if (faults.some(({ code }) => code === 'shape-tie')) return undefined;

  const patches = patchesOf(picture);
  // All areas together weigh less than one more entry does.
  const heaviest = 2 * sum(patches, ({ area }) => area);
  const price: Price = (patch, colour) =>
    colour === patch.colour ? 0 : patch.origin.lock ? Infinity : 1 + (patch.area / heaviest || 0);
  for (const ceiling of CEILINGS) {
    const solve = colourer(patches, price, ceiling);
    let cheapest: Colouring | undefined;
    for (const goal of GOALS) cheapest = solve(goal, cheapest?.cost) ?? cheapest;
    if (cheapest) return cheapest.changes();
  }
  return undefined;
}

/**
 * The fewest shapes to add or remove for single answers, with no recolouring. Of equally short ways it gives the one
 * that removes least and, if it differs in that, the one that removes most.
 */
export function amendments(counts: Counts): Amendment[] {
  const size = (after: Counts): number => sum(COMBINATIONS, (each) => Math.abs(after[each] - counts[each]));
  const removed = (after: Counts): number => sum(COMBINATIONS, (each) => Math.max(0, counts[each] - after[each]));
  const starts = GOALS.map((goal) => ({ goal, counts: nearestCounts(goal, counts) }));
  for (let budget = Math.min(...starts.map((start) => size(start.counts))); ; budget++) {
    const found = starts
      .flatMap((start) => [...nudged(start.counts, plentiful(start.goal), budget - size(start.counts))])
      .filter((after) => countFaults(after).length === 0)
      .sort((a, b) => removed(a) - removed(b));
    const [first, last] = [found[0], found.at(-1)];
    if (!first || !last) continue;
    return (removed(last) > removed(first) ? [first, last] : [first]).map((after) =>
      COMBINATIONS.map((combination) => ({ combination, by: after[combination] - counts[combination] })).filter(
        ({ by }) => by !== 0,
      ),
    );
  }
}

function plentiful({ missing, unique }: Goal): Combination[] {
  return COMBINATIONS.filter((each) => each !== missing && each !== unique);
}

/** The nearest counts that have the goal's missing and unique combination. */
function nearestCounts(goal: Goal, counts: Counts): Counts {
  const raised = Object.fromEntries(plentiful(goal).map((each) => [each, Math.max(2, counts[each])]));
  return { ...counts, ...raised, [goal.missing]: 0, [goal.unique]: 1 };
}

/** Every way to add or remove exactly `steps` shapes of these combinations that leaves 2 or more of each. */
function* nudged(counts: Counts, [combination, ...rest]: readonly Combination[], steps: number): Generator<Counts> {
  if (steps === 0) yield counts;
  if (steps <= 0 || steps > MOST_NUDGES || !combination) return;
  for (let by = steps; by >= -steps; by--) {
    if (counts[combination] + by >= 2)
      yield* nudged({ ...counts, [combination]: counts[combination] + by }, rest, steps - Math.abs(by));
  }
}
