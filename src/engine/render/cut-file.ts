import { GENERATOR } from '../core/generator.ts';
import { round, type Size } from '../core/geometry.ts';
import type { CutPaths, Trace } from '../print/piece.ts';

/** Scores come first, while the sheet is whole. The colours are those that lasers expect; `index` is DXF's own. */
const LAYERS = [
  { name: 'score', traces: 'scores', colour: '#0000ff', index: 5 },
  { name: 'cut', traces: 'cuts', colour: '#ff0000', index: 1 },
] as const;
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

type Tag = readonly [code: number, value: string | number];

/** In mm from the page's bottom left, with y up. It keeps to release 12, the one form that needs no handles. */
export function cutDxf(paths: CutPaths, { width, height }: Size): string {
  const at = (x: number, y: number): Tag[] => [
    [10, round(x, PLACES)],
    [20, round(y, PLACES)],
    [30, 0],
  ];
  const section = (name: string, ...tags: Tag[]): Tag[] => [[0, 'SECTION'], [2, name], ...tags, [0, 'ENDSEC']];
  const table = (name: string, entries: Tag[][]): Tag[] => [
    [0, 'TABLE'],
    [2, name],
    [70, entries.length],
    ...entries.flatMap((entry): Tag[] => [[0, name], ...entry]),
    [0, 'ENDTAB'],
  ];
  const polyline = (layer: string, { points, closed }: Trace): Tag[] => [
    [0, 'POLYLINE'],
    [8, layer],
    [66, 1],
    ...at(0, 0),
    [70, closed ? 1 : 0],
    ...points.flatMap(([x, y]): Tag[] => [[0, 'VERTEX'], [8, layer], ...at(x, height - y)]),
    [0, 'SEQEND'],
    [8, layer],
  ];
  const tags: Tag[] = [
    [999, `generator: ${GENERATOR}`],
    ...section(
      'HEADER',
      [9, '$ACADVER'],
      [1, 'AC1009'],
      [9, '$INSUNITS'],
      [70, 4],
      [9, '$EXTMIN'],
      ...at(0, 0),
      [9, '$EXTMAX'],
      ...at(width, height),
    ),
    ...section(
      'TABLES',
      ...table('LTYPE', [
        [
          [2, 'CONTINUOUS'],
          [70, 0],
          [3, 'Solid'],
          [72, 65],
          [73, 0],
          [40, 0],
        ],
      ]),
      ...table(
        'LAYER',
        LAYERS.map(({ name, index }): Tag[] => [
          [2, name],
          [70, 0],
          [62, index],
          [6, 'CONTINUOUS'],
        ]),
      ),
    ),
    ...section(
      'ENTITIES',
      ...LAYERS.flatMap(({ name, traces }) => paths[traces].flatMap((trace) => polyline(name, trace))),
    ),
    [0, 'EOF'],
  ];
  return tags.map(([code, value]) => `${code}\n${value}\n`).join('');
}
