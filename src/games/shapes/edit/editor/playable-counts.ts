import { best, sum } from '../../../../engine/core/list.ts';
import { countFaults } from '../../picture/checks.ts';
import { closeCounts } from '../../picture/fairness.ts';
import type { Counts } from '../../rules/answers.ts';
import { COMBINATIONS, type Combination } from '../../rules/features.ts';
import { GOALS } from '../fix/recolour.ts';

/** Removing a shape counts as this many additions, since people would rather keep drawing than delete. */
const REMOVAL_COST = 2;

function plus(counts: Counts, combination: Combination): Counts {
  return { ...counts, [combination]: counts[combination] + 1 };
}

/**
 * The playable counts that take least work to reach. Every step towards them leaves less work, so following the coach
 * always ends in a playable card. The search stops at its first result, since it runs after every change.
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
      const found = work <= budget && playableByAdding(start, plentiful, budget - work);
      if (found) return found;
    }
  }
}

/** Playable counts that are reached by adding exactly `additions` shapes from `choices`, if there are any. */
function playableByAdding(counts: Counts, choices: readonly Combination[], additions: number): Counts | undefined {
  if (additions === 0) return countFaults(counts).length === 0 ? counts : undefined;
  for (const [index, each] of choices.entries()) {
    const found = playableByAdding(plus(counts, each), choices.slice(index), additions - 1);
    if (found) return found;
  }
  return undefined;
}

/** How many shapes the leading shape and colour lack for a clear lead. */
function leadLacking(counts: Counts): number {
  return sum(closeCounts(counts), ({ short }) => short);
}

/**
 * The shape to add that keeps a card playable and gives its leading shape and colour the clearest lead. Of equally good
 * ones, the rarest wins.
 */
export function safeAddition(counts: Counts): Combination | undefined {
  const safe = COMBINATIONS.filter((each) => countFaults(plus(counts, each)).length === 0);
  if (safe.length === 0) return undefined;
  const lacking = (each: Combination): number => leadLacking(plus(counts, each));
  const addition = best(safe, (each) => -1000 * lacking(each) - counts[each]);
  return lacking(addition) < Math.max(1, leadLacking(counts)) ? addition : undefined;
}
