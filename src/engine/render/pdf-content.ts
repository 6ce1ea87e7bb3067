import { type Hex, toRgb } from '../core/colour.ts';
import { type Matrix, round } from '../core/geometry.ts';
import { memoize } from '../core/list.ts';
import type { Outline } from '../core/path.ts';
import { Failure, isError } from '../core/problem.ts';
import type { Bitmap } from '../scene/bitmap.ts';
import type { Drawing, Group, Image, Path, Run } from '../scene/frame.ts';
import { letterProblems } from '../scene/letter-problems.ts';
import { glyphsOf } from '../scene/shaping.ts';
import { EM, type ShapedGlyph } from '../scene/typeface.ts';

/** What a content stream refers to by name. */
export interface Resources {
  /** The name of a glyph's font, the glyph's code in it, and the width by which a viewer moves on after it. */
  glyph(glyph: ShapedGlyph): { readonly font: string; readonly code: string; readonly width: number };
  form(group: Group): string;
  image(bitmap: Bitmap): string;
}

/** The settings in force, each as the operator that set it. */
interface GraphicsState {
  fill?: string;
  stroke?: string;
  width?: string;
  dash?: string;
  cap?: string;
}

const channels = memoize((colour: Hex) =>
  toRgb(colour)
    .map((channel) => round(channel, 4))
    .join(' '),
);

/** The operators of a PDF content stream. Writing them here is several times as fast as pdfkit's drawing calls. */
export function contentOf(drawings: readonly Drawing[], resources: Resources): string {
  let out = '1 j\n';
  let state: GraphicsState = {};
  const set = (key: keyof GraphicsState, operator: string): void => {
    if (state[key] !== operator) out += operator;
    state[key] = operator;
  };

  function paintPath({ outline, paint }: Path): void {
    const { fill, stroke } = paint;
    if ((!fill && !stroke) || outline.length === 0) return;
    if (fill) set('fill', `${channels(fill)} rg `);
    if (stroke) {
      set('stroke', `${channels(stroke)} RG `);
      set('width', `${number(paint.width ?? 1)} w `);
      set('dash', paint.dash ? `[${paint.dash.map(number).join(' ')}] 0 d ` : '[] 0 d ');
      set('cap', paint.butt ? '0 J ' : '1 J ');
    }
    out += `${outlineOf(outline)}${fill ? (stroke ? 'B' : 'f') + (paint.evenOdd ? '*' : '') : 'S'}\n`;
  }

  function showRun({ text, x, y, size, weight, fill, fonts }: Run): void {
    // A deck's own checks find these first, with their file and line. This keeps any that they miss from being printed.
    const errors = letterProblems(fonts, text, {}, weight).filter(isError);
    if (errors.length > 0) throw new Failure(errors);
    // One `TJ` shows the glyphs that share a font and a height. A number between two of them moves the second to the left.
    const stretches: { setting: string; glyphs: string }[] = [];
    for (const shaped of glyphsOf(fonts, text, weight)) {
      const { font, code, width } = resources.glyph(shaped);
      const setting = `/${font} ${number(size)} Tf ${number((shaped.up * size) / EM)} Ts`;
      const glyphs = shifted(-shaped.right) + code + shifted(width - shaped.advance + shaped.right);
      const last = stretches.at(-1);
      if (last?.setting === setting) last.glyphs += glyphs;
      else stretches.push({ setting, glyphs });
    }
    if (stretches.length === 0) return;
    set('fill', `${channels(fill)} rg `);
    const shown = stretches.map(({ setting, glyphs }) => `${setting} [<${glyphs}>] TJ`);
    out += `BT 1 0 0 -1 ${number(x)} ${number(y)} Tm ${shown.join(' ')} ET\n`;
  }

  function paintImage({ bitmap, box: { x, y, width, height } }: Image): void {
    out += `q ${matrixOf([width, 0, 0, -height, x, y + height])} cm /${resources.image(bitmap)} Do Q\n`;
  }

  function drawGroup(group: Group): void {
    const isolated = group.transform !== undefined || group.clip !== undefined;
    const outer = state;
    if (isolated) {
      state = { ...state };
      out += 'q ';
    }
    if (group.transform) out += `${matrixOf(group.transform)} cm `;
    if (group.clip) out += `${outlineOf(group.clip)}W n\n`;
    if (group.reused) out += `/${resources.form(group)} Do\n`;
    else group.children.forEach(draw);
    if (isolated) out += 'Q\n';
    state = outer;
  }

  function draw(drawing: Drawing): void {
    if (drawing.kind === 'path') paintPath(drawing);
    else if (drawing.kind === 'run') showRun(drawing);
    else if (drawing.kind === 'image') paintImage(drawing);
    else drawGroup(drawing);
  }

  drawings.forEach(draw);
  return out;
}

const FRACTIONS = Array.from({ length: 1000 }, (_, thousandths) =>
  (thousandths / 1000)
    .toFixed(3)
    .slice(1)
    .replace(/\.?0+$/, ''),
);

/**
 * Writes a number to three decimal places. It uses integers and a table, because converting fractions to text is much
 * slower.
 */
function number(value: number): string {
  const thousandths = Math.round(Math.abs(value) * 1000);
  if (!(thousandths < 2e9)) throw new RangeError(`${value} cannot be drawn`);
  return (value < 0 && thousandths > 0 ? '-' : '') + ((thousandths / 1000) | 0) + FRACTIONS[thousandths % 1000];
}

/** A move between two glyphs of a `TJ`, whose codes stand in angle brackets. */
function shifted(left: number): string {
  return left === 0 ? '' : `>${number(left)}<`;
}

function matrixOf(m: Matrix): string {
  return `${round(m[0], 6)} ${round(m[1], 6)} ${round(m[2], 6)} ${round(m[3], 6)} ${number(m[4])} ${number(m[5])}`;
}

function outlineOf(outline: Outline): string {
  let out = '';
  for (const s of outline) {
    if (s[0] === 'Z') out += 'h ';
    else if (s[0] === 'C')
      out += `${number(s[1])} ${number(s[2])} ${number(s[3])} ${number(s[4])} ${number(s[5])} ${number(s[6])} c `;
    else out += `${number(s[1])} ${number(s[2])}${s[0] === 'M' ? ' m ' : ' l '}`;
  }
  return out;
}
