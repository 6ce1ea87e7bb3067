import { round } from '../../../engine/core/geometry.ts';
import { LIMITS } from '../../../engine/core/limits.ts';
import { best, groupBy } from '../../../engine/core/list.ts';
import { type Advice, error, type Place, type Problem, warning } from '../../../engine/core/problem.ts';
import type { Text } from '../../../engine/language/language.ts';
import { allOf } from '../../../engine/language/messages.ts';
import { choiceName, FEATURE_NAMES } from '../names.ts';
import { type CountFault, countFaults, isCovered, isCrowded, type ShapeFault, shapeFaults } from '../picture/checks.ts';
import type { Picture, Shape } from '../picture/picture.ts';
import type { Counts } from '../rules/answers.ts';
import { COMBINATIONS, combine } from '../rules/features.ts';
import { CARD_LIMIT, PLAYABILITY } from './words.ts';

const WARNINGS: readonly ShapeFault['code'][] = ['square-corners', 'split', 'sliver'];

/** Everything that makes a picture unplayable or easy to miscount, in words. */
export function pictureProblems(picture: Picture, counts: Counts, place: Place): Problem[] {
  const ofCounts = countFaults(counts).map((fault) => {
    const single = fault.code === 'many-unique' ? fault.combinations : [];
    const shapes = picture.flatMap(({ colour, figure }, index) =>
      single.includes(combine(colour, figure.kind)) ? [index] : [],
    );
    return { ...error(fault.code, countAdvice(fault, counts), place), ...(shapes.length > 0 && { shapes }) };
  });
  if (isCrowded(picture)) return [error('limit', CARD_LIMIT.overlaps({ most: LIMITS.overlaps }), place), ...ofCounts];
  const shapeOf = (fault: ShapeFault): Shape => picture[fault.shape] as Shape;
  // The copies of one entry share a line, so they share a problem.
  const ofShapes = [...groupBy(shapeFaults(picture), (fault) => shapeOf(fault).origin)].flatMap(([origin, ofEntry]) =>
    [...groupBy(ofEntry, ({ code }) => code)].map(([code, faults]) => {
      const first = faults[0] as ShapeFault;
      const advice = shapeAdvice(first, shapeName(shapeOf(first), faults.length), picture);
      const { file, line, sheet } = origin;
      return {
        ...(WARNINGS.includes(code) ? warning : error)(code, advice, { file, line, sheet }),
        shapes: faults.map(({ shape }) => shape),
      };
    }),
  );
  return [...ofCounts, ...ofShapes];
}

/** Such as: blue triangle "ear". */
export function shapeName({ colour, figure, origin }: Shape, count = 1): Text {
  const plain = choiceName(combine(colour, figure.kind));
  const shape = origin.part ? PLAYABILITY.labelled({ shape: plain, part: origin.part }) : plain;
  return count > 1 ? PLAYABILITY.copies({ shape, count }) : shape;
}

function countAdvice(fault: CountFault, counts: Counts): Advice {
  const rarestAbove = (floor: number): Text =>
    choiceName(best(COMBINATIONS, (each) => (counts[each] > floor ? -counts[each] : -Infinity)));
  switch (fault.code) {
    case 'shape-tie':
    case 'colour-tie': {
      const say = fault.code === 'shape-tie' ? PLAYABILITY.shapeTie : PLAYABILITY.colourTie;
      return say({ tied: allOf(fault.tied.map((feature) => FEATURE_NAMES[feature])), count: fault.count });
    }
    case 'no-missing':
      return PLAYABILITY.noMissing({ rarest: rarestAbove(1) });
    case 'no-unique':
      return PLAYABILITY.noUnique({ rarest: rarestAbove(0) });
    case 'many-missing':
      return PLAYABILITY.manyMissing({ combinations: allOf(fault.combinations.map(choiceName)) });
    case 'many-unique':
      return PLAYABILITY.manyUnique({ combinations: allOf(fault.combinations.map(choiceName)) });
  }
}

function shapeAdvice(fault: ShapeFault, shape: Text, picture: Picture): Advice {
  // Rounded down, so that a value just under a limit is never shown as the limit itself.
  const under = (value: number): number => Math.floor(value * 10 + 1e-6) / 10;
  switch (fault.code) {
    case 'hidden':
      if (fault.share < 0.01 && fault.measure === 'outline')
        return (isCovered(picture, fault.shape) ? PLAYABILITY.covered : PLAYABILITY.noOutline)({ shape });
      return (fault.measure === 'area' ? PLAYABILITY.hiddenArea : PLAYABILITY.hiddenOutline)({
        shape,
        percent: Math.floor(fault.share * 100),
      });
    case 'off-card':
      return PLAYABILITY.offCard({ shape, by: Math.max(0.01, round(fault.by)) });
    case 'too-small':
      return PLAYABILITY.tooSmall({ shape, width: under(fault.width) });
    case 'square-corners':
      return PLAYABILITY.squareCorners({ shape, corners: fault.corners });
    case 'split':
      return PLAYABILITY.split({ shape, pieces: fault.pieces });
    case 'sliver':
      return PLAYABILITY.sliver({ shape, angle: under(fault.angle) });
  }
}
