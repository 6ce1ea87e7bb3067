import { type Box, overlapArea } from '../../../engine/core/geometry.ts';
import { sum } from '../../../engine/core/list.ts';
import { mostBesideOnePiece } from './bands.ts';
import { areaOf, containsWhole, type Figure, figureBounds, inradius, inset } from './figure.ts';
import { grown, HALF_LINE, hasSpot, hasSpotAtEdge, WHITE_LINE, wholeCorners } from './ink.ts';
import { coveredStretches, joined, type Stretch } from './outline.ts';
import { visiblePieces } from './pieces.ts';

/**
 * Visibility is measured this far inside an outline. So a neighbour that only touches, give or take
 * the rounding of its coordinates, covers nothing, while one that lies flush on top covers the shared edge.
 */
export const TOUCH = 0.02;

const LEAST_OUTLINE = 1 / 2;
/** The white line takes up to a tenth from a small shape that is half covered. */
const LEAST_INKED_OUTLINE = 2 / 5;
const LEAST_AREA = 1 / 10;
const THIN = 2 * WHITE_LINE;
const LEAST_CORNERS = 3;
const COUNTABLE_PIECE = 1 / 5;
/** A share that is exactly on a limit must not fall either side of it by rounding. */
const SLACK = 1e-3;
/** A shape that an estimate puts this near a limit is measured exactly. */
const MARGIN = 0.01;
/** A rough estimate settles nine shapes in ten, and a fine one most of the others. */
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

/** A later shape with its white line, whose corners are taken as sharp, and where it crosses the edge of the ink below. */
interface Cover extends Bounded {
  readonly stretches: readonly Stretch[];
}

/** What keeps a player from counting `shape` exactly once, under the later shapes that reach it. */
export function coverFaults(shape: Bounded, reaching: readonly Bounded[]): CoverFault[] {
  // A shape that lies wholly on another cover hides nothing more.
  const above: Figure[] = [];
  for (const { figure, bounds } of reaching)
    if (!reaching.some((other) => other.bounds.width > bounds.width && containsWhole(other.figure, figure)))
      above.push(figure);

  const radius = inradius(shape.figure);
  // Such a speck is too small, whatever lies on it.
  if (radius <= WHITE_LINE) return [];
  const ink = inset(shape.figure, HALF_LINE + TOUCH);
  const covers = above.map((cover): Cover => {
    const figure = inset(cover, -HALF_LINE);
    return { figure, bounds: figureBounds(figure), stretches: coveredStretches(ink, figure) };
  });
  const inkedOutline = uncovered(covers.map(({ stretches }) => stretches));
  // Wherever the ink's edge shows, so does the longer outline beside it.
  if (inkedOutline * (1 - (HALF_LINE + TOUCH) / radius) < LEAST_OUTLINE) {
    const bare = inset(shape.figure, TOUCH);
    const share = uncovered(above.map((cover) => coveredStretches(bare, cover)));
    if (share < LEAST_OUTLINE - SLACK) return [{ code: 'hidden', measure: 'outline', share }];
  }

  const inkPieces = (): number[] =>
    visiblePieces(
      ink,
      above.map((cover) => grown(cover, HALF_LINE)),
    );

  // On most shapes one spot shows that is wide enough, and large enough, by itself.
  const isAmple = hasSpotAtEdge(
    shape.figure,
    above,
    Math.max(THIN, 2 * Math.sqrt((LEAST_AREA * areaOf(shape.figure)) / Math.PI)),
  );
  const isScant =
    !isAmple && mayBeBuried(ink, shape.bounds, covers) && sum(inkPieces(), (piece) => piece) < LEAST_AREA - SLACK;
  if (isScant) {
    const share = sum(visiblePieces(shape.figure, above), (piece) => piece);
    if (share < LEAST_AREA - SLACK) return [{ code: 'hidden', measure: 'area', share }];
  }
  const isNarrow = !isAmple && !hasSpot(shape.figure, above, THIN);
  if (isNarrow && !hasSpot(shape.figure, above, WHITE_LINE)) return [{ code: 'hidden', measure: 'ink', share: 0 }];

  const faults: CoverFault[] = [];
  if (isScant || isNarrow || inkedOutline < LEAST_INKED_OUTLINE) faults.push({ code: 'thin' });
  if (mayShowTwoPieces(ink, covers)) {
    const countable = inkPieces().filter((piece) => piece >= COUNTABLE_PIECE - SLACK).length;
    if (countable > 1) faults.push({ code: 'split', pieces: countable });
  }
  if (ink.kind === 'square' && inkedOutline < 1) {
    const corners = wholeCorners(ink, above);
    if (corners < LEAST_CORNERS) faults.push({ code: 'square-corners', corners });
  }
  return faults;
}

/** The share of an outline outside the stretches of all its covers. */
function uncovered(ofCovers: readonly (readonly Stretch[])[]): number {
  const stretches = ([] as Stretch[]).concat(...ofCovers);
  return stretches.length === 0 ? 1 : Math.max(0, 1 - sum(joined(stretches), (stretch) => stretch[1] - stretch[0]));
}

// Clipping polygons is slow, so cheap bounds clear most shapes first.

function mayBeBuried(ink: Figure, bounds: Box, covers: readonly Cover[]): boolean {
  const atMost = sum(covers, (cover) => Math.min(areaOf(cover.figure), overlapArea(bounds, cover.bounds)));
  return atMost >= (1 - LEAST_AREA - 0.05) * areaOf(ink);
}

/** To cut a piece off, covers must cross the outline twice, or close a ring round that piece, which takes three. */
function mayShowTwoPieces(ink: Figure, covers: readonly Cover[]): boolean {
  if (covers.length < 3 && sum(covers, ({ stretches }) => stretches.length) < 2) return false;
  const above = covers.map((cover) => cover.figure);
  return BANDS.every((bands) => mostBesideOnePiece(ink, above, bands) > COUNTABLE_PIECE - MARGIN);
}
