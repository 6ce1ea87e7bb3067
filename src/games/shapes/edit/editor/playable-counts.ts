import { best, sum } from '../../../../engine/core/list.ts';
import { countFaults } from '../../picture/checks.ts';
import { closeCounts } from '../../picture/fairness.ts';
import type { Counts } from '../../rules/answers.ts';
import { COMBINATIONS, type Combination } from '../../rules/features.ts';
import { GOALS } from '../fix/recolour.ts';

/** People would rather draw on than take a shape away. */
const REMOVAL_COST = 2;

function plus(counts: Counts, combination: Combination): Counts {
  return { ...counts, [combination]: counts[combination] + 1 };
}

/**
 * The playable counts that are least work to reach. Any step towards them leaves less work, so following the coach
 * always ends. It stops at the first that it finds, since it runs after every change.
 */
export function nearestPlayable(counts: Counts): Counts {
  const starts = GOALS.map(({ missing, unique }) => {
    const plentiful = COMBINATIONS.filter((each) => each !== missing && each !== unique);
    const raised = Object.fromEntries(plentiful.map((each) => [each, Math.max(2, counts[each])]));
    const start: Counts = { ...counts, ...raised, [missing]: 0, [unique]: 1 };
    const work = sum(COMBINATIONS, (each) =>
      Math.max(start[each] - counts[each], REMOVAL_COST * (counts[each] - start[each])),
    );
    return { start, plentiful, work };
  }).sort((a, b) => a.work - b.work);
  for (let budget = starts[0]?.work ?? 0; ; budget++) {
    for (const { start, plentiful, work } of starts) {
      const found = work <= budget && untied(start, plentiful, budget - work);
      if (found) return found;
    }
  }
}

/** The counts with just so many more shapes of the `choices`, if that can make them playable. */
function untied(counts: Counts, choices: readonly Combination[], additions: number): Counts | undefined {
  if (additions === 0) return countFaults(counts).length === 0 ? counts : undefined;
  for (const [index, each] of choices.entries()) {
    const found = untied(plus(counts, each), choices.slice(index), additions - 1);
    if (found) return found;
  }
  return undefined;
}

/** How many shapes the leading shape and colour lack for a clear lead. */
function leadLacking(counts: Counts): number {
  return sum(closeCounts(counts), ({ short }) => short);
}

/** The shape to add that keeps a card playable and leaves its leads clearest, the rarest of those. */
export function safeAddition(counts: Counts): Combination | undefined {
  const safe = COMBINATIONS.filter((each) => countFaults(plus(counts, each)).length === 0);
  if (safe.length === 0) return undefined;
  const lacking = (each: Combination): number => leadLacking(plus(counts, each));
  const addition = best(safe, (each) => -1000 * lacking(each) - counts[each]);
  return lacking(addition) < Math.max(1, leadLacking(counts)) ? addition : undefined;
}
