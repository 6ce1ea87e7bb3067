import { type Box, boundsOfBoxes, chain, IDENTITY, type Matrix } from '../../../../engine/core/geometry.ts';
import { range } from '../../../../engine/core/list.ts';
import type { KeyPath } from '../../../../engine/deck/source.ts';
import { editedData, type YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import type { LabelledEntry } from '../../deck/readers/yaml/card-schema.ts';
import { copySteps, expand, groupMap } from '../../picture/expand.ts';
import { figureBounds } from '../../picture/figure.ts';
import type { Origin, Picture, Shape } from '../../picture/picture.ts';

/** An entry's index, after those of the groups that it lies in. */
export type Address = readonly number[];

/** One place where an entry shows. A mirrored eye has two. */
export interface Copy {
  readonly address: Address;
  readonly entry: LabelledEntry;
  /** Among all the copies of its entry. */
  readonly index: number;
  /** From the entry as it is written to this copy, within its group. */
  readonly own: Matrix;
  /** From its group to the canvas. */
  readonly outer: Matrix;
  /** Indexes into the picture. */
  readonly shapes: readonly number[];
}

/** A card's picture, with the way back from each shape to the entry that makes it. */
export interface Scene {
  readonly entries: readonly LabelledEntry[];
  readonly picture: Picture;
  /** A group comes after what is in it. */
  readonly copies: readonly Copy[];
}

/** An entry, held by one of its copies, which the others follow. Held `whole`, they all move as one. */
export interface Held {
  readonly address: Address;
  readonly copy: number;
  readonly whole?: boolean;
}

/** Entries of one list. */
export type Selection = readonly Held[];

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

/** The entries that are no groups, each with the label and the lock that hold for it. */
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

/** In painting order. */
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

export function copyOf(scene: Scene, { address, copy }: Held): Copy {
  const copies = copiesAt(scene, address);
  return (copies[copy] ?? copies[0]) as Copy;
}

/** The copy that is held, and those that its entry's own mirror, row and ring make beside it. */
export function familyOf(scene: Scene, held: Held): Copy[] {
  const { outer } = copyOf(scene, held);
  return copiesAt(scene, held.address).filter((copy) => copy.outer === outer);
}

export function asHeld({ address, index }: Copy): Held {
  return { address, copy: index };
}

/** The copies that a shape is part of, from the outermost group down to the shape itself. */
export function copiesWith({ copies }: Scene, shape: number): Copy[] {
  return copies.filter(({ shapes }) => shapes.includes(shape)).reverse();
}

/** The entry that makes a shape, held by that copy. */
export function makerOf(scene: Scene, shape: number): Held {
  return asHeld(copiesWith(scene, shape).at(-1) as Copy);
}

export function heldShapes(scene: Scene, selection: Selection): number[] {
  return selection
    .flatMap((held) => (held.whole ? familyOf(scene, held) : copyOf(scene, held)))
    .flatMap(({ shapes }) => shapes);
}

/** Those that are held, and all that follow them. */
export function linkedShapes(scene: Scene, selection: Selection): number[] {
  return selection.flatMap(({ address }) => copiesAt(scene, address)).flatMap(({ shapes }) => shapes);
}

export function boundsOfShapes({ picture }: Scene, shapes: readonly number[] = range(picture.length)): Box {
  return boundsOfBoxes(shapes.map((index) => figureBounds((picture[index] as Shape).figure)));
}

export function heldBounds(scene: Scene, selection: Selection): Box {
  return boundsOfShapes(scene, heldShapes(scene, selection));
}

/** What is left of a selection after an undo, or a change by another program. */
export function surviving(scene: Scene, selection: Selection): Selection {
  return selection.filter(({ address }) => copiesAt(scene, address).length > 0);
}

export function everything({ entries }: Scene): Selection {
  return entries.map((_, index) => ({ address: [index], copy: 0, whole: true }));
}

/** With one more entry, or without it. A second copy of an entry that is held makes it held whole. */
export function toggled(selection: Selection, held: Held): Selection {
  const { address } = held;
  const siblings = selection.filter((each) => areSiblings(each.address, address));
  const old = siblings.find((each) => isSame(each.address, address));
  const others = siblings.filter((each) => each !== old);
  if (!old) return [...others, held];
  return old.whole || old.copy === held.copy ? others : [...others, { ...old, whole: true }];
}
