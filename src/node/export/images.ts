import { MM_PER_INCH } from '../../engine/core/length.ts';
import { LIMITS } from '../../engine/core/limits.ts';
import { best, groupBy } from '../../engine/core/list.ts';
import { fail } from '../../engine/core/problem.ts';
import { EXPORT } from '../../engine/export/words.ts';
import { quotable } from '../../engine/language/suggest.ts';
import type { Piece, Side } from '../../engine/print/piece.ts';
import { sideFrame } from '../../engine/print/place.ts';
import { toSvg } from '../../engine/render/svg.ts';
import { type Entry, entryOf } from './index-file.ts';
import { inLanes, lanesFor } from './lanes.ts';
import { areaOf, FACES, type Face, type Lot, type Plan, pixelsOf, type Quality, withBleed } from './plan.ts';

type Stems = ReadonlyMap<string, string>;

interface Image {
  readonly piece: Piece;
  readonly face: Face;
  readonly side: Side;
  readonly file: string;
}

/** A part's images, and its entries in the index. */
function listed(
  { name, pieces }: Lot,
  stems: Stems,
  extension: string,
  { bleed, dpi }: Quality,
): { images: Image[]; entries: Entry[] } {
  const file = ({ id }: Piece, face: Face): string => `${name}/${stems.get(id)}-${face}.${extension}`;
  const images = pieces.flatMap((piece) =>
    FACES.flatMap((face): Image[] => {
      const side = piece[face];
      return side ? [{ piece, face, side, file: file(piece, face) }] : [];
    }),
  );
  const entries = pieces.map((piece) =>
    entryOf(piece, name, {
      front: file(piece, 'front'),
      back: piece.back && file(piece, 'back'),
      bleed,
      ...(extension === 'png' && { dpi, pixels: pixelsOf(withBleed(piece, bleed), dpi) }),
    }),
  );
  return { images, entries };
}

export function planSvgs(lot: Lot, stems: Stems, quality: Quality): Plan {
  const { images, entries } = listed(lot, stems, 'svg', quality);
  return {
    entries,
    async write({ output, drawn }) {
      for (const { piece, face, file } of images) {
        // A back has no title, so that secret backs are the same to the byte.
        const title = face === 'front' ? piece.id : undefined;
        await output.write(file, toSvg(sideFrame(piece, face, quality), { title }));
        drawn(1);
      }
    },
  };
}

export function planPngs(lot: Lot, stems: Stems, quality: Quality): Plan {
  const { images, entries } = listed(lot, stems, 'png', quality);
  return {
    entries,
    async write({ output, drawn }) {
      const [{ painter }, { markedPng }] = await Promise.all([import('./painter.ts'), import('../images/pixels.ts')]);
      for (const alike of groupBy(images, ({ piece }) => `${piece.width} ${piece.height}`).values()) {
        const { piece } = alike[0] as Image;
        const pixels = pixelsOf(withBleed(piece, quality.bleed), quality.dpi);
        const paint = painter(piece, pixels, quality);
        const bySide = groupBy(alike, ({ side }) => side);
        await inLanes(bySide, lanesFor(areaOf(pixels)), async ([side, copies]) => {
          const png = await markedPng(await paint(side), quality.dpi).toBuffer();
          for (const { file } of copies) await output.write(file, png);
          drawn(copies.length);
        });
      }
    },
  };
}

export function requireFewEnoughPixels(pieces: readonly Piece[], { bleed, dpi }: Quality): void {
  const largest = best(pieces, (piece) => areaOf(withBleed(piece, bleed)));
  const size = withBleed(largest, bleed);
  const pixels = pixelsOf(size, dpi);
  if (areaOf(pixels) <= LIMITS.pixels) return;
  let fitting = Math.ceil(MM_PER_INCH * Math.sqrt(LIMITS.pixels / areaOf(size)));
  while (areaOf(pixelsOf(size, fitting)) > LIMITS.pixels) fitting--;
  fail(
    'limit',
    EXPORT.tooManyPixels({ piece: quotable(largest.id), ...pixels, most: LIMITS.pixels / 1e6, dpi: fitting }),
  );
}
