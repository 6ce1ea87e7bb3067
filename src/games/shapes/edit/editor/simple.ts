// What a child can do to a picture in the simple mode. No step of it leaves a shape hidden or off the card.

import { boxAround, clamp, type Point, translation } from '../../../../engine/core/geometry.ts';
import { collectingProblems } from '../../../../engine/core/problem.ts';
import { FAIR } from '../../picture/fairness.ts';
import { CANVAS } from '../../picture/picture.ts';
import type { Combination } from '../../rules/features.ts';
import { mendsOf } from '../fix/mends.ts';
import {
  addEntries,
  addedFromTray,
  applyMend,
  type EditStep,
  newEntry,
  resized,
  shiftInside,
  transformed,
  turned,
} from './actions.ts';
import { followedSelection } from './follow.ts';
import { faultsOfShapes, fittedInside, type Remedy, remedyFor } from './remedies.ts';
import { linkedShapes, type Scene, type Selection, sceneAfter, selectedShapes, selectionBounds } from './scene.ts';
import { snapped } from './snap.ts';

/** The size of a new shape, and the least and the most that the buttons make of it. */
export const SIZES = { first: 24, least: 6, most: 76 } as const;
const GROWTH = 1.28;
const TURN = 45;
/** From how far a shape snaps to the others, in canvas units. */
const SNAP = 1.5;

/** Whether the card has so many shapes that the tray gives no more. */
export function isFull({ picture }: Scene): boolean {
  return picture.length >= FAIR.shapes;
}

export function tappedInTray(scene: Scene, combination: Combination): EditStep {
  return addedFromTray(scene, combination, SIZES.first);
}

/** Adds a shape where it is carried to. Undefined while the pointer is beside the card. */
export function carriedFromTray(scene: Scene, combination: Combination, at: Point): EditStep | undefined {
  if (at.some((coordinate) => coordinate < 0 || coordinate > CANVAS)) return undefined;
  const { shift: place } = snapped(scene, [], boxAround([0, 0], SIZES.first), at, SNAP);
  return addEntries(scene, [newEntry(combination, place, SIZES.first)]);
}

/** Moves the selection, which stops at the edge of the card. */
export function slidBy(scene: Scene, selection: Selection, wanted: Point): EditStep {
  const box = selectionBounds(scene, selection);
  const [x, y] = snapped(scene, linkedShapes(scene, selection), box, wanted, SNAP).shift;
  const [backX, backY] = shiftInside({ ...box, x: box.x + x, y: box.y + y });
  return { ...transformed(scene, selection, translation(x + backX, y + backY)), selection };
}

/** One tap on "bigger" (1) or "smaller" (-1). Undefined if the selection is as big or as small as it may be. */
export function grownOnce(scene: Scene, selection: Selection, direction: 1 | -1): EditStep | undefined {
  const { width, height } = selectionBounds(scene, selection);
  const size = Math.max(width, height);
  const next = clamp(Math.round(size * GROWTH ** direction), SIZES.least, SIZES.most);
  return direction * (next - size) > 0.5 ? resized(scene, selection, next / size) : undefined;
}

/** One tap on "turn". Undefined for a circle, which would look the same. */
export function turnedOnce(scene: Scene, selection: Selection): EditStep | undefined {
  const [first, other] = selectedShapes(scene, selection).map((index) => scene.picture[index]);
  return first?.figure.kind === 'circle' && !other ? undefined : turned(scene, selection, TURN);
}

/** Makes a picture playable that leaves no room for scenery. A mend that keeps all its shapes is preferred. */
export function mendedInstead(scene: Scene): EditStep | undefined {
  const mends = collectingProblems([], () => mendsOf(scene.picture)) ?? [];
  const mend = mends.find(({ remove }) => remove.length === 0) ?? mends[0];
  return mend && applyMend(scene, mend);
}

/**
 * The step, followed by whatever puts its slips right: a shape that sticks out is nudged in, and a buried one comes
 * forward. Undefined if a slip would remain, so that the step is not taken.
 */
export function withSlipsPutRight(scene: Scene, step: EditStep, selected: Selection): EditStep | undefined {
  let selection = step.selection ?? selected;
  const edits = [...step.edits];
  if (selection.length > 0) edits.push(...fittedInside(sceneAfter(scene, edits), selection).edits);
  let now = sceneAfter(scene, edits);
  for (let remedy = nextRemedy(now, selection); remedy; remedy = nextRemedy(now, selection)) {
    const next = sceneAfter(now, remedy.step.edits);
    edits.push(...remedy.step.edits);
    selection = followedSelection(now.entries, next.entries, selection);
    now = next;
  }
  const slipsOf = ({ picture }: Scene): number => faultsOfShapes(picture).spoiling.length;
  return slipsOf(now) <= slipsOf(scene) ? { edits, selection } : undefined;
}

/** The lowest shapes come first, so that several that come forward keep their order. */
function nextRemedy(scene: Scene, selection: Selection): Remedy | undefined {
  for (const fault of faultsOfShapes(scene.picture).spoiling) {
    const remedy = remedyFor(scene, fault, selection);
    if (remedy) return remedy;
  }
  return undefined;
}
