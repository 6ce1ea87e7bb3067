import { type Place, type Problem, warning } from '../../../engine/core/problem.ts';
import { FAIR, fairnessFaults } from '../picture/fairness.ts';
import type { Picture } from '../picture/picture.ts';
import type { Names } from '../rules/names.ts';
import { entryProblems, roundedDown } from './card-problems.ts';
import { FAIRNESS } from './picture-words.ts';

/** Warnings that say why a playable picture cannot be judged at a glance. */
export function fairnessProblems(picture: Picture, place: Place, names: Names): Problem[] {
  const faults = fairnessFaults(picture);
  const cardProblems = faults.flatMap((fault) => {
    if (fault.code === 'crowded')
      return warning(fault.code, FAIRNESS.crowded({ count: fault.count, most: FAIR.shapes }), place);
    if (fault.code !== 'close-count') return [];
    const [most, second] = fault.counts;
    const [leader, next] = [names.name(fault.leader), names.name(fault.next)];
    return warning(fault.code, FAIRNESS.closeCount({ leader, next, most, second, short: fault.short }), place);
  });
  const shapeProblems = entryProblems(
    picture,
    faults.filter((fault) => 'shape' in fault),
    names,
    ({ code, width }, shape, at) => {
      const [say, least] =
        code === 'small-answer' ? [FAIRNESS.smallAnswer, FAIR.answerWidth] : [FAIRNESS.smallShape, FAIR.shapeWidth];
      return warning(code, say({ shape, width: roundedDown(width), least }), at);
    },
  );
  return [...cardProblems, ...shapeProblems];
}
