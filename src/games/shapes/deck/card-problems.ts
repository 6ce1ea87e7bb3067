import { round } from '../../../engine/core/geometry.ts';
import { best, groupBy } from '../../../engine/core/list.ts';
import { type Advice, error, isError, type Place, type Problem, warning } from '../../../engine/core/problem.ts';
import type { Text } from '../../../engine/language/language.ts';
import { allOf } from '../../../engine/language/messages.ts';
import {
  type CountFault,
  countFaults,
  isCovered,
  isCrowded,
  type ShapeFault,
  SPOILING,
  shapeFaults,
} from '../picture/checks.ts';
import { type Picture, type Shape, shapesOf } from '../picture/picture.ts';
import { type Counts, occurring } from '../rules/answers.ts';
import { COMBINATIONS, combine } from '../rules/features.ts';
import { SHAPES_LIMITS } from '../rules/limits.ts';
import type { Names } from '../rules/names.ts';
import { INK_LEFT } from './picture-words.ts';
import { CARD_LIMIT, PLAYABILITY } from './words.ts';

/**
 * The problems that make a picture unplayable or easy to miscount. While its counts give no single answers, the picture
 * is taken to be unfinished, and so are all its errors.
 */
export function pictureProblems(picture: Picture, counts: Counts, place: Place, names: Names): Problem[] {
  const countProblems = countFaults(counts).map((fault) => {
    const shapes = fault.code === 'many-unique' ? shapesOf(picture, ...fault.combinations) : [];
    const problem = error(fault.code, countAdvice(fault, counts, names), place);
    return { ...problem, unfinished: true, ...(shapes.length > 0 && { shapes }) };
  });
  if (isCrowded(picture))
    return [error('limit', CARD_LIMIT.overlaps({ most: SHAPES_LIMITS.overlaps }), place), ...countProblems];
  const shapeProblems = entryProblems(picture, shapeFaults(picture), names, (fault, shape, at) =>
    (SPOILING.includes(fault.code) ? error : warning)(fault.code, shapeAdvice(fault, shape, picture), at),
  );
  const isUnfinished = countProblems.length > 0;
  return [
    ...countProblems,
    ...shapeProblems.map((each) => (isUnfinished && isError(each) ? { ...each, unfinished: true } : each)),
  ];
}

/**
 * Turns the faults of shapes into problems. The copies of an entry come from one line of the file, so each kind of
 * fault is reported once for all of them.
 */
export function entryProblems<Fault extends { readonly code: string; readonly shape: number }>(
  picture: Picture,
  faults: readonly Fault[],
  names: Names,
  problemOf: (fault: Fault, shape: Text, place: Place) => Problem,
): Problem[] {
  const shapeOf = (fault: Fault): Shape => picture[fault.shape] as Shape;
  return [...groupBy(faults, (fault) => shapeOf(fault).origin)].flatMap(([{ file, line, sheet }, ofEntry]) =>
    [...groupBy(ofEntry, ({ code }) => code).values()].map((alike) => {
      const first = alike[0] as Fault;
      const problem = problemOf(first, shapeName(shapeOf(first), names, alike.length), { file, line, sheet });
      return { ...problem, shapes: alike.map(({ shape }) => shape) };
    }),
  );
}

/** Rounds down to a tenth, so that a value just under a limit is never shown as the limit itself. */
export function roundedDown(value: number): number {
  return Math.floor(value * 10 + 1e-6) / 10;
}

/** Names a shape in a message, such as: blue triangle "ear". */
export function shapeName({ colour, figure, origin }: Shape, names: Names, count = 1): Text {
  const plain = names.name(combine(colour, figure.kind));
  const shape = origin.part ? PLAYABILITY.labelled({ shape: plain, part: origin.part }) : plain;
  return count > 1 ? PLAYABILITY.copies({ shape, count }) : shape;
}

function countAdvice(fault: CountFault, counts: Counts, names: Names): Advice {
  const rarestAbove = (floor: number): Text =>
    names.name(best(COMBINATIONS, (each) => (counts[each] > floor ? -counts[each] : -Infinity)));
  switch (fault.code) {
    case 'shape-tie':
    case 'colour-tie': {
      const say = fault.code === 'shape-tie' ? PLAYABILITY.shapeTie : PLAYABILITY.colourTie;
      return say({ tied: allOf(fault.tied.map(names.name)), count: fault.count });
    }
    case 'no-missing':
      return PLAYABILITY.noMissing({ rarest: rarestAbove(1) });
    case 'no-unique':
      return PLAYABILITY.noUnique({ rarest: rarestAbove(0) });
    case 'many-missing': {
      const combinations = allOf(fault.combinations.map(names.name));
      return { ...PLAYABILITY.manyMissing({ combinations }), offeredFlag: 'scenery' };
    }
    case 'many-unique': {
      const combinations = allOf(fault.combinations.map(names.name));
      // With none missing, scenery cannot help without recolouring. With several, that error already points to it.
      if (occurring(counts, 0).length !== 1) return PLAYABILITY.manyUnique({ combinations });
      return { ...PLAYABILITY.manyUniqueToAdd({ combinations }), offeredFlag: 'scenery' };
    }
  }
}

function shapeAdvice(fault: ShapeFault, shape: Text, picture: Picture): Advice {
  switch (fault.code) {
    case 'hidden':
      if (fault.measure === 'ink') return INK_LEFT.erased({ shape });
      if (fault.share < 0.01 && fault.measure === 'outline')
        return (isCovered(picture, fault.shape) ? PLAYABILITY.covered : PLAYABILITY.noOutline)({ shape });
      return (fault.measure === 'area' ? PLAYABILITY.hiddenArea : PLAYABILITY.hiddenOutline)({
        shape,
        percent: Math.floor(fault.share * 100),
      });
    case 'thin':
      return INK_LEFT.thin({ shape });
    case 'off-card':
      return PLAYABILITY.offCard({ shape, by: Math.max(0.01, round(fault.by)) });
    case 'too-small':
      return PLAYABILITY.tooSmall({ shape, width: roundedDown(fault.width) });
    case 'square-corners':
      return PLAYABILITY.squareCorners({ shape, corners: fault.corners });
    case 'split':
      return PLAYABILITY.split({ shape, pieces: fault.pieces });
    case 'sliver':
      return PLAYABILITY.sliver({ shape, angle: roundedDown(fault.angle) });
  }
}
