import type { Piece } from '../print/piece.ts';
import type { Batch } from './batch.ts';
import { entryOf } from './index-file.ts';
import { dpiToFit } from './sheets.ts';
import { pixelsOf } from './sizes.ts';

/** One image of a net as it looks when it is finished. Of one that stands, that is the lower half. */
export function planTile(part: string, piece: Piece, stands: boolean, wantedDpi: number): Batch {
  const shown = { ...piece, height: piece.height / (stands ? 2 : 1) };
  const dpi = dpiToFit(piece, wantedDpi);
  const [pixels, kept] = [pixelsOf(piece, dpi), pixelsOf(shown, dpi)];
  const file = `${piece.id}.png`;
  const crop = { left: 0, top: pixels.height - kept.height, ...kept };
  return {
    form: 'pngs',
    entries: [entryOf(shown, part, { front: file, bleed: 0, dpi, pixels: kept })],
    bySize: [{ size: piece, pixels, dpi, crop, filesBySide: new Map([[piece.front, [{ file }]]]) }],
  };
}
