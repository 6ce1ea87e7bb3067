import svgpath from 'svgpath';
import type { Size } from '../core/geometry.ts';
import { toSvg } from '../render/svg.ts';
import { at } from '../scene/draw.ts';
import type { Drawing } from '../scene/frame.ts';

/** A deck as the score page has it: its facts, and its drawings as SVG. */
export interface Packed<Deck> {
  readonly deck: Deck;
  readonly drawings: readonly string[];
}

/** A drawing is known by the id of its first element. */
export function idOfDrawing(svg: string): string {
  return svg.match(/ id="([^"]+)"/)?.[1] as string;
}

/** A drawing that the page shows with `<use href="#id">`. */
export function sprite(id: string, content: Drawing, { width, height }: Size): string {
  return toSvg({ width, height, content }, { idPrefix: `${id}_`, places: 1 })
    .replace(/^<svg .*? viewBox=/, `<symbol id="${id}" viewBox=`)
    .replace(/<\/svg>$/, '</symbol>');
}

/** A sprite for a drawing that is centred on 0,0. */
export function iconSprite(id: string, icon: Drawing, side = 104): string {
  return sprite(id, at({ x: side / 2, y: side / 2 }, icon), { width: side, height: side });
}

/** Shortens an SVG's path data. This is slow, so it is only worth doing for large drawings. */
export function compacted(svg: string): string {
  return svg.replace(/(?<= d=")[^"]+/g, (data) => svgpath(data).rel().round(1).toString().replace(/\b0\./g, '.'));
}
