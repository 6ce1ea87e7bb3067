import { WHITE } from '../core/colour.ts';
import { boxOf, grow } from '../core/geometry.ts';
import type { Piece } from '../print/piece.ts';
import { group, rect } from '../scene/draw.ts';
import type { Frame } from '../scene/frame.ts';

/** A booklet's pages as one-sided pieces, on white that runs out to the bleed. */
export function pagePieces(part: string, pages: readonly Frame[]): Piece[] {
  return pages.map(({ content, ...size }, index) => ({
    id: `${part}-${index + 1}`,
    kind: 'page',
    ...size,
    front: { draw: (bleed) => group(rect(grow(boxOf(size), bleed), { fill: WHITE }), content) },
  }));
}
