import { type Box, boundsOfBoxes, chain, IDENTITY, type Matrix } from '../../../../engine/core/geometry.ts';
import { range } from '../../../../engine/core/list.ts';
import type { KeyPath } from '../../../../engine/deck/source.ts';
import { editedData, type YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import type { LabelledEntry } from '../../deck/readers/yaml/card-schema.ts';
import { copySteps, expand, groupMap } from '../../picture/expand.ts';
import { figureBounds } from '../../picture/figure.ts';
import type { Origin, Picture, Shape } from '../../picture/picture.ts';

/** Where an entry is in the file: the indexes of the groups that it lies in, outermost first, and then its own. */
export type Address = readonly number[];

/** One occurrence of an entry in the picture. A mirrored eye, for example, has two. */
export interface Copy {
  readonly address: Address;
  readonly entry: LabelledEntry;
  /** The index of this copy among all the copies of its entry. */
  readonly index: number;
  /** Maps the entry as it is written to this copy, in the coordinates of its group. */
  readonly own: Matrix;
  /** Maps the coordinates of its group to those of the canvas. */
  readonly outer: Matrix;
  /** The indexes in the picture of the shapes that this copy makes. */
  readonly shapes: readonly number[];
}

/** A card's picture, with the way back from each shape to the entry that makes it. */
export interface Scene {
  readonly entries: readonly LabelledEntry[];
  readonly picture: Picture;
  /** The copies of all entries. A group is listed after its contents. */
  readonly copies: readonly Copy[];
}

/**
 * A selected entry, and which of its copies the user picked. A change applies to that copy, and the others follow by
 * their mirror, row or ring. With `whole`, all the copies move as one rigid thing.
 */
export interface SelectedEntry {
  readonly address: Address;
  readonly copy: number;
  readonly whole?: boolean;
}

/** The selected entries, which are always siblings in one list. */
export type Selection = readonly SelectedEntry[];

/** The scene that some edits would leave, with no file written. */
export function sceneAfter({ entries }: Scene, edits: readonly YamlEdit[]): Scene {
  return sceneOf(edits.reduce(editedData, { shapes: entries }).shapes);
}

export function sceneOf(entries: readonly LabelledEntry[]): Scene {
  const origins = leavesOf(entries).map(({ part, lock }): Origin => ({ part, lock }));
  const copies: Copy[] = [];
  const seen = new Map<string, number>();
  let shapes = 0;
  const visit = (list: readonly LabelledEntry[], within: Address, outer: Matrix): void =>
    list.forEach((entry, at) => {
      const address = [...within, at];
      for (const own of copyMaps(entry)) {
        const first = shapes;
        if ('group' in entry) visit(entry.group, address, chain(groupMap(entry), own, outer));
        else shapes++;
        const index = seen.get(address.join()) ?? 0;
        seen.set(address.join(), index + 1);
        copies.push({ address, entry, index, own, outer, shapes: range(shapes - first).map((each) => first + each) });
      }
    });
  visit(entries, [], IDENTITY);
  return { entries, picture: expand(entries, () => origins.shift() as Origin), copies };
}

interface Leaf {
  readonly address: Address;
  readonly part?: string;
  readonly lock: boolean;
}

/** All entries that are not groups, each with its label and lock, which it may inherit from a group. */
export function leavesOf(entries: readonly LabelledEntry[], group: Leaf = { address: [], lock: false }): Leaf[] {
  return entries.flatMap((entry, index) => {
    const leaf = {
      address: [...group.address, index],
      part: entry.part ?? group.part,
      lock: group.lock || entry.lock === true,
    };
    return 'group' in entry ? leavesOf(entry.group, leaf) : leaf;
  });
}

/** The transform of each copy that an entry's row, ring and mirror make, in painting order. */
export function copyMaps(entry: LabelledEntry): Matrix[] {
  return copySteps(entry).reduce(
    (maps: Matrix[], step) => maps.concat(step.flatMap((next) => maps.map((map) => chain(map, next)))),
    [IDENTITY],
  );
}

export function pathOf(address: Address): KeyPath {
  return address.flatMap((index, depth) => [depth === 0 ? 'shapes' : 'group', index]);
}

export function isWithin(address: Address, group: Address): boolean {
  return group.every((index, depth) => address[depth] === index);
}

export function isSame(a: Address, b: Address): boolean {
  return a.length === b.length && isWithin(a, b);
}

export function areSiblings(a: Address, b: Address): boolean {
  return isSame(a.slice(0, -1), b.slice(0, -1));
}

function copiesAt({ copies }: Scene, address: Address): Copy[] {
  return copies.filter((copy) => isSame(copy.address, address));
}

export function copyOf(scene: Scene, { address, copy }: SelectedEntry): Copy {
  const copies = copiesAt(scene, address);
  return (copies[copy] ?? copies[0]) as Copy;
}

/** The selected copy, and the others that its entry's own mirror, row and ring make in the same copy of its group. */
export function siblingCopies(scene: Scene, selected: SelectedEntry): Copy[] {
  const { outer } = copyOf(scene, selected);
  return copiesAt(scene, selected.address).filter((copy) => copy.outer === outer);
}

export function selectionOfCopy({ address, index }: Copy): SelectedEntry {
  return { address, copy: index };
}

/** The copies that a shape is part of, from the outermost group down to the shape itself. */
export function copiesWith({ copies }: Scene, shape: number): Copy[] {
  return copies.filter(({ shapes }) => shapes.includes(shape)).reverse();
}

/** Selects the entry that makes a shape, by the copy that is that shape. */
export function entryOfShape(scene: Scene, shape: number): SelectedEntry {
  return selectionOfCopy(copiesWith(scene, shape).at(-1) as Copy);
}

export function selectedShapes(scene: Scene, selection: Selection): number[] {
  return selection
    .flatMap((selected) => (selected.whole ? siblingCopies(scene, selected) : copyOf(scene, selected)))
    .flatMap(({ shapes }) => shapes);
}

/** The shapes of every copy of the selected entries, all of which change when the entries do. */
export function linkedShapes(scene: Scene, selection: Selection): number[] {
  return selection.flatMap(({ address }) => copiesAt(scene, address)).flatMap(({ shapes }) => shapes);
}

export function boundsOfShapes({ picture }: Scene, shapes: readonly number[] = range(picture.length)): Box {
  return boundsOfBoxes(shapes.map((index) => figureBounds((picture[index] as Shape).figure)));
}

export function selectionBounds(scene: Scene, selection: Selection): Box {
  return boundsOfShapes(scene, selectedShapes(scene, selection));
}

export function selectAll({ entries }: Scene): Selection {
  return entries.map((_, index) => ({ address: [index], copy: 0, whole: true }));
}

/**
 * Adds an entry to the selection, or takes it out if it is there already. Picking a second copy of a selected entry
 * selects the entry `whole`.
 */
export function toggled(selection: Selection, selected: SelectedEntry): Selection {
  const { address } = selected;
  const siblings = selection.filter((each) => areSiblings(each.address, address));
  const old = siblings.find((each) => isSame(each.address, address));
  const others = siblings.filter((each) => each !== old);
  if (!old) return [...others, selected];
  return old.whole || old.copy === selected.copy ? others : [...others, { ...old, whole: true }];
}
