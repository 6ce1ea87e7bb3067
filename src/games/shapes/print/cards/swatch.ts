import { BLACK, type Hex, luminance, mix, WHITE } from '../../../../engine/core/colour.ts';
import { boxAround, clamp, type Point, scaling } from '../../../../engine/core/geometry.ts';
import {
  boxOutline,
  ellipseOutline,
  type Outline,
  polygonOutline,
  transformOutline,
} from '../../../../engine/core/path.ts';
import { parsePathData } from '../../../../engine/core/path-data.ts';
import type { Ink } from '../../../../engine/print/options.ts';
import { circle, group, path } from '../../../../engine/scene/draw.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { type Pattern, patterned } from '../../../../engine/scene/pattern.ts';
import { INK } from '../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import type { Palette } from '../../deck/colours.ts';
import {
  type Colour,
  type Combination,
  type Feature,
  featuresOf,
  isColour,
  type ShapeKind,
} from '../../rules/features.ts';

/** What decides how the three colours are printed. */
export interface Look {
  readonly palette: Palette;
  readonly patterns: boolean;
  readonly ink: Ink;
  /** The colour of a shape that stands for all colours, if it is not the printed grey. */
  readonly shapeGrey?: string;
}

const SHAPE_GREY = '#87919e';
export const PATTERNS: Readonly<Record<Colour, Pattern | undefined>> = {
  blue: undefined,
  pink: 'stripes',
  yellow: 'waves',
};

/** A splash of paint, 100 across. It is irregular so that nobody takes it for a circle. */
const BLOB = parsePathData(
  'M-8-33C-1-33 0-47 10-47C21-47 16-31 23-27C29-24 34-35 43-31C53-25 44-15 38-11C32-6 35-1 40 3C49 10 45 22 35 21' +
    'C28 20 25 24 27 31C30 43 17 49 12 39C9 33 6 31 1 33C-8 38-14 45-24 39C-32 33-25 25-31 20C-36 16-46 21-49 12' +
    'C-52 2-37 2-35-5C-33-11-43-17-39-27C-34-38-20-33-8-33Z' +
    'M-42 31C-38 28-34 33-37 37C-41 42-47 35-42 31ZM29-45C33-48 37-43 33-40C29-37 26-42 29-45Z',
);

/**
 * Fills an outline with one of the three colours, and draws a white line of width `edge` round it. `pitch` is the
 * spacing of the colour's pattern.
 */
export function swatch(outline: Outline, colour: Colour, look: Look, edge: number, pitch: number): Drawing {
  const mono = look.ink === 'mono';
  const fill = look.palette[colour];
  const pattern = look.patterns ? PATTERNS[colour] : undefined;
  if (!pattern) return path(outline, { fill: mono ? BLACK : fill, stroke: WHITE, width: edge });
  if (!mono) {
    const lines = patterned(outline, pattern, pitch, {
      stroke: mix(fill, luminance(fill) > 0.15 ? BLACK : WHITE, 0.3),
      width: pitch * 0.3,
    });
    return group(path(outline, { fill }), lines, path(outline, { stroke: WHITE, width: edge }));
  }
  // With no colour to show the shape, it needs a black outline inside its white one.
  return group(
    path(outline, { fill: WHITE, stroke: WHITE, width: edge + pitch * 0.4 }),
    patterned(outline, pattern, pitch, { stroke: BLACK, width: pitch * (pattern === 'stripes' ? 0.26 : 0.11) }),
    path(outline, { stroke: BLACK, width: pitch * 0.26 }),
  );
}

/** A shape's outline, centred on 0,0 and about `size` across. The three shapes are sized to look equally large. */
export function shapeOutline(kind: ShapeKind, size: number): Outline {
  if (kind === 'circle') return ellipseOutline([0, 0], size * 0.46);
  if (kind === 'square') return boxOutline(boxAround([0, 0], size * 0.82));
  return polygonOutline([
    [0, -size * 0.48],
    [size * 0.53, size * 0.43],
    [-size * 0.53, size * 0.43],
  ]);
}

function pitchFor(size: number): number {
  return clamp(size / 11, 1.1, 2.4);
}

/** A shape in a colour, centred on 0,0. */
export function combinationToken(combination: Combination, size: number, look: Look): Drawing {
  const [colour, kind] = featuresOf(combination);
  return swatch(shapeOutline(kind, size), colour, look, size / 60, pitchFor(size));
}

/** A shape alone in grey, or a colour alone as a blob of paint, centred on 0,0. Any `points` are written inside it. */
export function featureToken(feature: Feature, size: number, look: Look, points?: number | null): Drawing {
  const mono = look.ink === 'mono';
  const rim = size / 11;
  const outline = isColour(feature) ? transformOutline(BLOB, scaling(size / 100)) : shapeOutline(feature, size);
  const halo = path(outline, { fill: WHITE, stroke: WHITE, width: rim });
  if (!isColour(feature)) {
    const grey = path(
      outline,
      mono ? { fill: WHITE, stroke: BLACK, width: size / 30 } : { fill: look.shapeGrey ?? SHAPE_GREY },
    );
    return group(
      halo,
      grey,
      numeral(points, [0, feature === 'triangle' ? size * 0.15 : 0], size * 0.5, mono ? WHITE : SHAPE_GREY),
    );
  }
  const plate = points !== undefined && look.patterns;
  return group(
    halo,
    swatch(outline, feature, look, size / 60, pitchFor(size)),
    plate && circle([0, 0], size * 0.24, { fill: WHITE }),
    numeral(points, [0, 0], size * (plate ? 0.44 : 0.5), plate ? WHITE : look.palette[feature]),
  );
}

/** The number of points. It is white wherever that can be read, since dark digits would show through the paper. */
function numeral(points: number | null | undefined, centre: Point, size: number, on: Hex): Drawing | undefined {
  if (points === undefined) return undefined;
  const fill = luminance(on) < 0.42 ? WHITE : mix(INK, on, 0.15);
  return label(NUNITO_ONLY, points === null ? '?' : String(points), centre, centredBold(size, fill, on), size * 0.9);
}
