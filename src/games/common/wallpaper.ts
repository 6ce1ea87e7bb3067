import type { Hex } from '../../engine/core/colour.ts';
import { boxAround, boxOf, centreOf, grow, type Size } from '../../engine/core/geometry.ts';
import { range } from '../../engine/core/list.ts';
import { at, group, rect } from '../../engine/scene/draw.ts';
import type { Drawing } from '../../engine/scene/frame.ts';

/**
 * A mid-tone background, tiled in staggered rows with `motifs`, each centred on 0,0 and 100 across. It is the same on
 * every card, and keeps the front from showing through. The outermost motifs extend past the bleed.
 */
export function wallpaper(fill: Hex, size: Size, bleed: number, pitch: number, motifs: readonly Drawing[]): Drawing {
  const background = grow(boxOf(size), bleed);
  const [x, y] = centreOf(background);
  const offsets = (length: number): number[] => {
    const reach = Math.ceil(length / 2 / pitch);
    return range(2 * reach + 1).map((step) => step - reach);
  };
  const tiles = offsets(background.height).map((row) =>
    offsets(background.width).map((column, index) => {
      const pose = {
        x: x + (column + Math.abs(row % 2) / 2) * pitch,
        y: y + row * pitch,
        scale: (pitch * 0.74) / 100,
        rotate: row % 2 ? 10 : -10,
      };
      return motifs.length > 0 && at(pose, motifs[(index + 2 * Math.abs(row)) % motifs.length]);
    }),
  );
  const tiling = motifs.length === 1 ? { area: background, cell: boxAround([x, y], pitch, 2 * pitch) } : undefined;
  return { ...group(rect(background, { fill, wash: true }), tiles), tiling };
}
