import { assets } from '../../../engine/assets.ts';
import type { Hex } from '../../../engine/core/colour.ts';
import { averageScale, type Box, boundsOfBoxes, fitting, grow } from '../../../engine/core/geometry.ts';
import { memoizeWeakly } from '../../../engine/core/list.ts';
import { type Outline, outlineBounds, transformOutline } from '../../../engine/core/path.ts';
import { Failure, fail, type Problem, warning } from '../../../engine/core/problem.ts';
import { extensionOf, type SourceFile } from '../../../engine/deck/source.ts';
import { isImage, readImage } from '../../../engine/formats/image.ts';
import { IMAGE } from '../../../engine/formats/image-words.ts';
import type { Bitmap } from '../../../engine/scene/bitmap.ts';
import { readSvg, type SvgDrawing } from './readers/svg/drawing.ts';
import { isPlainPaths } from './readers/svg/plain-paths.ts';
import { rasterised } from './readers/svg/rasterise.ts';
import { DRAWING } from './readers/svg/words.ts';
import { elementName } from './readers/svg/xml.ts';
import type { Category } from './settings.ts';

type IconFile = NonNullable<Category['icon']>;

export const ICON_BOX: Box = { x: -50, y: -50, width: 100, height: 100 };

export interface IconPath {
  readonly outline: Outline;
  readonly paint: { readonly fill?: Hex; readonly stroke?: Hex; readonly width: number; readonly evenOdd: boolean };
}

export interface PixelIcon {
  readonly bitmap: Bitmap;
  /** The same picture with fewer pixels, for backgrounds. */
  readonly small: Bitmap;
  /** Whether to round the corners. This is done for photos, and not for drawings. */
  readonly rounded: boolean;
}

/** A category's illustration: paths that are fitted to `ICON_BOX`, or pixels. */
export type Icon = readonly IconPath[] | PixelIcon;

/** On a choice card an icon is 25 mm across, so `least` gives 120 dpi and `most` 400. In a background it is under 10 mm. */
const PIXELS = { least: 120, most: 400, background: 120 };

/** Reads the categories' icons, by category id. An icon that cannot be read is left out and reported in `problems`. */
export async function readIcons(categories: readonly Category[], problems: Problem[]): Promise<Map<string, Icon>> {
  const icons = new Map<string, Icon>();
  for (const { id, icon } of categories) {
    if (!icon) continue;
    try {
      const read = await readIcon(icon);
      icons.set(id, read);
      const pixels = 'bitmap' in read ? Math.max(read.bitmap.width, read.bitmap.height) : Infinity;
      if (pixels < PIXELS.least)
        problems.push(warning('small-icon', IMAGE.blurred({ pixels, least: PIXELS.least }), { file: icon.file }));
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      problems.push(...thrown.problems);
    }
  }
  return icons;
}

/**
 * Caches each icon by its file's bytes. The studio asks for every icon after every edit, and decoding a photo is slow.
 */
const cacheFor = memoizeWeakly((_bytes: Uint8Array): { icon?: Icon } => ({}));

/** An icon's file is read once for a deck, however many of its parts and pages show it. */
const fileOf = memoizeWeakly(
  ({ source, file, place }: IconFile): SourceFile =>
    source.has(file) ? source.read(file) : fail('schema', DRAWING.noIcon({ file }), place),
);

async function readIcon(icon: IconFile): Promise<Icon> {
  const picture = fileOf(icon);
  const known = cacheFor(picture.bytes);
  const isSvg = extensionOf(icon.file) === 'svg' && !isImage(picture.bytes);
  known.icon ??= await (isSvg ? svgIcon(picture) : photoIcon(picture));
  return known.icon;
}

async function photoIcon(file: SourceFile): Promise<Icon> {
  const bitmap = await readImage(file, PIXELS.most);
  if (!bitmap.visibleBox()) fail('schema', DRAWING.emptyIcon(), { file: file.name });
  return { bitmap, small: await bitmap.within(PIXELS.background), rounded: true };
}

async function svgIcon(source: SourceFile): Promise<Icon> {
  const drawing = readSvg(source);
  const { file, objects, notes } = drawing;
  // A card cannot have filters or blends, but the rasteriser draws them.
  const errors = notes.errorsBesides('filter', 'mix-blend-mode');
  if (errors.length > 0) throw new Failure(errors);
  const unknown = objects.find(({ element, outline }) => !outline && element.name !== 'image')?.element;
  if (unknown) fail('schema', DRAWING.notPrintable({ element: elementName(unknown) }), { file, line: unknown.line });
  if (isPlainPaths(drawing)) return pathIcon(drawing);
  const bitmap =
    (await rasterised(drawing, PIXELS.most, assets().sha256(source.bytes))) ??
    fail('schema', DRAWING.emptyIcon(), { file, line: 1 });
  return { bitmap, small: await bitmap.within(PIXELS.background), rounded: false };
}

function pathIcon({ file, objects }: SvgDrawing): Icon {
  const paths = objects.map(({ outline = [], fill, stroke, strokeWidth, evenOdd }) => ({
    outline,
    paint: { fill: fill?.colour, stroke: stroke?.colour, width: Math.abs(strokeWidth), evenOdd },
  }));
  const visible = paths.filter(({ outline, paint }) => outline.length > 1 && (paint.fill || paint.stroke));
  const bounds = boundsOfBoxes(
    visible.map(({ outline, paint }) => grow(outlineBounds(outline), paint.stroke ? paint.width / 2 : 0)),
  );
  const extent = Math.max(bounds.width, bounds.height);
  if (!(extent > 1e-6 && extent < 1e9)) fail('schema', DRAWING.emptyIcon(), { file, line: 1 });
  const map = fitting(bounds, ICON_BOX);
  return visible.map(({ outline, paint }) => ({
    outline: transformOutline(outline, map),
    paint: { ...paint, width: paint.stroke ? paint.width * averageScale(map) : 0 },
  }));
}
