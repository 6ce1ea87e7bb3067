import { type Box, boundsOf, cornersOf, overlapArea } from '../../../engine/core/geometry.ts';
import { sum } from '../../../engine/core/list.ts';
import { estimate } from './bands.ts';
import { areaOf, contains, encloses, type Figure, inset, mayMeet } from './figure.ts';
import { countRuns, coveredStretches, joined, type Stretch } from './outline.ts';
import { visiblePieces } from './pieces.ts';

/**
 * Visibility is measured this far inside a shape's outline. So a neighbour that only touches, give or take
 * the rounding of its coordinates, covers nothing, while one that lies flush on top covers the shared edge.
 */
export const TOUCH = 0.02;

const LEAST_OUTLINE = 1 / 2;
const LEAST_AREA = 1 / 10;
const LEAST_CORNERS = 3;
const COUNTABLE_PIECE = 1 / 5;
/** A share that is exactly on a limit must not fall either side of it by rounding. */
const SLACK = 1e-3;
/** A shape that an estimate puts this near a limit is measured exactly. */
const MARGIN = 0.01;
/** A rough estimate settles nine shapes in ten, and a fine one most of the others. */
const BANDS = { buried: [8, 128], split: [32, 128] };

export interface Bounded {
  readonly figure: Figure;
  readonly bounds: Box;
}

export type CoverFault =
  | { readonly code: 'hidden'; readonly measure: 'outline' | 'area'; readonly share: number }
  | { readonly code: 'square-corners'; readonly corners: number }
  | { readonly code: 'split'; readonly pieces: number };

interface Cover extends Bounded {
  readonly stretches: readonly Stretch[];
}

/** What keeps a player from counting `shape` exactly once, under the shapes painted after it. */
export function coverFaults(shape: Bounded, later: readonly Bounded[]): CoverFault[] {
  // A shape that only touches this one, or lies wholly on another cover, hides nothing more.
  const reaching = later.filter((cover) => mayMeet(shape.figure, cover.figure, -TOUCH / 2));
  if (reaching.length === 0) return [];
  const figure = inset(shape.figure, TOUCH);
  const outermost = reaching.filter(
    (cover) =>
      !reaching.some((other) => other.bounds.width > cover.bounds.width && encloses(other.figure, cover.figure)),
  );
  const covers: Cover[] = outermost.map((cover) => ({
    figure: cover.figure,
    bounds: cover.bounds,
    stretches: coveredStretches(figure, cover.figure),
  }));

  const outline = 1 - sum(joined(covers.flatMap((cover) => cover.stretches)), (stretch) => stretch[1] - stretch[0]);
  if (outline < LEAST_OUTLINE - SLACK) return [{ code: 'hidden', measure: 'outline', share: Math.max(0, outline) }];

  const above = covers.map((cover) => cover.figure);
  if (mayBeBuried(shape, covers)) {
    // The whole shape is measured here: what shows may be a thin rim, of which the inset would take a good part.
    const share = sum(visiblePieces(shape.figure, above), (piece) => piece);
    if (share < LEAST_AREA - SLACK) return [{ code: 'hidden', measure: 'area', share }];
  }

  const faults: CoverFault[] = [];
  if (mayBeSplit(shape, covers) && mayShowTwoPieces(figure, above)) {
    const countable = visiblePieces(figure, above).filter((piece) => piece >= COUNTABLE_PIECE - SLACK).length;
    if (countable > 1) faults.push({ code: 'split', pieces: countable });
  }
  if (figure.kind === 'square') {
    const corners = figure.corners.filter((corner) => !covers.some((cover) => contains(cover.figure, corner))).length;
    if (corners < LEAST_CORNERS) faults.push({ code: 'square-corners', corners });
  }
  return faults;
}

// Clipping polygons is slow, so cheap bounds clear most shapes first. None ever clears a faulty one.

function mayBeBuried(shape: Bounded, covers: readonly Cover[]): boolean {
  const atMost = sum(covers, (cover) => Math.min(areaOf(cover.figure), overlapArea(shape.bounds, cover.bounds)));
  if (atMost < (1 - LEAST_AREA - 0.05) * areaOf(shape.figure)) return false;
  const above = covers.map((cover) => cover.figure);
  return BANDS.buried.every((bands) => estimate(shape.figure, above, bands).shown < LEAST_AREA + MARGIN);
}

function mayShowTwoPieces(figure: Figure, covers: readonly Figure[]): boolean {
  return BANDS.split.every((bands) => estimate(figure, covers, bands).rest > COUNTABLE_PIECE - MARGIN);
}

/** To cut a piece off, a cluster of covers must cross the outline twice, or close a ring round that piece. */
function mayBeSplit(shape: Bounded, covers: readonly Cover[]): boolean {
  return clustersOf(covers).some(({ members, links }) => {
    if (countRuns(members.flatMap((cover) => cover.stretches)) > 1) return true;
    if (links < members.length) return false;
    const extent = boundsOf(members.flatMap((cover) => cornersOf(cover.bounds)));
    return overlapArea(extent, shape.bounds) > COUNTABLE_PIECE * areaOf(shape.figure);
  });
}

/** Covers that hang together, and how many pairs of them meet. With fewer links than members there is no ring. */
function clustersOf(covers: readonly Cover[]): { members: Cover[]; links: number }[] {
  const loose = new Set(covers);
  const clusters: { members: Cover[]; links: number }[] = [];
  for (const first of loose) {
    const members = [first];
    let ends = 0;
    loose.delete(first);
    for (const member of members) {
      const neighbours = covers.filter((other) => other !== member && meet(member, other));
      ends += neighbours.length;
      members.push(...neighbours.filter((other) => loose.delete(other)));
    }
    clusters.push({ members, links: ends / 2 });
  }
  return clusters;
}

function meet({ bounds: a, figure: first }: Cover, { bounds: b, figure: second }: Cover): boolean {
  const near =
    a.x <= b.x + b.width + TOUCH &&
    b.x <= a.x + a.width + TOUCH &&
    a.y <= b.y + b.height + TOUCH &&
    b.y <= a.y + a.height + TOUCH;
  return near && mayMeet(first, second, TOUCH);
}
