import { type Box, boxOf, fitting, grow, signedArea } from '../../../engine/core/geometry.ts';
import { LIMITS } from '../../../engine/core/limits.ts';
import { flatten } from '../../../engine/core/path.ts';
import { error, Failure, fail, type Place, type Problem, warning } from '../../../engine/core/problem.ts';
import { type SourceFile, stemOf } from '../../../engine/deck/source.ts';
import { LIMIT } from '../../../engine/formats/words.ts';
import { type Draft, type DraftContent, draftOf } from '../deck/card-reader.ts';
import type { ShapesSettings } from '../deck/settings.ts';
import { CANVAS } from '../picture/picture.ts';
import { COLOURS } from '../rules/features.ts';
import { readSvg } from './drawing.ts';
import { figuresOf, ringsOf, withoutHairlines } from './figures.ts';
import { nearestColour } from './nearest-colour.ts';
import { type DrawnShape, withOrigins } from './origins.ts';
import { type Drawn, lineage } from './walk.ts';
import { DRAWING, NOT_A_SHAPE } from './words.ts';
import { elementName, textOf, type XmlElement } from './xml.ts';

const WHOLE_CANVAS = boxOf({ width: CANVAS, height: CANVAS });
/** A traced photograph has thousands of faults, and the first few say it all. */
const MOST_FAULTS = 20;

export function readSvgCard(file: SourceFile, settings: ShapesSettings): Draft[] {
  const warnings: Problem[] = [];
  const draft = draftOf(stemOf(file.name), { file: file.name, line: 1 }, () => contentOf(file, settings, warnings));
  return [{ ...draft, problems: [...draft.problems, ...warnings] }];
}

function contentOf(file: SourceFile, settings: ShapesSettings, warnings: Problem[]): DraftContent {
  const drawing = readSvg(file);
  const { root, page } = drawing;
  const placeOf = ({ line }: XmlElement): Place => ({ file: file.name, line });
  const map = fitting(page, WHOLE_CANVAS);
  const found: DrawnShape[] = [];
  const errors: Problem[] = [];
  for (const object of drawing.objects) {
    if (isGuide(object, page) || (found.length === 0 && isPaper(object, page))) continue;
    const [element, place] = [elementName(object.element), placeOf(object.element)];
    const rings = ringsOf(object, map);
    if (found.length + rings.length > LIMITS.shapes) fail('limit', DRAWING.manyShapes({ most: LIMITS.shapes }), place);
    const figures = figuresOf(object, rings);
    if (typeof figures === 'string') {
      if (errors.push(error('schema', NOT_A_SHAPE[figures]({ element }), place)) === MOST_FAULTS) break;
      continue;
    }
    const fill = object.fill as string;
    const { colour, near } = colourOf(fill, settings);
    if (!near) {
      const advice = DRAWING.farColour({
        element,
        fill,
        colour: settings.names.name(colour),
        hex: settings.palette[colour],
      });
      const shapes = figures.map((_, index) => found.length + index);
      warnings.push({ ...warning('far-colour', advice, place), shapes });
    }
    found.push(...figures.map((figure) => ({ object, figure, colour })));
  }
  const category = root.attributes['data-category']?.trim() || folderOf(file);
  if (!category) errors.push(error('schema', DRAWING.noCategory(), placeOf(root)));
  if (found.length + errors.length === 0) errors.push(error('schema', DRAWING.emptyPage(), placeOf(root)));
  if (!category || errors.length > 0) throw new Failure(errors);
  const title = root.children.find(({ name }) => name === 'title');
  const name = title && textOf(title).replace(/\s+/g, ' ').trim();
  if (Math.max(name?.length ?? 0, category.length) > LIMITS.characters)
    fail('limit', LIMIT.characters({ most: LIMITS.characters }), placeOf(root));
  return {
    name: name || undefined,
    category,
    categoryPlace: placeOf(root),
    picture: withoutHairlines(withOrigins(found, drawing, file.name)),
    picturePlace: placeOf(root),
  };
}

/** A drawing made with the built-in colours keeps its meaning when the deck takes quite other ones. */
function colourOf(fill: string, { palette, builtInPalette, names }: ShapesSettings): ReturnType<typeof nearestColour> {
  const nearest = nearestColour(fill, palette);
  const builtIn = COLOURS.find((colour) => builtInPalette[colour] === fill);
  return builtIn && !nearest.near ? { colour: builtIn, near: names.id(builtIn) === builtIn } : nearest;
}

function folderOf({ name, folder }: SourceFile): string | undefined {
  const nearest = name.split('/').at(-2) ?? folder;
  return nearest?.toLowerCase() === 'cards' ? undefined : nearest;
}

/** A swatch that is dragged onto the page often stays in the guide layer, and is then part of the picture. */
function isGuide(object: Drawn, page: Box): boolean {
  const { x, y, width, height } = object.bounds;
  const offPage = x >= page.width || y >= page.height || x + width <= 0 || y + height <= 0;
  return offPage && lineage(object).some(({ attributes }) => attributes['data-shapedeck'] === 'guide');
}

/** A white oblong, or one that is white to the eye, behind the whole page. */
function isPaper({ fill, outline, bounds }: Drawn, page: Box): boolean {
  const reach = grow(bounds, 0.03 * page.width, 0.03 * page.height);
  const covers =
    reach.x <= 0 && reach.y <= 0 && reach.x + reach.width >= page.width && reach.y + reach.height >= page.height;
  const [ring = []] = outline ? flatten(outline) : [];
  return covers && /^#(f.){3}$/.test(fill ?? '') && Math.abs(signedArea(ring)) > 0.95 * bounds.width * bounds.height;
}
