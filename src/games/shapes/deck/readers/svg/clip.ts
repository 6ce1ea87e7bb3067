import {
  apply,
  type Box,
  between,
  boundsOf,
  boxesMeet,
  centreOf,
  cornersOf,
  encloses,
  type Matrix,
  type Point,
} from '../../../../../engine/core/geometry.ts';
import { sum } from '../../../../../engine/core/list.ts';
import { flatten, type Outline } from '../../../../../engine/core/path.ts';

/** An area, given as the closed lines that bound it. */
export type Region = readonly (readonly Point[])[];

/** What a clip, a mask or a viewport lets through: whatever lies wholly in one of `shown`, and in none of `dimmed`. */
export interface Clip {
  readonly shown: readonly Region[];
  readonly dimmed: readonly Region[];
  /** Nothing outside these boxes shows through the clip. Left out if that is not known. */
  readonly reach?: readonly Box[];
}

/** Stands for a clip that we cannot measure. Every object under it counts as cut. */
export const CUTS_ALL: Clip = { shown: [], dimmed: [] };

export function clipTo(box: Box, map: Matrix): Clip {
  const corners = cornersOf(box).map((corner) => apply(map, corner));
  return { shown: [[corners]], dimmed: [], reach: [boundsOf(corners)] };
}

export function isClippedAway(bounds: Box, clips: readonly Clip[]): boolean {
  return clips.some(({ reach }) => reach?.every((box) => !boxesMeet(box, bounds)));
}

/**
 * A shape is shrunk by this share before the test, so that one that only touches a clip's edge does not count as cut.
 */
const GRAZE = 0.02;

export function isCut(outline: Outline, clips: readonly Clip[], charge: (steps: number) => void): boolean {
  if (clips.length === 0) return false;
  return flatten(outline, 4).some((whole) => {
    const centre = centreOf(boundsOf(whole));
    const ring = whole.map((point) => between(point, centre, GRAZE));
    const staysOnSide = (region: Region, side: 'inside' | 'outside'): boolean => {
      charge(2 * ring.length * sum(region, (edge) => edge.length + 1));
      const sideOf = (point: Point): string =>
        region.filter((edge) => encloses(edge, point)).length % 2 === 1 ? 'inside' : 'outside';
      return ring.every((point) => sideOf(point) === side) && !region.flat().some((point) => encloses(ring, point));
    };
    return !clips.every(
      ({ shown, dimmed }) =>
        shown.some((region) => staysOnSide(region, 'inside')) &&
        dimmed.every((region) => staysOnSide(region, 'outside')),
    );
  });
}
