import type { Font, Glyph } from 'fontkit';
import { GENERATOR } from '../core/generator.ts';
import { apply, type Box, cornersOf, encloses, grow, type Point, round } from '../core/geometry.ts';
import type { Outline } from '../core/path.ts';
import { escapeMarkup } from '../core/strings.ts';
import type { Drawing, Frame, Group, Image, Paint, Run } from '../scene/frame.ts';
import { glyphsOf } from '../scene/shaping.ts';
import { EM } from '../scene/typeface.ts';

export interface SvgSettings {
  readonly title?: string;
  /** Starts every id, so that several drawings can stand in one HTML page. */
  readonly idPrefix?: string;
  /** Decimal places of coordinates. */
  readonly places?: number;
  /** What the frame is measured in. */
  readonly unit?: 'mm' | 'px';
  /** Writes a tiling as a pattern, which a browser paints several times faster, but which an editor cannot take apart. */
  readonly forScreen?: boolean;
}

/** A drawing that needs no fonts: letters are outlines, and each run carries its text as a label. */
export function toSvg(
  { width, height, content }: Frame,
  { title, idPrefix = 'd', places = 3, unit = 'mm', forScreen }: SvgSettings = {},
): string {
  const ids = new Map<object, string>();
  let definitions = '';
  const define = (key: object, element: (id: string) => string): string => {
    const known = ids.get(key);
    if (known) return known;
    const id = `${idPrefix}${ids.size}`;
    ids.set(key, id);
    const markup = element(id);
    definitions += markup;
    return id;
  };
  const number = (value: number): number => round(value, places);
  const data = (outline: Outline): string =>
    outline.map(([command, ...values]) => command + values.map(number).join(' ')).join('');
  const glyphId = (glyph: Glyph, font: Font): string =>
    define(glyph, (id) => `<path id="${id}" d="${glyph.path.scale(EM / font.unitsPerEm).toSVG()}"/>`);

  function run({ text, x, y, size, weight, fill, fonts }: Run): string {
    let advanced = 0;
    const letters = glyphsOf(fonts, text, weight).map(({ glyph, font, advance, right, up }) => {
      const place = `x="${round(advanced + right, 1)}"${up ? ` y="${round(up, 1)}"` : ''}`;
      advanced += advance;
      return glyph.path.commands.length === 0 ? '' : `<use href="#${glyphId(glyph, font)}" ${place}/>`;
    });
    const scale = round(size / EM, 7);
    return `<g aria-label="${escapeMarkup(text)}" fill="${fill}" transform="matrix(${scale} 0 0 ${-scale} ${number(x)} ${number(y)})">${letters.join('')}</g>`;
  }

  function tiled(children: readonly Drawing[], tiling: NonNullable<Group['tiling']>): string {
    const { area, cell } = tiling;
    const placeOf = (child: Drawing): Point | undefined =>
      child.kind === 'group' && child.transform ? apply(child.transform, [0, 0]) : undefined;
    const reach = cornersOf(grow(cell, cell.width / 2));
    const inCell = children.filter((child) => placeOf(child) && encloses(reach, placeOf(child) as Point));
    const box = ({ x, y, width, height }: Box): string => `x="${x}" y="${y}" width="${width}" height="${height}"`;
    const id = define(
      tiling,
      (own) =>
        `<pattern id="${own}" patternUnits="userSpaceOnUse" ${box(cell)} viewBox="${[cell.x, cell.y, cell.width, cell.height]}">${inCell.map(draw).join('')}</pattern>`,
    );
    const ground = children.filter((child) => !placeOf(child));
    return `${ground.map(draw).join('')}<rect ${box(area)} fill="url(#${id})"/>`;
  }

  function group(drawing: Group): string {
    const { clip, transform, tiling } = drawing;
    const children = (): string =>
      forScreen && tiling ? tiled(drawing.children, tiling) : drawing.children.map(draw).join('');
    const inner = drawing.reused
      ? `<use href="#${define(drawing, (id) => `<g id="${id}">${children()}</g>`)}"/>`
      : children();
    const moved = transform ? ` transform="matrix(${transform.map((value) => round(value, 5)).join(' ')})"` : '';
    const cut = clip
      ? ` clip-path="url(#${define(clip, (id) => `<clipPath id="${id}"><path d="${data(clip)}"/></clipPath>`)})"`
      : '';
    return moved || cut ? `<g${moved}${cut}>${inner}</g>` : inner;
  }

  function image({ bitmap, box }: Image): string {
    const { width, height } = bitmap;
    const id = define(
      bitmap,
      (own) => `<image id="${own}" width="${width}" height="${height}" href="${bitmap.toDataUrl()}"/>`,
    );
    const map = [box.width / width, 0, 0, box.height / height, box.x, box.y];
    return `<use href="#${id}" transform="matrix(${map.map((value) => round(value, 5)).join(' ')})"/>`;
  }

  function attributes({ fill, stroke, width: thickness = 1, dash, butt, evenOdd }: Paint): string {
    const filled = `fill="${fill ?? 'none'}"${evenOdd ? ' fill-rule="evenodd"' : ''}`;
    if (!stroke) return filled;
    const dashed = dash ? ` stroke-dasharray="${dash.map(number).join(' ')}"` : '';
    return `${filled} stroke="${stroke}" stroke-width="${round(thickness, 3)}"${dashed}${butt ? ' stroke-linecap="butt"' : ''}`;
  }

  function draw(drawing: Drawing): string {
    if (drawing.kind === 'path') return `<path d="${data(drawing.outline)}" ${attributes(drawing.paint)}/>`;
    if (drawing.kind === 'image') return image(drawing);
    return drawing.kind === 'run' ? run(drawing) : group(drawing);
  }

  const body = draw(content);
  const [w, h] = [round(width, 3), round(height, 3)];
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" data-generator="${GENERATOR}" width="${w}${unit}" height="${h}${unit}" viewBox="0 0 ${w} ${h}"` +
    ` stroke-linejoin="round" stroke-linecap="round">${title ? `<title>${escapeMarkup(title)}</title>` : ''}` +
    `${definitions && `<defs>${definitions}</defs>`}${body}</svg>`
  );
}
