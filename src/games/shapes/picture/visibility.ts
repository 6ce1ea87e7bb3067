import { type Box, overlapArea } from '../../../engine/core/geometry.ts';
import { sum } from '../../../engine/core/list.ts';
import { mostBesideOnePiece } from './bands.ts';
import { areaOf, containsWhole, type Figure, figureBounds, inradius, inset } from './figure.ts';
import { coveredStretches, mergeStretches, type Stretch } from './outline.ts';
import { visiblePieces } from './pieces.ts';
import { countVisibleCorners, grown, HALF_LINE, hasSpot, hasSpotAtEdge, WHITE_LINE } from './white-line.ts';

/**
 * Visibility is measured this far inside an outline. So a neighbour that only touches, give or take
 * the rounding of its coordinates, covers nothing, while one that lies flush on top covers the shared edge.
 */
export const TOUCH = 0.02;

const LEAST_OUTLINE = 1 / 2;
/** The white line takes up to a tenth from a small shape that is half covered. */
const LEAST_COLOURED_EDGE = 2 / 5;
const LEAST_AREA = 1 / 10;
const THIN = 2 * WHITE_LINE;
const LEAST_CORNERS = 3;
const COUNTABLE_PIECE = 1 / 5;
/** A tolerance, so that rounding cannot push a share that is exactly on a limit past it. */
const SLACK = 1e-3;
/** If an estimate comes this close to a limit, the shape is measured exactly. */
const MARGIN = 0.01;
/**
 * The numbers of bands for a rough and a fine estimate. The rough one decides nine shapes in ten, and the fine one most
 * others.
 */
const BANDS = [32, 128];

export interface Bounded {
  readonly figure: Figure;
  readonly bounds: Box;
}

export type CoverFault =
  | { readonly code: 'hidden'; readonly measure: 'outline' | 'area' | 'ink'; readonly share: number }
  | { readonly code: 'thin' }
  | { readonly code: 'square-corners'; readonly corners: number }
  | { readonly code: 'split'; readonly pieces: number };

/**
 * A later shape, enlarged by its white line but with sharp corners. `stretches` are the parts that it covers of the
 * edge of the coloured area below it.
 */
interface Cover extends Bounded {
  readonly stretches: readonly Stretch[];
}

/** The faults that keep a player from counting `shape` exactly once, given the later shapes that overlap it. */
export function coverFaults(shape: Bounded, reaching: readonly Bounded[]): CoverFault[] {
  // A shape that lies wholly on another cover hides nothing more.
  const above: Figure[] = [];
  for (const { figure, bounds } of reaching)
    if (!reaching.some((other) => other.bounds.width > bounds.width && containsWhole(other.figure, figure)))
      above.push(figure);

  const radius = inradius(shape.figure);
  // A shape this tiny is already reported as too small, whatever lies on it.
  if (radius <= WHITE_LINE) return [];
  const coloured = inset(shape.figure, HALF_LINE + TOUCH);
  const covers = above.map((cover): Cover => {
    const figure = inset(cover, -HALF_LINE);
    return { figure, bounds: figureBounds(figure), stretches: coveredStretches(coloured, figure) };
  });
  const visibleEdge = uncoveredShare(covers.map(({ stretches }) => stretches));
  // Wherever the edge of the coloured area shows, so does the outline beside it. So the outline itself is measured only
  // when too little of that edge shows.
  if (visibleEdge * (1 - (HALF_LINE + TOUCH) / radius) < LEAST_OUTLINE) {
    const bare = inset(shape.figure, TOUCH);
    const share = uncoveredShare(above.map((cover) => coveredStretches(bare, cover)));
    if (share < LEAST_OUTLINE - SLACK) return [{ code: 'hidden', measure: 'outline', share }];
  }

  const colouredPieces = (): number[] =>
    visiblePieces(
      coloured,
      above.map((cover) => grown(cover, HALF_LINE)),
    );

  // Most shapes show one spot that is both wide enough and large enough, which saves the slower checks below.
  const hasLargeSpot = hasSpotAtEdge(
    shape.figure,
    above,
    Math.max(THIN, 2 * Math.sqrt((LEAST_AREA * areaOf(shape.figure)) / Math.PI)),
  );
  const showsTooLittle =
    !hasLargeSpot &&
    mayShowTooLittle(coloured, shape.bounds, covers) &&
    sum(colouredPieces(), (piece) => piece) < LEAST_AREA - SLACK;
  if (showsTooLittle) {
    const share = sum(visiblePieces(shape.figure, above), (piece) => piece);
    if (share < LEAST_AREA - SLACK) return [{ code: 'hidden', measure: 'area', share }];
  }
  const isNarrow = !hasLargeSpot && !hasSpot(shape.figure, above, THIN);
  if (isNarrow && !hasSpot(shape.figure, above, WHITE_LINE)) return [{ code: 'hidden', measure: 'ink', share: 0 }];

  const faults: CoverFault[] = [];
  if (showsTooLittle || isNarrow || visibleEdge < LEAST_COLOURED_EDGE) faults.push({ code: 'thin' });
  if (mayShowTwoPieces(coloured, covers)) {
    const countable = colouredPieces().filter((piece) => piece >= COUNTABLE_PIECE - SLACK).length;
    if (countable > 1) faults.push({ code: 'split', pieces: countable });
  }
  if (coloured.kind === 'square' && visibleEdge < 1) {
    const corners = countVisibleCorners(coloured, above);
    if (corners < LEAST_CORNERS) faults.push({ code: 'square-corners', corners });
  }
  return faults;
}

/** The share of an outline outside the stretches of all its covers. */
function uncoveredShare(ofCovers: readonly (readonly Stretch[])[]): number {
  const stretches = ([] as Stretch[]).concat(...ofCovers);
  return stretches.length === 0
    ? 1
    : Math.max(0, 1 - sum(mergeStretches(stretches), (stretch) => stretch[1] - stretch[0]));
}

// Clipping polygons is slow, so these quick estimates first rule out most shapes.

function mayShowTooLittle(coloured: Figure, bounds: Box, covers: readonly Cover[]): boolean {
  const atMost = sum(covers, (cover) => Math.min(areaOf(cover.figure), overlapArea(bounds, cover.bounds)));
  return atMost >= (1 - LEAST_AREA - 0.05) * areaOf(coloured);
}

/** To cut a piece off, covers must cross the outline twice, or close a ring round that piece, which takes three. */
function mayShowTwoPieces(coloured: Figure, covers: readonly Cover[]): boolean {
  if (covers.length < 3 && sum(covers, ({ stretches }) => stretches.length) < 2) return false;
  const above = covers.map((cover) => cover.figure);
  return BANDS.every((bands) => mostBesideOnePiece(coloured, above, bands) > COUNTABLE_PIECE - MARGIN);
}
