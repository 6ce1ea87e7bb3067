import {
  apply,
  type Box,
  boxAround,
  centreOf,
  chain,
  clamp,
  distance,
  grow,
  inverse,
  type Matrix,
  overlapArea,
  type Point,
  rotation,
  round,
  scaling,
  translation,
} from '../../../../engine/core/geometry.ts';
import { best, range, sum } from '../../../../engine/core/list.ts';
import type { YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import type { LabelledEntry } from '../../deck/readers/yaml/card-schema.ts';
import { groupMap } from '../../picture/expand.ts';
import { FAIR } from '../../picture/fairness.ts';
import { figureBounds, narrowestWidth } from '../../picture/figure.ts';
import { asNumbers, CANVAS, type Origin, type Shape } from '../../picture/picture.ts';
import { type Colour, type Combination, featuresOf } from '../../rules/features.ts';
import type { Mend } from '../fix/mends.ts';
import {
  differences,
  intoNewGroup,
  mirrorAt,
  transformedEntry,
  transformedWithCopies,
  withoutCopies,
} from './entry.ts';
import {
  type Address,
  areSiblings,
  boundsOfShapes,
  type Copy,
  copyMaps,
  copyOf,
  entryOfShape,
  isSame,
  isWithin,
  leavesOf,
  linkedShapes,
  pathOf,
  type Scene,
  type SelectedEntry,
  type Selection,
  sceneOf,
  selectedShapes,
  selectionBounds,
} from './scene.ts';

/** One thing that the user does in the editor: the edits to the card's file, and the new selection if it changes. */
export interface EditStep {
  readonly edits: readonly YamlEdit[];
  readonly selection?: Selection;
}

export const NEW_SIZE = 12;
/** The gap between a shape and a copy that is made beside it. */
const GAP = 2;
const MIDDLE = CANVAS / 2;

const last = (address: Address): number => address.at(-1) as number;
const sibling = (address: Address, index: number): Address => address.with(-1, index);
const inOrder = (selection: Selection): Selection => selection.toSorted((a, b) => last(a.address) - last(b.address));
/** Selects `count` consecutive entries, starting at `first`. */
const selectionFrom = (first: Address, count: number): Selection =>
  range(count).map((index) => ({ address: sibling(first, last(first) + index), copy: 0, whole: count > 1 }));

/** Replaces each selected entry with what `change` returns for it. */
export function rewriteEntries(
  scene: Scene,
  selection: Selection,
  change: (copy: Copy, selected: SelectedEntry) => LabelledEntry,
): EditStep {
  return {
    edits: selection.flatMap((selected) => {
      const copy = copyOf(scene, selected);
      return differences(pathOf(selected.address), copy.entry, change(copy, selected));
    }),
  };
}

/** Applies `map`, which is in canvas coordinates, to the selection. */
export function transformed(scene: Scene, selection: Selection, map: Matrix): EditStep {
  return rewriteEntries(scene, selection, ({ entry, own, outer }, { whole }) => {
    const toCanvas = whole ? outer : chain(own, outer);
    return (whole ? transformedWithCopies : transformedEntry)(entry, chain(toCanvas, map, inverse(toCanvas)));
  });
}

/** Moves the selection. Its centre stays on the card, so that the user can always reach it. */
export function shifted(scene: Scene, selection: Selection, [dx, dy]: Point): EditStep {
  const [x, y] = centreOf(selectionBounds(scene, selection));
  return transformed(scene, selection, translation(clampToCard(x + dx) - x, clampToCard(y + dy) - y));
}

export function clampToCard(coordinate: number): number {
  return clamp(coordinate, 0, CANVAS);
}

export function turned(scene: Scene, selection: Selection, degrees: number): EditStep {
  return transformed(scene, selection, rotation(degrees, pivotOf(scene, selection)));
}

/**
 * The point about which the selection is turned and resized. For a single shape it is one that turning does not move,
 * so that turning the shape back restores it.
 */
export function pivotOf(scene: Scene, selection: Selection): Point {
  const { entry, own, outer } = copyOf(scene, selection[0] as SelectedEntry);
  if (selectedShapes(scene, selection).length > 1 || 'group' in entry)
    return centreOf(selectionBounds(scene, selection));
  const mean = (axis: 0 | 1): number => ('points' in entry ? sum(entry.points, (point) => point[axis]) / 3 : 0);
  return apply(chain(own, outer), 'points' in entry ? [mean(0), mean(1)] : [entry.x, entry.y]);
}

/**
 * Scales the selection by `factor`, but not so far that a shape gets too small for a fair card, or the selection larger
 * than the card.
 */
export function resized(scene: Scene, selection: Selection, factor: number): EditStep {
  const widths = selectedShapes(scene, selection).map((index) => {
    const { figure } = scene.picture[index] as Shape;
    // Rounding its corners may take a little from a triangle.
    return narrowestWidth(figure) * (figure.kind === 'triangle' ? 0.99 : 1);
  });
  const { width, height } = selectionBounds(scene, selection);
  const least = Math.min(1, FAIR.shapeWidth / Math.min(...widths));
  const by = clamp(factor, least, Math.max(1, CANVAS / Math.max(width, height)));
  const [x, y] = pivotOf(scene, selection);
  return transformed(scene, selection, chain(translation(-x, -y), scaling(by), translation(x, y)));
}

/** The shortest shift that brings a box onto the card. */
export function shiftInside({ x, y, width, height }: Box): Point {
  const along = (from: number, length: number): number => Math.max(0, -from) - Math.max(0, from + length - CANVAS);
  return [along(x, width), along(y, height)];
}

export function newEntry(combination: Combination, at: Point, size = NEW_SIZE): LabelledEntry {
  const [colour, shape] = featuresOf(combination);
  const [dx, dy] = shiftInside(boxAround(at, size));
  return { shape, colour, x: round(at[0] + dx), y: round(at[1] + dy), size };
}

/** The place where a new shape covers least of the others. Of equally good places, the one nearest the middle wins. */
function freePlace({ picture }: Scene, size: number): Point {
  const boxes = picture.map(({ figure }) => figureBounds(figure));
  const lines = range(21).map((index) => 10 + 4 * index);
  const fitting = lines.filter((line) => Math.abs(line - MIDDLE) <= (CANVAS - size) / 2);
  const places = fitting.flatMap((y) => fitting.map((x): Point => [x, y]));
  return best(places, (place) => {
    const room = boxAround(place, size + GAP);
    const covered = sum(boxes, (box) => overlapArea(room, box) / (box.width * box.height) || 0);
    return -covered - distance(place, [MIDDLE, MIDDLE]) / 1e5;
  });
}

export function addEntries({ entries }: Scene, more: readonly LabelledEntry[]): EditStep {
  return {
    edits: more.map((value, index) => ({ insert: pathOf([entries.length + index]), value })),
    selection: selectionFrom([entries.length], more.length),
  };
}

export function addedFromTray(scene: Scene, combination: Combination, size = NEW_SIZE): EditStep {
  return addEntries(scene, [newEntry(combination, freePlace(scene, size), size)]);
}

/** The selected entries in canvas coordinates, so that they look the same outside their groups. */
export function entriesOnCanvas(scene: Scene, selection: Selection): LabelledEntry[] {
  return inOrder(selection).map((selected) =>
    transformedWithCopies(copyOf(scene, selected).entry, copyOf(scene, selected).outer),
  );
}

/**
 * Adds the entries at their own position. If an identical shape already lies there, they go beside it, since a copy on
 * top would hide it.
 */
export function pasteEntries(scene: Scene, entries: readonly LabelledEntry[]): EditStep {
  const placeOf = (shape: Shape): string => asNumbers([shape], 10).slice(1).join();
  const taken = new Set(scene.picture.map(placeOf));
  const box = boundsOfShapes(sceneOf(entries));
  const [across, down] = [box.width + GAP, box.height + GAP];
  const beside = [1, 2, 3, 4].flatMap((times): Point[] => [
    [times * across, 0],
    [-times * across, 0],
    [0, times * down],
    [0, -times * down],
  ]);
  const inside = beside.filter(([x, y]) => shiftInside({ ...box, x: box.x + x, y: box.y + y }).every((by) => by === 0));
  const at = ([x, y]: Point): LabelledEntry[] =>
    entries.map((entry) => transformedWithCopies(entry, translation(x, y)));
  const isFree = (shift: Point): boolean => !sceneOf(at(shift)).picture.some((shape) => taken.has(placeOf(shape)));
  return addEntries(scene, at([[0, 0] as const, ...inside].find(isFree) ?? [2 * GAP, 2 * GAP]));
}

export function duplicateEntries(scene: Scene, selection: Selection): EditStep {
  return pasteEntries(scene, entriesOnCanvas(scene, selection));
}

/** Removes the selected entries, and any group that this leaves empty. */
export function removeEntries({ entries }: Scene, selection: Selection): EditStep {
  const isGone = (entry: LabelledEntry, address: Address): boolean =>
    selection.some((selected) => isSame(selected.address, address)) ||
    ('group' in entry && entry.group.every((inner, index) => isGone(inner, [...address, index])));
  const editsIn = (list: readonly LabelledEntry[], within: Address): YamlEdit[] =>
    [...list.entries()].reverse().flatMap(([index, entry]) => {
      const address = [...within, index];
      if (isGone(entry, address)) return { remove: pathOf(address) };
      return 'group' in entry ? editsIn(entry.group, address) : [];
    });
  return { edits: editsIn(entries, []), selection: [] };
}

export function recoloured(scene: Scene, selection: Selection, colour: Colour): EditStep {
  const leaves = leavesOf(scene.entries)
    .filter(({ address }) => selection.some((selected) => isWithin(address, selected.address)))
    .map(({ address }) => ({ address, copy: 0 }));
  return rewriteEntries(scene, leaves, ({ entry }) => ({ ...entry, colour }));
}

export function lockEntries(scene: Scene, selection: Selection, lock: boolean): EditStep {
  return rewriteEntries(scene, selection, ({ entry }) => ({ ...entry, lock: lock || undefined }));
}

/**
 * Moves the selection forward (1) or backward (-1) past the next entry that it overlaps, so that the change is visible.
 * With `allTheWay`, or if it overlaps none, it goes to the very front or back.
 */
export function restackEntries(scene: Scene, selection: Selection, direction: 1 | -1, allTheWay = false): EditStep {
  const sorted = inOrder(selection);
  const { address } = sorted.at(direction > 0 ? -1 : 0) as SelectedEntry;
  const box = boundsOfShapes(scene, linkedShapes(scene, selection));
  const beyond = scene.copies.filter(
    (copy) => areSiblings(copy.address, address) && direction * (last(copy.address) - last(address)) > 0,
  );
  const overlapping = beyond.filter(({ shapes }) => !allTheWay && overlapArea(box, boundsOfShapes(scene, shapes)) > 0);
  const indexes = (overlapping.length > 0 ? overlapping : beyond).map((copy) => last(copy.address));
  if (indexes.length === 0) return { edits: [] };
  const [nearest, furthest] = direction > 0 ? [Math.min, Math.max] : [Math.max, Math.min];
  const past = (overlapping.length > 0 ? nearest : furthest)(...indexes);
  const first = direction > 0 ? past - sorted.length + 1 : past;
  const moves = sorted.map((selected, index) => ({
    move: pathOf(selected.address),
    to: pathOf(sibling(address, first + index)),
  }));
  return {
    edits: direction > 0 ? moves.reverse() : moves,
    selection: sorted.map((selected, index) => ({ ...selected, address: sibling(address, first + index) })),
  };
}

/** Puts the selected entries into a new group, which takes the place of the topmost of them. */
export function groupEntries(selection: Selection): EditStep {
  const sorted = inOrder(selection);
  const { address } = sorted.at(-1) as SelectedEntry;
  const groupAfter = (moves: number): Address => sibling(address, last(address) + 1 - moves);
  const moves = sorted.map((selected, index) => ({
    move: pathOf(sibling(address, last(selected.address) - index)),
    to: pathOf([...groupAfter(index + 1), index]),
  }));
  const group = groupAfter(sorted.length);
  return { edits: intoNewGroup(pathOf(groupAfter(0)), {}, moves, pathOf(group)), selection: selectionFrom(group, 1) };
}

export function ungroupEntries(scene: Scene, selected: SelectedEntry): EditStep {
  const { entry, address } = copyOf(scene, selected);
  if (!('group' in entry)) return { edits: [] };
  const inner: readonly LabelledEntry[] = entry.group;
  const freed = copyMaps(entry).flatMap((map) =>
    inner.map((each) => ({
      ...transformedWithCopies(each, chain(groupMap(entry), map)),
      part: each.part ?? entry.part,
      lock: entry.lock || each.lock,
    })),
  );
  const after = (index: number): Address => sibling(address, last(address) + 1 + index);
  const edits = freed.flatMap((value, index): YamlEdit[] => {
    const to = pathOf(after(index));
    if (index >= inner.length) return [{ insert: to, value }];
    return [{ move: pathOf([...address, 0]), to }, ...differences(to, inner[index], value)];
  });
  // Unlike `remove`, this leaves the group's comments in the file.
  const dissolve = { set: pathOf(address), value: undefined };
  return { edits: [...edits, dissolve], selection: selectionFrom(address, freed.length) };
}

/** Groups several entries, or takes one group apart. */
export function regrouped(scene: Scene, selection: Selection): EditStep {
  return selection.length > 1 ? groupEntries(selection) : ungroupEntries(scene, selection[0] as SelectedEntry);
}

/** Each copy becomes an entry of its own, which may then take another colour or place. */
export function separateCopies(scene: Scene, selected: SelectedEntry): EditStep {
  const { entry, address, index } = copyOf(scene, selected);
  const [first, ...others] = copyMaps(entry).map((map) => transformedEntry(withoutCopies(entry), map));
  const inserts = others.map((value, at) => ({ insert: pathOf(sibling(address, last(address) + 1 + at)), value }));
  return {
    edits: [...differences(pathOf(address), entry, first), ...inserts],
    selection: selectionFrom(sibling(address, last(address) + (index % (others.length + 1))), 1),
  };
}

export const COPYING = ['mirror', 'repeat', 'ring'] as const;
type Copying = (typeof COPYING)[number];

export function hasCopies(scene: Scene, selection: Selection, kind: Copying): boolean {
  return selection
    .map((selected) => copyOf(scene, selected).entry[kind])
    .every((how) => how !== undefined && how !== false);
}

/** Turns a mirror, row or ring on or off. A new one is placed so that its copies can be seen at once. */
export function withCopies(scene: Scene, selection: Selection, kind: Copying, on: boolean): EditStep {
  return rewriteEntries(scene, selection, ({ entry, outer }) => {
    if (!on) return { ...entry, [kind]: undefined };
    const box = boundsOfShapes(sceneOf([withoutCopies(entry)]));
    const [x, y] = centreOf(box);
    const middle = apply(inverse(outer), [MIDDLE, MIDDLE]);
    if (kind === 'repeat')
      return { ...entry, repeat: { count: 3, dx: round((x > middle[0] ? -1 : 1) * (box.width + GAP), 1) } };
    if (kind === 'ring') {
      const radius = Math.max(box.width, box.height) + GAP;
      return { ...entry, ring: { count: 6, x: round(x), y: round(y > middle[1] ? y - radius : y + radius) } };
    }
    // A shape that lies on the mirror line would be hidden under its reflection, so it is moved aside.
    const isOnLine = selection.length === 1 && Math.abs(x - middle[0]) < box.width / 4;
    const aside = translation(isOnLine ? middle[0] - x - grow(box, GAP).width / 2 : 0, 0);
    return { ...transformedEntry(entry, aside), mirror: mirrorAt(round(middle[0])) };
  });
}

export function applyMend(scene: Scene, { recolour, remove, add }: Mend): EditStep {
  const origins = scene.picture.map(({ origin }) => origin);
  const entryAt = (origin: Origin): SelectedEntry => entryOfShape(scene, origins.indexOf(origin));
  const colours = [...recolour].flatMap(([origin, colour]) => recoloured(scene, [entryAt(origin)], colour).edits);
  return {
    edits: [...colours, ...addEntries(scene, add).edits, ...removeEntries(scene, remove.map(entryAt)).edits],
    selection: [],
  };
}
