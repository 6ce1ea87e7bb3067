import { GENERATOR } from '../core/generator.ts';
import { boxOf, cornersOf, round, type Size } from '../core/geometry.ts';
import type { CutPaths, Trace } from '../print/piece.ts';

/**
 * Scores come first, while the sheet is still whole. The colours are those that laser cutters expect, and `index` is
 * the same colour's number in DXF.
 */
const LAYERS = [
  { name: 'score', traces: 'scores', colour: '#0000ff', index: 5 },
  { name: 'cut', traces: 'cuts', colour: '#ff0000', index: 1 },
] as const;
/**
 * A DXF has no page, and programs place it by what it draws. So it draws the page's outline, in green, to align by.
 */
const PAGE_LAYER = { name: 'page', index: 3 } as const;
const PLACES = 3;

/** Plain paths in mm. Cutters' programs mishandle transforms, clips and fills, and read other units at their own dpi. */
export function cutSvg(paths: CutPaths, { width, height }: Size): string {
  const [across, down] = [round(width, PLACES), round(height, PLACES)];
  const path = ({ points, closed }: Trace): string =>
    `<path d="M${points.map((point) => point.map((mm) => round(mm, PLACES)).join(' ')).join('L')}${closed ? 'Z' : ''}"/>`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<!-- generator: ${GENERATOR} -->`,
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}mm" height="${down}mm" viewBox="0 0 ${across} ${down}">`,
    ...LAYERS.flatMap(({ name, traces, colour }) => [
      `<g id="${name}" fill="none" stroke="${colour}" stroke-width="0.025">`,
      ...paths[traces].map(path),
      '</g>',
    ]),
    '</svg>\n',
  ].join('\n');
}

/** One value of a DXF file, under the code that says what it means. */
function tag(code: number, value: string | number): string {
  return `${code}\n${value}\n`;
}

function dxfPoint(x: number, y: number): string {
  return tag(10, round(x, PLACES)) + tag(20, round(y, PLACES)) + tag(30, 0);
}

function dxfSection(name: string, parts: readonly string[]): string {
  return tag(0, 'SECTION') + tag(2, name) + parts.join('') + tag(0, 'ENDSEC');
}

function dxfTable(name: string, entries: readonly string[]): string {
  const head = tag(0, 'TABLE') + tag(2, name) + tag(70, entries.length);
  return head + entries.map((entry) => tag(0, name) + entry).join('') + tag(0, 'ENDTAB');
}

/**
 * A DXF file in mm from the page's bottom left, with y pointing up. It uses DXF release 12, because later releases need
 * a handle for every entity.
 */
export function cutDxf(paths: CutPaths, { width, height }: Size): string {
  const version = tag(9, '$ACADVER') + tag(1, 'AC1009');
  const inMillimetres = tag(9, '$INSUNITS') + tag(70, 4);
  const extent = tag(9, '$EXTMIN') + dxfPoint(0, 0) + tag(9, '$EXTMAX') + dxfPoint(width, height);
  const solidLine = tag(2, 'CONTINUOUS') + tag(70, 0) + tag(3, 'Solid') + tag(72, 65) + tag(73, 0) + tag(40, 0);
  const layers = [...LAYERS, PAGE_LAYER].map(
    ({ name, index }) => tag(2, name) + tag(70, 0) + tag(62, index) + tag(6, 'CONTINUOUS'),
  );
  const polyline = (layer: string, { points, closed }: Trace): string => {
    const entity = (type: string): string => tag(0, type) + tag(8, layer);
    const vertices = points.map(([x, y]) => entity('VERTEX') + dxfPoint(x, height - y)).join('');
    return entity('POLYLINE') + tag(66, 1) + dxfPoint(0, 0) + tag(70, closed ? 1 : 0) + vertices + entity('SEQEND');
  };
  const polylines = LAYERS.flatMap(({ name, traces }) => paths[traces].map((trace) => polyline(name, trace)));
  const outline = polyline(PAGE_LAYER.name, { points: cornersOf(boxOf({ width, height })), closed: true });
  return [
    tag(999, `generator: ${GENERATOR}`),
    dxfSection('HEADER', [version, inMillimetres, extent]),
    dxfSection('TABLES', [dxfTable('LTYPE', [solidLine]), dxfTable('LAYER', layers)]),
    dxfSection('ENTITIES', [...polylines, outline]),
    tag(0, 'EOF'),
  ].join('');
}
