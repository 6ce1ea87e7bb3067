// Recognises what drawing programs add to a picture: a page background, a frame, and borders saved as separate paths.

import {
  type Box,
  between,
  boundsOf,
  boundsOfBoxes,
  cornersOf,
  distance,
  edges,
  encloses,
  grow,
  type Point,
  signedArea,
} from '../../../../../engine/core/geometry.ts';
import { cyclic } from '../../../../../engine/core/list.ts';
import { flatten } from '../../../../../engine/core/path.ts';
import { centreOfFigure, contains, type Figure, figureBounds, inradius, inset } from '../../../picture/figure.ts';
import type { ShapesSettings } from '../../settings.ts';
import { nearestColour } from './nearest-colour.ts';
import { MIXED } from './paint.ts';
import { type DrawnObject, lineage } from './walk.ts';

/** Enough for a page background, a frame, and the border of each, with some to spare. */
const MOST_BACKDROPS = 8;
/**
 * Tolerances, as shares of a box's size: `drawn` for what was placed by hand, `wavering` for a sketched line, and `exact`
 * for a program's rounding.
 */
const SLACK = { drawn: 0.03, wavering: 0.01, exact: 0.004 };
/** The sine of the smallest turn that is not just the rounding of a file's numbers. */
const LEAST_TURN = 0.02;
/** A frame in a strong colour has to span this much of the page. A smaller one may be a body with details on it. */
const LARGE_FRAME = 0.85;

/** Whether `inner` lies in `outer`. It may stick out by `slack`, which is a share of the size of `outer`. */
export function boxContains(outer: Box, inner: Box, slack = SLACK.exact): boolean {
  const { x, y, width, height } = grow(outer, slack * outer.width, slack * outer.height);
  return x <= inner.x && y <= inner.y && x + width >= inner.x + inner.width && y + height >= inner.y + inner.height;
}

export function boundsOfAll(objects: readonly DrawnObject[]): Box {
  return boundsOfBoxes(objects.map(({ bounds }) => bounds));
}

/** Removes the page's background and any frame round the whole picture. */
export function withoutBackdrop(
  objects: readonly DrawnObject[],
  page: Box,
  settings: ShapesSettings,
): readonly DrawnObject[] {
  let rest = objects;
  const isBackdrop = (object: DrawnObject | undefined): boolean => {
    if (!object?.outline || (object.fill && object !== rest[0])) return false;
    const { bounds, fill } = object;
    // LibreOffice's background stops at the page's margins, but its class identifies it.
    if (lineage(object).some(({ attributes }) => attributes.class === 'Background')) return true;
    const others = rest.filter((other) => other !== object);
    if (!isSheetOrFrame(flatten(object.outline), bounds, others)) return false;
    const match = fill && fill.colour !== MIXED ? nearestColour(fill.colour, settings) : undefined;
    const isPlain = !fill || match?.pale;
    if (!isPlain && match && match.likeness !== 'far') {
      if (Math.abs(bounds.width / bounds.height - 1) > 0.05) return boxContains(bounds, page, SLACK.drawn);
      // A square in exactly a colour of the palette counts as a shape, as long as it fits on the page.
      return boxContains(bounds, page) && !(match.likeness === 'same' && boxContains(page, bounds));
    }
    const isLarge = Math.max(bounds.width / page.width, bounds.height / page.height) >= LARGE_FRAME;
    const isFrame = (isPlain || isLarge) && others.length > 0 && boxContains(bounds, boundsOfAll(others), SLACK.drawn);
    return isFrame || boxContains(bounds, page, SLACK.drawn);
  };
  for (let count = 0; count < MOST_BACKDROPS; count++) {
    const backdrop = [rest[0], rest.at(-1)].find(isBackdrop);
    if (!backdrop) break;
    rest = rest.filter((object) => object !== backdrop);
  }
  return rest;
}

/** Whether the rings are one rectangle, or two that make a frame round all the `others`. Any other hole is a drawing. */
function isSheetOrFrame(rings: readonly Point[][], bounds: Box, others: readonly DrawnObject[]): boolean {
  if (rings.length > 2) return false;
  const [outer = [], inner] = rings.toSorted((a, b) => Math.abs(signedArea(b)) - Math.abs(signedArea(a)));
  if (!isRectangle(outer, bounds)) return false;
  if (!inner) return true;
  const opening = boundsOf(inner);
  return others.length > 0 && isRectangle(inner, opening) && boxContains(opening, boundsOfAll(others), SLACK.drawn);
}

/** Whether a ring fills its box. Its corners may be rounded and its sides may waver, but it has no notch. */
function isRectangle(ring: readonly Point[], box: Box): boolean {
  const area = signedArea(ring);
  if (Math.abs(area) <= 0.9 * box.width * box.height) return false;
  const core = grow(box, -SLACK.wavering * box.width, -SLACK.wavering * box.height);
  const points = ring.filter((point, index) => distance(point, cyclic(ring, index - 1)) > 0);
  return !points.some((point, index) => {
    const [before, after] = [cyclic(points, index - 1), cyclic(points, index + 1)];
    const inwardTurn = -Math.sign(area) * 2 * signedArea([before, point, after]);
    return (
      inwardTurn > LEAST_TURN * distance(before, point) * distance(point, after) && encloses(cornersOf(core), point)
    );
  });
}

/**
 * Whether the rings form a border along the whole edge of a figure. With `strokeWidth`, they are the path of a stroke
 * of that width. Without it, they are the outline of a stroke that was converted to a filled path.
 */
export function isBorderOf(figure: Figure, rings: readonly Point[][], bounds: Box, strokeWidth?: number): boolean {
  if (!boxContains(bounds, figureBounds(figure), 0.2)) return false;
  const radius = inradius(figure);
  const reach = Math.min(0.9 * radius, strokeWidth === undefined ? radius / 2 : strokeWidth + radius / 6);
  const [outer, inner] = [inset(figure, -reach), inset(figure, reach)];
  if (!boxContains(figureBounds(outer), bounds)) return false;
  const middle = centreOfFigure(figure);
  if (strokeWidth === undefined && rings.filter((ring) => encloses(ring, middle)).length % 2 === 1) return false;
  // The line that would close a ring is left out, since a stroke may be open.
  const middles = rings.flatMap((ring) => edges(ring).slice(0, -1)).map((edge) => between(...edge));
  return [...rings.flat(), ...middles].every((point) => contains(outer, point) && !contains(inner, point));
}
