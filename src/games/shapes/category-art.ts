import { type Hex, luminance, mix, WHITE } from '../../core/colour.ts';
import { boxOf, centreOf, grow, type Size } from '../../core/geometry.ts';
import { range } from '../../core/list.ts';
import type { Icon } from '../../deck/icon.ts';
import { at, group, path, rect, reusable } from '../../scene/draw.ts';
import type { Drawing } from '../../scene/frame.ts';
import { CREAM, INK, MINT, TEAL } from '../../scene/style.ts';
import { label } from '../../scene/text.ts';

/** A category's illustration about 0,0 and 100 across: in its own colours, and tone on tone for backgrounds. */
export interface Emblem {
  readonly full: Drawing;
  readonly toned: Drawing;
}

const SHADE = mix(MINT, TEAL, 0.5);
const LIGHT = mix(MINT, WHITE, 0.62);

/** A category with no icon gets its name, or the start of a long one. */
export function emblemOf(icon: Icon | undefined, name: string): Emblem {
  if (!icon) {
    const [word = ''] = name.split(' ');
    const short = [...word].length > 7 ? `${[...word].slice(0, 4).join('')}.` : word;
    const letters = (fill: Hex): Drawing =>
      label(short, [0, 0], { size: 46, weight: 'bold', align: 'centre', fill }, 76);
    const plate = { x: -46, y: -34, width: 92, height: 68 };
    return {
      full: reusable(rect(plate, { fill: CREAM, stroke: INK, width: 3.5 }, 16), letters(INK)),
      toned: reusable(rect(plate, { fill: LIGHT, wash: true }, 16), letters(SHADE)),
    };
  }
  const tone = (colour: Hex | undefined): Hex | undefined =>
    colour && mix(SHADE, LIGHT, Math.min(1, Math.max(0, luminance(colour) * 2.4 - 0.1)));
  return {
    full: reusable(icon.map(({ outline, paint }) => path(outline, paint))),
    toned: reusable(
      icon.map(({ outline, paint }) =>
        path(outline, { ...paint, fill: tone(paint.fill), stroke: tone(paint.stroke), wash: true }),
      ),
    ),
  };
}

/** A mid-tone ground, tiled with `motifs` in staggered rows. It is the same tone on every card, so nothing shows through. */
export function wallpaper(size: Size, bleed: number, pitch: number, motifs: readonly Drawing[]): Drawing {
  const ground = grow(boxOf(size), bleed);
  const [x, y] = centreOf(ground);
  const steps = (length: number): number[] => {
    const reach = Math.ceil(length / 2 / pitch);
    return range(2 * reach + 1).map((step) => step - reach);
  };
  const tiles = steps(ground.height).map((row) =>
    steps(ground.width).map((column, index) => {
      const pose = {
        x: x + (column + Math.abs(row % 2) / 2) * pitch,
        y: y + row * pitch,
        scale: (pitch * 0.74) / 100,
        rotate: row % 2 ? 10 : -10,
      };
      return motifs.length > 0 && at(pose, motifs[(index + 2 * Math.abs(row)) % motifs.length]);
    }),
  );
  return group(rect(ground, { fill: MINT, wash: true }), tiles);
}
