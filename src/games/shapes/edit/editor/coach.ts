import { best, groupBy } from '../../../../engine/core/list.ts';
import type { Advice } from '../../../../engine/core/problem.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { allOf } from '../../../../engine/language/messages.ts';
import { CARD_LIMIT } from '../../deck/words.ts';
import { type CountFault, countFaults, isCrowded } from '../../picture/checks.ts';
import { pictureDifficulty } from '../../picture/coverage.ts';
import { closeCounts, FAIR } from '../../picture/fairness.ts';
import { countsOf, type Picture, type Shape, shapesOf } from '../../picture/picture.ts';
import { type Counts, occurring } from '../../rules/answers.ts';
import type { Difficulty } from '../../rules/difficulty.ts';
import { COMBINATIONS, type Combination, combine } from '../../rules/features.ts';
import { SHAPES_LIMITS } from '../../rules/limits.ts';
import type { Names } from '../../rules/names.ts';
import type { EditStep } from './actions.ts';
import { nearestPlayable, safeAddition } from './playable-counts.ts';
import { type FaultOfShape, faultsOfShapes, remedyFor } from './remedies.ts';
import type { Scene } from './scene.ts';
import { COACH } from './words.ts';

/** The coach's advice on what to do next. `message` gives the reason, and `hint` says what to do. */
export interface Coaching extends Advice {
  readonly playable: boolean;
  /** How hard a playable card is, as the Deck screen says too. */
  readonly difficulty?: Difficulty;
  /** Whether there is nothing left to suggest. */
  readonly finished?: boolean;
  /** The indexes of the shapes that the advice is about. */
  readonly shapes?: readonly number[];
  /** The shape to take from the tray. */
  readonly add?: Combination;
  /** Whether only the counts are wrong, and the card has enough shapes for "Make it playable" to be offered. */
  readonly mendable?: boolean;
  /** Whether only the counts are wrong, and there is enough of a drawing to put scenery round. */
  readonly wantsScenery?: boolean;
  /** A button that carries out the advice. */
  readonly remedy?: { readonly label: Text; readonly step: EditStep };
}

type Tip = Omit<Coaching, 'playable'>;

const ADVICE_FOR: Readonly<Record<FaultOfShape['code'], (values: { shape: Text }) => Advice>> = {
  hidden: COACH.hidden,
  thin: COACH.hidden,
  'off-card': COACH.offCard,
  'too-small': COACH.small,
  'small-shape': COACH.small,
  'small-answer': COACH.smallAnswer,
  'square-corners': COACH.squareCorners,
  split: COACH.split,
  sliver: COACH.sliver,
};

/** A playable card needs seven combinations at least twice each, and one exactly once. */
const FEWEST_SHAPES = 15;
/** While an easy card has fewer shapes than this, the coach suggests one to add. */
const ENOUGH_SHAPES = 20;
/** The coach starts to explain the counts when a card is within this many shapes of `FEWEST_SHAPES`. */
const NEARLY_ENOUGH = 5;
const FEWEST_FOR_SCENERY = 3;

export function coachingOf(scene: Scene, names: Names): Coaching {
  const { picture } = scene;
  if (picture.length === 0) return { playable: false, ...COACH.start() };
  if (isCrowded(picture)) return { playable: false, ...CARD_LIMIT.overlaps({ most: SHAPES_LIMITS.overlaps }) };
  const { spoiling, lesser } = faultsOfShapes(picture);
  if (spoiling[0]) return { playable: false, ...aboutShape(scene, spoiling[0], names) };
  const counts = countsOf(picture);
  const mendable = picture.length + NEARLY_ENOUGH >= FEWEST_SHAPES;
  const wantsScenery = picture.length >= FEWEST_FOR_SCENERY;
  if (countFaults(counts).length > 0)
    return { playable: false, mendable, wantsScenery, ...aboutCounts(picture, counts, names) };
  const tip = lesser[0] ? aboutShape(scene, lesser[0], names) : aboutFairness(picture, counts, names);
  return { playable: true, difficulty: pictureDifficulty(picture), ...tip };
}

function aboutCounts(picture: Picture, counts: Counts, names: Names): Tip {
  const goal = nearestPlayable(counts);
  const faults = countFaults(counts);
  const fault = (code: CountFault['code']): CountFault =>
    faults.find((each) => each.code === code) ?? (faults[0] as CountFault);
  const surplus = COMBINATIONS.find((each) => goal[each] < counts[each]);
  if (surplus) {
    const shapes = shapesOf(picture, surplus);
    const origins = groupBy(shapes, (index) => picture[index]?.origin);
    const leave = [...origins.values()].some(({ length }) => length === 1) ? COACH.leaveOne : COACH.leaveOneCopy;
    const [say, code] = goal[surplus] === 0 ? [COACH.removeAll, 'no-missing' as const] : [leave, 'no-unique' as const];
    return { message: reason(fault(code), names), hint: say({ shape: names.name(surplus) }), shapes };
  }
  const add = best(COMBINATIONS, (each) => (goal[each] > counts[each] ? -counts[each] : -Infinity));
  const shape = names.name(add);
  if (picture.length < FEWEST_FOR_SCENERY) return { ...COACH.begun({ least: FEWEST_FOR_SCENERY, shape }), add };
  if (picture.length + NEARLY_ENOUGH < FEWEST_SHAPES)
    return { ...COACH.keepDrawing({ count: picture.length, least: FEWEST_SHAPES, shape }), add };
  const why = fault(counts[add] === 0 ? 'many-missing' : counts[add] === 1 ? 'many-unique' : 'shape-tie');
  return { message: reason(why, names), hint: (counts[add] === 0 ? COACH.addOne : COACH.addAnother)({ shape }), add };
}

function reason(fault: CountFault, names: Names): Text {
  switch (fault.code) {
    case 'shape-tie':
    case 'colour-tie':
      return COACH.tie({ tied: allOf(fault.tied.map(names.name)), count: fault.count });
    case 'many-missing':
      return COACH.manyMissing({ count: fault.combinations.length });
    case 'many-unique':
      return COACH.manyUnique({ count: fault.combinations.length });
    case 'no-missing':
      return COACH.noMissing;
    case 'no-unique':
      return COACH.noUnique;
  }
}

function aboutShape(scene: Scene, fault: FaultOfShape, names: Names): Tip {
  const { colour, figure } = scene.picture[fault.shape] as Shape;
  const remedy = remedyFor(scene, fault);
  const isCovered = fault.code === 'hidden' || fault.code === 'thin';
  const say = isCovered && remedy?.kind !== 'toFront' ? COACH.hiddenEitherWay : ADVICE_FOR[fault.code];
  return {
    ...say({ shape: names.name(combine(colour, figure.kind)) }),
    shapes: [fault.shape],
    remedy: remedy && { label: COACH[remedy.kind], step: remedy.step },
  };
}

function aboutFairness(picture: Picture, counts: Counts, names: Names): Tip {
  if (picture.length > FAIR.shapes) return COACH.crowded({ count: picture.length, most: FAIR.shapes });
  const add = picture.length < FAIR.shapes ? safeAddition(counts) : undefined;
  const [close] = closeCounts(counts);
  if (close) {
    const [leader, next] = [names.name(close.leader), names.name(close.next)];
    return {
      message: COACH.close({ leader, next, most: close.counts[0], second: close.counts[1] }),
      hint: add ? COACH.addAnother({ shape: names.name(add) }) : COACH.widenLead({ leader, next }),
      add,
    };
  }
  if (add && picture.length < ENOUGH_SHAPES && pictureDifficulty(picture) === 'easy')
    return { ...COACH.sparse({ count: picture.length, enough: ENOUGH_SHAPES, shape: names.name(add) }), add };
  const only = (times: number): Text => names.name(occurring(counts, times)[0] as Combination);
  return { ...COACH.done({ missing: only(0), unique: only(1) }), finished: true };
}
