import { best, sum } from '../../../../engine/core/list.ts';
import { countsOf, type Origin, type Picture } from '../../picture/picture.ts';
import { occurring } from '../../rules/answers.ts';
import { COLOURS, type Colour, type Combination, combine } from '../../rules/features.ts';
import { lostContrasts } from '../fix/contrasts.ts';
import { changesOf, type Patch, patchesOf } from '../fix/patches.ts';
import { GOALS } from '../fix/recolour.ts';

/** New colours for some entries of a drawing. */
export type Repainting = ReadonlyMap<Origin, Colour>;

/** Whether added shapes alone can make a drawing playable: one combination must be absent, and another absent or single. */
export function needsOnlyAdditions(drawing: Picture): boolean {
  const counts = countsOf(drawing);
  const absent = occurring(counts, 0).length;
  return absent > 0 && absent + occurring(counts, 1).length > 1;
}

/**
 * The least recolouring after which additions can make a drawing playable, or undefined if its locks forbid any. The
 * fewest shapes change; then the fewest contrasts are lost, the unique shape is large, and the least area changes.
 */
export function leastRepainting(drawing: Picture): Repainting | undefined {
  if (needsOnlyAdditions(drawing)) return new Map();
  const patches = patchesOf(drawing);
  const of = (combination: Combination): Patch[] =>
    patches.filter(({ colour, kind }) => combine(colour, kind) === combination);
  const plans = GOALS.flatMap(({ missing, unique }) => {
    const singles = of(unique).filter(({ count }) => count === 1);
    const kept = singles.find(({ origin }) => origin.lock) ?? singles.toSorted((a, b) => b.area - a.area)[0];
    const changed = [...of(missing), ...of(unique).filter((patch) => patch !== kept)];
    const shapes = sum(changed, ({ count }) => count);
    return changed.some(({ origin }) => origin.lock) ? [] : { avoided: [missing, unique], kept, changed, shapes };
  });
  const fewest = Math.min(...plans.map(({ shapes }) => shapes));
  const lostBy = lostContrasts(drawing, patches);
  const repaintings = plans
    .filter(({ shapes }) => shapes === fewest)
    .map(({ avoided, kept, changed }) => {
      const colours = patches.map(({ colour }) => colour);
      for (const patch of changed) {
        const at = patches.indexOf(patch);
        const allowed = COLOURS.filter((colour) => !avoided.includes(combine(colour, patch.kind)));
        colours[at] = best(allowed, (colour) => -lostBy(colours.with(at, colour)).length);
      }
      const area = sum(changed, (patch) => patch.area);
      return { colours, lost: lostBy(colours).length, small: Number(kept?.isSmall ?? false), area };
    })
    .sort((a, b) => a.lost - b.lost || a.small - b.small || a.area - b.area);
  return repaintings[0] && changesOf(patches, repaintings[0].colours);
}
