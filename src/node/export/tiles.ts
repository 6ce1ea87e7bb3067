import type { Piece, PieceKind } from '../../engine/print/piece.ts';
import { entryOf } from './index-file.ts';
import { type Plan, pixelsOf, type Quality } from './plan.ts';
import { dpiToFit } from './sheets.ts';

/** These are printed as two faces, one above the other, of which the lower is upright. */
const FOLDED: readonly PieceKind[] = ['figure', 'marker'];

/** Whether a net has a use on a virtual table. Boxes, the tray and what is worn have none. */
export function isTile({ kind }: Piece): boolean {
  return kind === 'board' || FOLDED.includes(kind);
}

/** One image of the piece as it looks when it is finished. */
export function planTile(piece: Piece, part: string, quality: Quality): Plan {
  const face = { ...piece, height: piece.height / (FOLDED.includes(piece.kind) ? 2 : 1) };
  const dpi = dpiToFit(piece, quality.dpi);
  const [whole, pixels] = [pixelsOf(piece, dpi), pixelsOf(face, dpi)];
  const front = `${piece.id}.png`;
  return {
    entries: [entryOf(face, part, { front, bleed: 0, dpi, pixels })],
    async write({ output, drawn }) {
      const [{ painter }, { markedPng }] = await Promise.all([import('./painter.ts'), import('../images/pixels.ts')]);
      const image = await painter(piece, whole, quality)(piece.front);
      const lower = image.extract({ left: 0, top: whole.height - pixels.height, ...pixels });
      await output.write(front, await markedPng(lower, dpi).toBuffer());
      drawn(1);
    },
  };
}
