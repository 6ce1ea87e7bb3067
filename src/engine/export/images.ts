import { WHITE } from '../core/colour.ts';
import { fileNamer } from '../core/file-names.ts';
import { boxOf, grow, type Size } from '../core/geometry.ts';
import { MM_PER_INCH } from '../core/length.ts';
import { LIMITS } from '../core/limits.ts';
import { best, groupBy } from '../core/list.ts';
import { fail } from '../core/problem.ts';
import type { Job } from '../game.ts';
import { quotable } from '../language/suggest.ts';
import { type DocumentPage, type Piece, piecesOf, SIDE_NAMES } from '../print/piece.ts';
import { sideFrame } from '../print/place.ts';
import { toSvg } from '../render/svg.ts';
import { group, rect } from '../scene/draw.ts';
import type { Batch, Pngs } from './batch.ts';
import { entryOf } from './index-file.ts';
import type { Quality } from './options.ts';
import { areaOf, pixelsOf, withBleed } from './sizes.ts';
import { EXPORT } from './words.ts';

/** An image for each side of each piece of a part. `stems` gives the start of each piece's file name. */
export function planImages(
  format: 'png' | 'svg',
  part: string,
  pieces: readonly Piece[],
  stems: ReadonlyMap<string, string>,
  quality: Quality,
): Batch {
  const { bleed, dpi } = quality;
  const fileOf = ({ id }: Piece, sideName: string): string => `${part}/${stems.get(id)}-${sideName}.${format}`;
  const pixelsFor = (piece: Piece): Size => pixelsOf(withBleed(piece, bleed), dpi);
  const entries = pieces.map((piece) =>
    entryOf(piece, part, {
      front: fileOf(piece, 'front'),
      back: piece.back && fileOf(piece, 'back'),
      bleed,
      ...(format === 'png' && { dpi, pixels: pixelsFor(piece) }),
    }),
  );
  const images = pieces.flatMap((piece) =>
    SIDE_NAMES.flatMap((sideName) => {
      const side = piece[sideName];
      return side ? { piece, sideName, side, file: fileOf(piece, sideName) } : [];
    }),
  );
  if (format === 'svg') {
    const svgs = images.map(({ piece, sideName, file }) => ({
      file,
      // A back has no title, so that the files of identical backs are byte for byte the same and give no card away.
      text: () => toSvg(sideFrame(piece, sideName, quality), { title: sideName === 'front' ? piece.id : undefined }),
    }));
    return { form: 'svgs', entries, svgs };
  }
  const bySize = [...groupBy(images, ({ piece }) => `${piece.width} ${piece.height}`).values()].map((alike): Pngs => {
    const size = alike[0]?.piece as Piece;
    return { size, pixels: pixelsFor(size), dpi, filesBySide: groupBy(alike, ({ side }) => side) };
  });
  return { form: 'pngs', entries, bySize };
}

/** The highest dpi at which a piece keeps within the limit on pixels. */
export function mostDpi(piece: Size, bleed: number): number {
  const size = withBleed(piece, bleed);
  let dpi = Math.ceil(MM_PER_INCH * Math.sqrt(LIMITS.pixels / areaOf(size)));
  while (areaOf(pixelsOf(size, dpi)) > LIMITS.pixels) dpi--;
  return dpi;
}

export function requireFewEnoughPixels(pieces: readonly Piece[], { bleed, dpi }: Quality): void {
  const largest = best(pieces, (piece) => areaOf(withBleed(piece, bleed)));
  const pixels = pixelsOf(withBleed(largest, bleed), dpi);
  if (areaOf(pixels) <= LIMITS.pixels) return;
  const most = LIMITS.pixels / 1e6;
  fail('limit', EXPORT.tooManyPixels({ piece: quotable(largest.id), ...pixels, most, dpi: mostDpi(largest, bleed) }));
}

/**
 * The start of each piece's file name in a part. All the deck's cards are named, whether chosen or not, so that a
 * card's name does not depend on the choice. Ids that are already valid file names are served first.
 */
export function stemsIn({ parts, main, names = [] }: Job, partName: string): Map<string, string> {
  const pieces = [
    ...(partName === main ? names : []),
    ...parts.filter(({ name }) => name === partName).flatMap(piecesOf),
  ];
  const ids = [...new Set(pieces.map(({ id }) => id))].sort().reverse();
  const nameOf = fileNamer();
  const rank = (id: string): number => (fileNamer()(id) === id ? 0 : 1);
  // Longer ids are named first. Otherwise `Cat` beside `cat` could become `cat-2`, and take the name of a card whose id
  // is `cat-2`.
  return new Map(ids.sort((a, b) => rank(a) - rank(b) || b.length - a.length).map((id) => [id, nameOf(id)]));
}

/** A booklet's pages as one-sided pieces, on a white background that covers the bleed. */
export function pagePieces(part: string, pages: readonly DocumentPage[]): Piece[] {
  return pages.map(({ width, height, draw }, index) => ({
    id: `${part}-${index + 1}`,
    kind: 'page',
    width,
    height,
    front: { draw: (bleed) => group(rect(grow(boxOf({ width, height }), bleed), { fill: WHITE }), draw()) },
  }));
}
