import { sameBytes } from '../../../engine/core/bytes.ts';
import { type Hex, mix, WHITE } from '../../../engine/core/colour.ts';
import { type Box, boundsOfBoxes, fitting, grow, stretch } from '../../../engine/core/geometry.ts';
import { memoizeWeakly } from '../../../engine/core/list.ts';
import { type Outline, outlineBounds, transformOutline } from '../../../engine/core/path.ts';
import { attempt, Failure, fail, isError, type Problem, warning } from '../../../engine/core/problem.ts';
import { type DeckSource, extensionOf, type SourceFile } from '../../../engine/deck/source.ts';
import { imageType, readImage } from '../../../engine/formats/image.ts';
import { IMAGE } from '../../../engine/formats/image-words.ts';
import { Bitmap } from '../../../engine/scene/bitmap.ts';
import type { Ink } from './readers/svg/css-colour.ts';
import { readSvg } from './readers/svg/drawing.ts';
import { MIXED } from './readers/svg/paint.ts';
import { DRAWING } from './readers/svg/words.ts';
import { elementName } from './readers/svg/xml.ts';
import type { Category } from './settings.ts';

export const ICON_BOX: Box = { x: -50, y: -50, width: 100, height: 100 };

export interface IconStroke {
  readonly outline: Outline;
  readonly paint: { readonly fill?: Hex; readonly stroke?: Hex; readonly width: number; readonly evenOdd: boolean };
}

/** A category's illustration, fitted to `ICON_BOX`, or its pixels. */
export type Icon = readonly IconStroke[] | Bitmap;

/** On a choice card, an icon is 25 mm across: these give it 120 and 400 dpi. */
const PIXELS = { least: 120, most: 400 };

/** The icons of those categories that have one that can be read. The others add to `problems`. */
export function readIcons(categories: readonly Category[], problems: Problem[]): Map<string, Icon> {
  const icons = new Map<string, Icon>();
  for (const { id, icon } of categories) {
    const read = icon && attempt(problems, () => readIcon(icon));
    if (read) icons.set(id, read);
    const pixels = read instanceof Bitmap ? Math.max(read.width, read.height) : Infinity;
    if (pixels < PIXELS.least)
      problems.push(warning('small-icon', IMAGE.blurred({ pixels, least: PIXELS.least }), { file: icon?.file }));
  }
  return icons;
}

/** By file. A build draws each icon twice, and the studio a built-in one after every edit, but it is read once. */
const lastReadIn = memoizeWeakly((_: DeckSource) => new Map<string, { bytes: Uint8Array; icon: Icon }>());

function readIcon({ source, file, place }: NonNullable<Category['icon']>): Icon {
  if (!source.has(file)) fail('schema', DRAWING.noIcon({ file }), place);
  const drawing = source.read(file);
  const last = lastReadIn(source).get(file);
  const icon = last && sameBytes(last.bytes, drawing.bytes) ? last.icon : iconIn(drawing, file);
  lastReadIn(source).set(file, { bytes: drawing.bytes, icon });
  return icon;
}

function iconIn(drawing: SourceFile, file: string): Icon {
  if (imageType(drawing.bytes) || extensionOf(file) !== 'svg') {
    const bitmap = readImage(drawing, PIXELS.most);
    const shows = bitmap.data.some((value, index) => index % 4 === 3 && value > 0);
    return shows ? bitmap : fail('schema', DRAWING.emptyIcon(), { file });
  }
  const { objects, notes } = readSvg(drawing);
  if (notes.all.some(isError)) throw new Failure(notes.all.filter(isError));
  const onPaper = (ink: Ink | undefined): Hex | undefined => ink && mix(WHITE, ink.colour, ink.opacity);
  const strokes = objects.map(({ element, outline, fill, stroke, strokeWidth, evenOdd, cut, marked }) =>
    !outline || cut || marked || fill?.colour === MIXED || stroke?.colour === MIXED
      ? fail('schema', DRAWING.notPrintable({ element: elementName(element) }), { file, line: element.line })
      : { outline, paint: { fill: onPaper(fill), stroke: onPaper(stroke), width: Math.abs(strokeWidth), evenOdd } },
  );
  const seen = strokes.filter(({ outline, paint }) => outline.length > 1 && (paint.fill || paint.stroke));
  const bounds = boundsOfBoxes(
    seen.map(({ outline, paint }) => grow(outlineBounds(outline), paint.stroke ? paint.width / 2 : 0)),
  );
  const extent = Math.max(bounds.width, bounds.height);
  if (!(extent > 1e-6 && extent < 1e9)) fail('schema', DRAWING.emptyIcon(), { file, line: 1 });
  const map = fitting(bounds, ICON_BOX);
  return seen.map(({ outline, paint }) => ({
    outline: transformOutline(outline, map),
    paint: { ...paint, width: paint.stroke ? paint.width * stretch(map) : 0 },
  }));
}
