// What a pointer does on the canvas. With no `Gesture` it is idle; a press starts one, moving far enough makes it a
// drag, and its `step` is what letting go would do. Nothing here draws.

import {
  type Box,
  boundsOf,
  boxAround,
  distance,
  grow,
  heading,
  overlapArea,
  type Point,
  polar,
} from '../../../../engine/core/geometry.ts';
import { best, groupBy, range } from '../../../../engine/core/list.ts';
import { areaOf, contains } from '../../picture/figure.ts';
import type { Shape } from '../../picture/picture.ts';
import type { Combination } from '../../rules/features.ts';
import {
  addEntries,
  clampToCard,
  type EditStep,
  NEW_SIZE,
  newEntry,
  pivotOf,
  resized,
  shifted,
  shiftInside,
  turned,
} from './actions.ts';
import { type Handle, handlesOf, moveHandle } from './handles.ts';
import {
  boundsOfShapes,
  type Copy,
  copiesWith,
  copyOf,
  isSame,
  isWithin,
  linkedShapes,
  type Scene,
  type SelectedEntry,
  type Selection,
  selectedShapes,
  selectionBounds,
  selectionOfCopy,
  toggled,
} from './scene.ts';
import { type Guides, snapped } from './snap.ts';

export interface Pointer {
  /** In canvas units, like `reach`. */
  readonly at: Point;
  /** How near the pointer must be to hit something. This is further for a finger than for a mouse. */
  readonly reach: number;
  /** Whether a press adds to the selection instead of replacing it. */
  readonly adds: boolean;
  readonly snaps: boolean;
}

type DragTarget =
  | { readonly on: 'handle'; readonly handle: Handle }
  | { readonly on: 'tray'; readonly combination: Combination }
  | { readonly on: 'shapes' | 'ground' };

/** What releasing the pointer now would do, and the guides or lasso to show until then. */
interface GesturePreview {
  readonly step: EditStep;
  readonly guides?: Guides;
  readonly lasso?: Box;
}

export interface Gesture extends GesturePreview {
  readonly state: 'pressed' | 'dragging';
  readonly target: DragTarget;
  readonly from: Point;
  /** What a drag works on. */
  readonly selection: Selection;
}

/**
 * Both are fractions of a pointer's reach: how far a press may move and still be a tap, and from how far a drag snaps.
 */
const TAP_TOLERANCE = 0.35;
const SNAP = 0.5;
/** In degrees. A turn snaps to a multiple of `TURN_STEP` when it comes within `TURN_SNAP` of one. */
export const TURN_STEP = 15;
const TURN_SNAP = 5;

export function startGesture(scene: Scene, selection: Selection, { at, reach, adds }: Pointer): Gesture {
  const start = (target: DragTarget, selected: Selection, onTap = selected): Gesture => ({
    state: 'pressed',
    target,
    from: at,
    selection: selected,
    step: { edits: [], selection: onTap },
  });
  const shape = shapeAt(scene, at, reach, selectedShapes(scene, selection));
  const hit = shape === undefined ? undefined : entryToSelect(scene, shape, selection);
  const isSelected = shape !== undefined && selectedShapes(scene, selection).includes(shape);
  const handle = adds ? undefined : handleAt(scene, selection, at, reach);
  // A handle may lie over another shape, which a tap should still select.
  if (handle) return start({ on: 'handle', handle }, selection, hit && !isSelected ? [hit] : selection);
  if (!hit) return start({ on: 'ground' }, adds ? selection : []);
  if (adds) return start({ on: 'shapes' }, isSelected ? selection : toggled(selection, hit), toggled(selection, hit));
  return start({ on: 'shapes' }, isSelected ? selection : [hit], [hit]);
}

/**
 * Starts a drag from the tray. A tap adds nothing here: it is handled as a click on the button, which also works for
 * keyboards and screen readers.
 */
export function startTrayGesture(combination: Combination, selection: Selection, { at }: Pointer): Gesture {
  return { state: 'pressed', target: { on: 'tray', combination }, from: at, selection, step: { edits: [] } };
}

export function dragged(scene: Scene, gesture: Gesture, pointer: Pointer): Gesture {
  const { state, target, from, selection } = gesture;
  const tolerance = pointer.reach * (target.on === 'tray' ? 1 : TAP_TOLERANCE);
  if (state === 'pressed' && distance(from, pointer.at) < tolerance) return gesture;
  const { step, guides, lasso } = previewOfDrag(scene, gesture, pointer);
  return { state: 'dragging', target, from, selection, step: { selection, ...step }, guides, lasso };
}

/** A double tap selects the entry under the pointer that lies one level deeper in its groups. */
export function doubleTapped(scene: Scene, selection: Selection, { at, reach }: Pointer): Selection {
  const shape = shapeAt(scene, at, reach, []);
  const inner = shape === undefined ? undefined : copiesWith(scene, shape)[selection[0]?.address.length ?? 0];
  return inner ? [selectionOfCopy(inner)] : selection;
}

function previewOfDrag(scene: Scene, { target, from, selection }: Gesture, pointer: Pointer): GesturePreview {
  const { at, snaps } = pointer;
  const shift: Point = [at[0] - from[0], at[1] - from[1]];
  const moving = target.on === 'tray' ? [] : linkedShapes(scene, selection);
  const snap = (box: Box, by: Point): ReturnType<typeof snapped> =>
    snapped(scene, moving, box, by, snaps ? pointer.reach * SNAP : 0);

  if (target.on === 'tray') {
    if (shiftInside(boxAround(at, 0)).some((by) => Math.abs(by) > NEW_SIZE / 4)) return { step: { edits: [] } };
    const { shift: place, guides } = snap(boxAround([0, 0], NEW_SIZE), at);
    return { step: addEntries(scene, [newEntry(target.combination, place)]), guides };
  }
  if (target.on === 'ground') {
    const lasso = boundsOf([from, at]);
    const caught = entriesInLasso(scene, lasso);
    const kept = selection.filter(
      ({ address }) => address.length === 1 && !caught.some((selected) => isSame(selected.address, address)),
    );
    return { step: { edits: [], selection: [...kept, ...caught] }, lasso };
  }
  const box = selectionBounds(scene, selection);
  if (target.on !== 'handle') {
    const { shift: by, guides } = snap(box, shift);
    return { step: shifted(scene, selection, by), guides };
  }
  const { handle } = target;
  const pivot = pivotOf(scene, selection);
  if (handle.kind === 'resize') {
    const radius = Math.hypot(box.width, box.height) / 2;
    const size = Math.max(box.width, box.height);
    const factor = (radius + distance(pivot, at) - distance(pivot, from)) / radius;
    // Sizes are rounded to half units, which keeps the file's numbers short.
    return { step: resized(scene, selection, Math.round(2 * size * factor) / 2 / size) };
  }
  if (handle.kind === 'turn') {
    const { entry } = copyOf(scene, selection[0] as SelectedEntry);
    const already = ('rotate' in entry && selection.length === 1 && entry.rotate) || 0;
    const degrees = heading(pivot, at) - heading(pivot, from);
    const even = Math.round((already + degrees) / TURN_STEP) * TURN_STEP - already;
    return {
      step: turned(scene, selection, snaps && Math.abs(even - degrees) < TURN_SNAP ? even : Math.round(degrees)),
    };
  }
  const { shift: by, guides } = snap(boxAround(handle.at, 0), shift);
  const to: Point = [clampToCard(handle.at[0] + by[0]), clampToCard(handle.at[1] + by[1])];
  return { step: moveHandle(scene, selection[0] as SelectedEntry, handle, to), guides };
}

/**
 * The nearest handle within reach. A press nearer to a triangle's middle than to its corner finds none, so that a small
 * triangle can still be moved.
 */
export function handleAt(scene: Scene, selection: Selection, at: Point, reach: number): Handle | undefined {
  const near = handlesOf(scene, selection, reach).filter((handle) => distance(handle.at, at) < reach);
  if (near.length === 0) return undefined;
  const handle = best(near, (each) => -distance(each.at, at));
  const isInMiddle = handle.kind === 'corner' && distance(pivotOf(scene, selection), at) < distance(handle.at, at);
  return isInMiddle ? undefined : handle;
}

/** The topmost shape at a point, or else near it. A `selected` shape wins even if it lies under a larger one. */
export function shapeAt({ picture }: Scene, at: Point, reach: number, selected: readonly number[]): number | undefined {
  const area = (index: number): number => areaOf((picture[index] as Shape).figure);
  for (const point of [at, ...range(8).map((index) => polar(at, reach * SNAP, 45 * index))]) {
    const under = range(picture.length).filter((index) => contains((picture[index] as Shape).figure, point));
    const top = under.at(-1);
    if (top !== undefined)
      return under.findLast((index) => selected.includes(index) && area(index) <= area(top)) ?? top;
  }
  return undefined;
}

/**
 * The entry that a press on a shape selects: its outermost group that the selection is not already inside, or else the
 * shape's own entry.
 */
function entryToSelect(scene: Scene, shape: number, [selected]: Selection): SelectedEntry {
  const isOpen = ({ address }: Copy): boolean =>
    selected !== undefined && address.length < selected.address.length && isWithin(selected.address, address);
  const copies = copiesWith(scene, shape);
  return selectionOfCopy(copies.find((copy) => !isOpen(copy)) ?? (copies.at(-1) as Copy));
}

function entriesInLasso(scene: Scene, lasso: Box): Selection {
  const inside = scene.copies.filter(({ address, shapes }) => {
    const box = address.length === 1 && grow(boundsOfShapes(scene, shapes), 0.01);
    return box && overlapArea(box, lasso) > 0.9 * box.width * box.height;
  });
  return [...groupBy(inside, ({ entry }) => entry).values()].map((copies) => ({
    ...selectionOfCopy(copies[0] as Copy),
    whole: copies.length > 1,
  }));
}
