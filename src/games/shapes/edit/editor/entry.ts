import {
  apply,
  averageScale,
  chain,
  determinant,
  heading,
  type Matrix,
  type Point,
  reflection,
  round,
} from '../../../../engine/core/geometry.ts';
import type { KeyPath } from '../../../../engine/deck/source.ts';
import { isMap } from '../../../../engine/formats/fields.ts';
import type { YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import type { LabelledEntry } from '../../deck/readers/yaml/card-schema.ts';
import { expand, mirrorLine } from '../../picture/expand.ts';
import type { Figure } from '../../picture/figure.ts';
import { CANVAS, type Shape } from '../../picture/picture.ts';

const TOLERANCE = 1e-7;
/** The least size or scale, so that rounding never makes one zero. */
const LEAST_SIZE = 0.01;

/** A number as it will be written. One that has not changed keeps all its digits. */
function tidy(value: number, old: number, places = 2): number {
  return Math.abs(value - old) < TOLERANCE ? old : round(value, places);
}

/** Like `tidy`, for a key that is left out of the file when it has its default value. */
function tidyOptional(usual: number, value: number, old: number | undefined, places = 2): number | undefined {
  const written = tidy(value, old ?? usual, places);
  return written === usual && old !== usual ? undefined : written;
}

/** A mirror line as it is written: `true` is the middle of the card. */
export function mirrorAt(x: number): true | number {
  return x === CANVAS / 2 ? true : x;
}

export function withoutCopies(entry: LabelledEntry): LabelledEntry {
  return { ...entry, repeat: undefined, ring: undefined, mirror: undefined };
}

/** The figure of an entry that is not a group, without its copies or the transforms of its groups. */
export function ownFigure(entry: LabelledEntry): Figure {
  return (expand([withoutCopies(entry)], () => ({ lock: false }))[0] as Shape).figure;
}

/** The entry moved, turned, resized or reflected. Its mirror line, ring and step stay where they are. */
export function transformedEntry(entry: LabelledEntry, map: Matrix): LabelledEntry {
  const place = ([x, y]: Point): Point => {
    const to = apply(map, [x, y]);
    return [tidy(to[0], x), tidy(to[1], y)];
  };
  if ('points' in entry) return { ...entry, points: entry.points.map(place) };
  const flips = determinant(map) < 0;
  const [cos, sin] = flips ? chain(reflection(0), map) : map;
  const degrees = heading([0, 0], [cos, sin]) + (flips ? -1 : 1) * (entry.rotate ?? 0);
  const isTurned =
    Math.abs(degrees - (entry.rotate ?? 0)) > TOLERANCE && !('shape' in entry && entry.shape === 'circle');
  const withinHalfTurn = degrees - 360 * Math.ceil(round(degrees) / 360 - 0.5);
  const rotate = isTurned ? tidyOptional(0, withinHalfTurn, entry.rotate) : entry.rotate;
  const sized = (old: number, places = 2): number =>
    Math.max(Math.min(old, LEAST_SIZE), tidy(old * averageScale(map), old, places));
  const [x, y] = place([entry.x ?? 0, entry.y ?? 0]);
  if (!('group' in entry))
    return { ...entry, x, y, size: sized(entry.size), height: entry.height && sized(entry.height), rotate };
  return {
    ...entry,
    group: flips ? entry.group.map((each) => transformedWithCopies(each, reflection(0))) : entry.group,
    x: tidyOptional(0, x, entry.x),
    y: tidyOptional(0, y, entry.y),
    scale: tidyOptional(1, sized(entry.scale ?? 1, 4), entry.scale, 4),
    rotate,
  };
}

/** Like `transformedEntry`, but moves the entry and all its copies as one rigid thing. */
export function transformedWithCopies(entry: LabelledEntry, map: Matrix): LabelledEntry {
  const { repeat, ring } = entry;
  const line = mirrorLine(entry);
  // A mirror line is always vertical, so the entry can only be tilted by wrapping it in a group.
  if (line !== undefined && Math.abs(map[1]) > TOLERANCE) return transformedEntry({ group: [entry] }, map);
  const [dx, dy] = apply([map[0], map[1], map[2], map[3], 0, 0], [repeat?.dx ?? 0, repeat?.dy ?? 0]);
  const [x, y] = apply(map, [ring?.x ?? 0, ring?.y ?? 0]);
  const newLine = line === undefined ? undefined : tidy(apply(map, [line, 0])[0], line);
  return {
    ...transformedEntry(entry, map),
    repeat: repeat && { ...repeat, dx: tidyOptional(0, dx, repeat.dx), dy: tidyOptional(0, dy, repeat.dy) },
    ring: ring && { ...ring, x: tidy(x, ring.x), y: tidy(y, ring.y) },
    mirror: newLine === undefined || newLine === line ? entry.mirror : mirrorAt(newLine),
  };
}

/**
 * The edits that make a group at `path`, and fill it by `moves`, after which it is at `finalPath`. It starts with a
 * placeholder, so that its list takes one line for each entry, and the entries that move in keep their comments.
 */
export function intoNewGroup(
  path: KeyPath,
  transform: object,
  moves: readonly YamlEdit[],
  finalPath = path,
): YamlEdit[] {
  return [
    { insert: path, value: { group: [{}], ...transform } },
    ...moves,
    { remove: [...finalPath, 'group', moves.length] },
  ];
}

/** Whether `next` is the new group that `transformedWithCopies` puts round a mirrored entry to tilt it. */
function isWrapped(old: object, next: object): next is { group: unknown[] } {
  const isMirrored = (entry: object): boolean => mirrorLine(entry) !== undefined;
  return 'group' in next && isMirrored(old) && !('mirror' in next);
}

/** The fewest edits that turn `old` into `next`, so that unchanged values stay as the user wrote them. */
export function differences(path: KeyPath, old: unknown, next: unknown): YamlEdit[] {
  if (old === next) return [];
  if (Array.isArray(old) && Array.isArray(next) && old.length === next.length)
    return next.flatMap((each, index) => differences([...path, index], old[index], each));
  if (!isMap(old) || !isMap(next)) return [{ set: path, value: next }];
  if (isWrapped(old, next)) {
    const { group, ...transform } = next;
    const inner = [...path, 'group', 0];
    const moved = path.with(-1, (path.at(-1) as number) + 1);
    return [...intoNewGroup(path, transform, [{ move: moved, to: inner }]), ...differences(inner, old, group[0])];
  }
  return Object.keys({ ...next, ...old }).flatMap((key) => differences([...path, key], old[key], next[key]));
}
