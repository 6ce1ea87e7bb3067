import {
  apply,
  type Box,
  centreOf,
  chain,
  cornersOf,
  grow,
  inverse,
  type Point,
  round,
  translation,
} from '../../../../engine/core/geometry.ts';
import type { LabelledEntry } from '../../deck/readers/yaml/card-schema.ts';
import { mirrorLine } from '../../picture/expand.ts';
import type { Polygon } from '../../picture/figure.ts';
import { CANVAS, type Shape } from '../../picture/picture.ts';
import { type EditStep, rewriteEntries, transformed } from './actions.ts';
import { mirrorAt, ownFigure } from './entry.ts';
import {
  boundsOfShapes,
  type Copy,
  copyOf,
  type Scene,
  type SelectedEntry,
  type Selection,
  selectedShapes,
  selectionBounds,
  siblingCopies,
} from './scene.ts';

/** The distance between a mirror line's handle and the edge of the card. */
const RIM = 4;

export interface Handle {
  readonly kind: 'resize' | 'turn' | 'corner' | 'repeat' | 'ring' | 'mirror';
  readonly at: Point;
  /** For a corner handle, the index of the triangle's corner. */
  readonly corner?: number;
}

/**
 * The box round a selection. `reach` is how near a pointer must come to grab a handle, and the box has that much margin
 * so that the handles lie clear of the shapes.
 */
export function frameOf(scene: Scene, selection: Selection, reach: number): Box {
  return grow(selectionBounds(scene, selection), reach);
}

export function handlesOf(scene: Scene, selection: Selection, reach: number): Handle[] {
  const [selected, other] = selection;
  if (!selected) return [];
  const frame = frameOf(scene, selection, reach);
  const handles: Handle[] = cornersOf(frame).map((at) => ({ kind: 'resize', at }));
  const shapes = selectedShapes(scene, selection);
  const only = shapes.length === 1 ? (scene.picture[shapes[0] as number] as Shape).figure.kind : undefined;
  const stalk = 2 * reach;
  if (only !== 'circle')
    handles.push({
      kind: 'turn',
      at: [centreOf(frame)[0], frame.y < stalk ? frame.y + frame.height + stalk : frame.y - stalk],
    });
  if (other) return handles;

  const { entry, own, outer } = copyOf(scene, selected);
  if (only === 'triangle' && !('group' in entry))
    handles.push(
      ...cornersIn(entry).map((at, corner): Handle => ({ kind: 'corner', at: apply(chain(own, outer), at), corner })),
    );
  const { repeat, ring } = entry;
  const line = mirrorLine(entry);
  if (repeat && repeat.count > 1) {
    const end = siblingCopies(scene, selected)[repeat.count - 1] as Copy;
    handles.push({ kind: 'repeat', at: centreOf(boundsOfShapes(scene, end.shapes)) });
  }
  if (ring) handles.push({ kind: 'ring', at: apply(outer, [ring.x, ring.y]) });
  if (line !== undefined) {
    // The handle goes at the end of the line that is further from the shape's own handles.
    const [x, y] = centreOf(frame);
    const away: Point = [x, y < CANVAS / 2 ? CANVAS - RIM : RIM];
    handles.push({ kind: 'mirror', at: apply(outer, [line, apply(inverse(outer), away)[1]]) });
  }
  return handles;
}

function cornersIn(entry: LabelledEntry): readonly Point[] {
  return 'points' in entry ? entry.points : (ownFigure(entry) as Polygon).corners;
}

/** Rewrites a triangle as three corner points, so that each corner can be moved alone. */
export function withCorners(entry: LabelledEntry): LabelledEntry {
  if ('points' in entry || 'group' in entry) return entry;
  const { x, y, size, height, rotate, ...rest } = entry;
  return { ...rest, points: cornersIn(entry).map(([across, down]) => [round(across), round(down)]) };
}

/** Moves a handle to `to`, and with it a triangle's corner, the end of a row, the centre of a ring or a mirror line. */
export function moveHandle(
  scene: Scene,
  selected: SelectedEntry,
  { kind, at, corner = 0 }: Handle,
  to: Point,
): EditStep {
  if (kind === 'ring')
    return transformed(scene, [{ ...selected, whole: true }], translation(to[0] - at[0], to[1] - at[1]));
  return rewriteEntries(scene, [selected], ({ entry, own, outer }) => {
    const local = (point: Point): Point => apply(inverse(kind === 'corner' ? chain(own, outer) : outer), point);
    const [x, y] = local(to);
    if (kind === 'mirror') return { ...entry, mirror: mirrorAt(round(x)) };
    if (kind === 'repeat' && entry.repeat) {
      const { count, dx = 0, dy = 0 } = entry.repeat;
      const [fromX, fromY] = local(at);
      const step = (old: number, by: number): number | undefined => round(old + by / (count - 1)) || undefined;
      return { ...entry, repeat: { count, dx: step(dx, x - fromX), dy: step(dy, y - fromY) } };
    }
    const triangle = withCorners(entry);
    return 'points' in triangle ? { ...triangle, points: triangle.points.with(corner, [round(x), round(y)]) } : entry;
  });
}
