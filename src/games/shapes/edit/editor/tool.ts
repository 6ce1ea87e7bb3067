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
  added,
  NEW_SIZE,
  newEntry,
  onCard,
  pivotOf,
  resized,
  type Step,
  shifted,
  shiftInside,
  turned,
} from './actions.ts';
import { type Handle, handlesOf, pulled } from './handles.ts';
import {
  asHeld,
  boundsOfShapes,
  type Copy,
  copiesWith,
  copyOf,
  type Held,
  heldBounds,
  heldShapes,
  isSame,
  isWithin,
  linkedShapes,
  type Scene,
  type Selection,
  toggled,
} from './scene.ts';
import { type Guides, snapped } from './snap.ts';

export interface Pointer {
  /** In canvas units, like `reach`. */
  readonly at: Point;
  /** How near counts as on: more for a finger than for a mouse. */
  readonly reach: number;
  /** Whether it adds to the selection. */
  readonly adds: boolean;
  readonly snaps: boolean;
}

type Grip =
  | { readonly on: 'handle'; readonly handle: Handle }
  | { readonly on: 'tray'; readonly combination: Combination }
  | { readonly on: 'shapes' | 'ground' };

/** What letting go would do. */
interface Outcome {
  readonly step: Step;
  readonly guides?: Guides;
  readonly lasso?: Box;
}

export interface Gesture extends Outcome {
  readonly state: 'pressed' | 'dragging';
  readonly grip: Grip;
  readonly from: Point;
  /** What a drag works on. */
  readonly selection: Selection;
}

/** As shares of a pointer's reach: how far a press may slip and still be a tap, and how far snapping pulls. */
const SLACK = 0.35;
const SNAP = 0.5;
/** In degrees. A turn snaps to a whole number of steps when it comes within `TURN_SNAP` of one. */
export const TURN_STEP = 15;
const TURN_SNAP = 5;

export function pressed(scene: Scene, selection: Selection, { at, reach, adds }: Pointer): Gesture {
  const start = (grip: Grip, held: Selection, onTap = held): Gesture => ({
    state: 'pressed',
    grip,
    from: at,
    selection: held,
    step: { edits: [], selection: onTap },
  });
  const shape = shapeAt(scene, at, reach, heldShapes(scene, selection));
  const hit = shape === undefined ? undefined : heldBy(scene, shape, selection);
  const isHeld = shape !== undefined && heldShapes(scene, selection).includes(shape);
  const handle = adds ? undefined : handleAt(scene, selection, at, reach);
  // A handle may lie over another shape, which a tap should still select.
  if (handle) return start({ on: 'handle', handle }, selection, hit && !isHeld ? [hit] : selection);
  if (!hit) return start({ on: 'ground' }, adds ? selection : []);
  if (adds) return start({ on: 'shapes' }, isHeld ? selection : toggled(selection, hit), toggled(selection, hit));
  return start({ on: 'shapes' }, isHeld ? selection : [hit], [hit]);
}

/** Only a drag adds a shape here. A tap is a click on a button, as keys and screen readers make too. */
export function pressedTray(combination: Combination, selection: Selection, { at }: Pointer): Gesture {
  return { state: 'pressed', grip: { on: 'tray', combination }, from: at, selection, step: { edits: [] } };
}

export function dragged(scene: Scene, gesture: Gesture, pointer: Pointer): Gesture {
  const { state, grip, from, selection } = gesture;
  const slack = pointer.reach * (grip.on === 'tray' ? 1 : SLACK);
  if (state === 'pressed' && distance(from, pointer.at) < slack) return gesture;
  const { step, guides, lasso } = outcome(scene, gesture, pointer);
  return { state: 'dragging', grip, from, selection, step: { selection, ...step }, guides, lasso };
}

/** A double tap goes one group further in. */
export function doubleTapped(scene: Scene, selection: Selection, { at, reach }: Pointer): Selection {
  const shape = shapeAt(scene, at, reach, []);
  const inner = shape === undefined ? undefined : copiesWith(scene, shape)[selection[0]?.address.length ?? 0];
  return inner ? [asHeld(inner)] : selection;
}

function outcome(scene: Scene, { grip, from, selection }: Gesture, pointer: Pointer): Outcome {
  const { at, snaps } = pointer;
  const shift: Point = [at[0] - from[0], at[1] - from[1]];
  const moving = grip.on === 'tray' ? [] : linkedShapes(scene, selection);
  const snap = (box: Box, by: Point): ReturnType<typeof snapped> =>
    snapped(scene, moving, box, by, snaps ? pointer.reach * SNAP : 0);

  if (grip.on === 'tray') {
    if (shiftInside(boxAround(at, 0)).some((by) => Math.abs(by) > NEW_SIZE / 4)) return { step: { edits: [] } };
    const { shift: place, guides } = snap(boxAround([0, 0], NEW_SIZE), at);
    return { step: added(scene, [newEntry(grip.combination, place)]), guides };
  }
  if (grip.on === 'ground') {
    const lasso = boundsOf([from, at]);
    const caught = caughtBy(scene, lasso);
    const kept = selection.filter(
      ({ address }) => address.length === 1 && !caught.some((held) => isSame(held.address, address)),
    );
    return { step: { edits: [], selection: [...kept, ...caught] }, lasso };
  }
  const box = heldBounds(scene, selection);
  if (grip.on !== 'handle') {
    const { shift: by, guides } = snap(box, shift);
    return { step: shifted(scene, selection, by), guides };
  }
  const { handle } = grip;
  const pivot = pivotOf(scene, selection);
  if (handle.kind === 'resize') {
    const radius = Math.hypot(box.width, box.height) / 2;
    const size = Math.max(box.width, box.height);
    const factor = (radius + distance(pivot, at) - distance(pivot, from)) / radius;
    // Sizes go in halves, which keeps the file's numbers short.
    return { step: resized(scene, selection, Math.round(2 * size * factor) / 2 / size) };
  }
  if (handle.kind === 'turn') {
    const { entry } = copyOf(scene, selection[0] as Held);
    const already = ('rotate' in entry && selection.length === 1 && entry.rotate) || 0;
    const degrees = heading(pivot, at) - heading(pivot, from);
    const even = Math.round((already + degrees) / TURN_STEP) * TURN_STEP - already;
    return {
      step: turned(scene, selection, snaps && Math.abs(even - degrees) < TURN_SNAP ? even : Math.round(degrees)),
    };
  }
  const { shift: by, guides } = snap(boxAround(handle.at, 0), shift);
  const to: Point = [onCard(handle.at[0] + by[0]), onCard(handle.at[1] + by[1])];
  return { step: pulled(scene, selection[0] as Held, handle, to), guides };
}

/** The middle of a small shape moves it, though its handles are within reach. */
export function handleAt(scene: Scene, selection: Selection, at: Point, reach: number): Handle | undefined {
  const near = handlesOf(scene, selection, reach).filter((handle) => distance(handle.at, at) < reach);
  if (near.length === 0) return undefined;
  const handle = best(near, (each) => -distance(each.at, at));
  const isInMiddle = handle.kind === 'corner' && distance(pivotOf(scene, selection), at) < distance(handle.at, at);
  return isInMiddle ? undefined : handle;
}

/** The topmost shape at a point, or else near it. One that is `held` can be taken from under a larger one. */
export function shapeAt({ picture }: Scene, at: Point, reach: number, held: readonly number[]): number | undefined {
  const area = (index: number): number => areaOf((picture[index] as Shape).figure);
  for (const point of [at, ...range(8).map((index) => polar(at, reach * SNAP, 45 * index))]) {
    const under = range(picture.length).filter((index) => contains((picture[index] as Shape).figure, point));
    const top = under.at(-1);
    if (top !== undefined) return under.findLast((index) => held.includes(index) && area(index) <= area(top)) ?? top;
  }
  return undefined;
}

/** A shape's outermost group, unless the selection is already inside it. */
function heldBy(scene: Scene, shape: number, [held]: Selection): Held {
  const isOpen = ({ address }: Copy): boolean =>
    held !== undefined && address.length < held.address.length && isWithin(held.address, address);
  const copies = copiesWith(scene, shape);
  return asHeld(copies.find((copy) => !isOpen(copy)) ?? (copies.at(-1) as Copy));
}

function caughtBy(scene: Scene, lasso: Box): Selection {
  const inside = scene.copies.filter(({ address, shapes }) => {
    const box = address.length === 1 && grow(boundsOfShapes(scene, shapes), 0.01);
    return box && overlapArea(box, lasso) > 0.9 * box.width * box.height;
  });
  return [...groupBy(inside, ({ entry }) => entry).values()].map((copies) => ({
    ...asHeld(copies[0] as Copy),
    whole: copies.length > 1,
  }));
}
