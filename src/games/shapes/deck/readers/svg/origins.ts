import { groupBy } from '../../../../../engine/core/list.ts';
import type { DeckLanguages } from '../../../../../engine/language/language.ts';
import { quotable } from '../../../../../engine/language/suggest.ts';
import type { Origin, Picture } from '../../../picture/picture.ts';
import { combine } from '../../../rules/features.ts';
import { otherWord } from '../../../rules/names.ts';
import type { SvgDrawing } from './drawing.ts';
import { fillSpot } from './fill-edit.ts';
import type { DrawnShape } from './shapes.ts';
import { type DrawnObject, lineage } from './walk.ts';
import { isOn, titleOf, type XmlElement } from './xml.ts';

/** The ids that drawing programs generate: path12-3, Ellipse 4, Layer_1, XMLID_7_, container-id1, or a letter or two. */
const GENERATED_ID =
  /^(?:(?:path|rect|rectangle|circle|ellipse|polygon|polyline|star|use|symbol|svg|svgid|xmlid|group|frame|vector|clip|artboard|(?:container|b[go])-id)|[a-z]{0,2})[\d\s_-]*$/i;

/**
 * Gives each shape its origin. Shapes that get their colour from the same fill share an origin, and so are recoloured
 * together.
 */
export function withOrigins(found: readonly DrawnShape[], drawing: SvgDrawing, languages: DeckLanguages): Picture {
  const owners = new Map(found.map((each) => [each, fillOwner(each.object, drawing)]));
  // Changing the fill of an original also changes its clones, so they are grouped with it.
  const originals = new Set(owners.values());
  const ownerOf = (each: DrawnShape): XmlElement =>
    lineage(each.object).find((element) => originals.has(element)) ?? each.object.element;
  const origins = new Map<DrawnShape, Origin>();
  for (const [owner, painted] of groupBy(found, ownerOf)) {
    const byCombination = groupBy(painted, ({ colour, figure }) => combine(colour, figure.kind));
    // Recolouring assumes that an entry has one kind of shape and one colour, so a fill shared by several combinations
    // is locked.
    const lock = byCombination.size > 1 || painted.some(({ object }) => lineage(object).some(isLocked));
    const colourAt = fillSpot(owner, drawing.declaredBy(owner).get('fill'));
    for (const sort of byCombination.values()) {
      const origin = {
        file: drawing.file,
        line: owner.line,
        part: partOf(sort[0] as DrawnShape, languages),
        lock,
        colourAt,
      };
      for (const each of sort) origins.set(each, origin);
    }
  }
  return found.map((each) => ({ figure: each.figure, colour: each.colour, origin: origins.get(each) as Origin }));
}

/**
 * The element on which to set a shape's fill: the outermost `use` from which it would inherit one, or else the shape
 * itself.
 */
function fillOwner(object: DrawnObject, { declaredBy }: SvgDrawing): XmlElement {
  let owner = object.element;
  for (const element of lineage(object)) {
    if (element.name === 'use') owner = element;
    if ((declaredBy(element).get('fill')?.value ?? 'inherit') !== 'inherit') break;
  }
  return owner;
}

function isLocked({ attributes }: XmlElement): boolean {
  return isOn(attributes['data-lock']) || isOn(attributes['sodipodi:insensitive']);
}

/**
 * The name that the author gave to the shape, or else to the nearest group round it. The names of layers are not used.
 */
function partOf({ object }: DrawnShape, languages: DeckLanguages): string | undefined {
  const part = lineage(object)
    .filter(({ parent, attributes }) => parent && attributes['inkscape:groupmode'] !== 'layer')
    .flatMap((element) => nameOf(element) ?? [])
    .find((name) => !GENERATED_ID.test(name) && otherWord(name.replace(/[\d\s_-]*$/, ''), languages) !== 'layer');
  return part && quotable(part);
}

function nameOf(element: XmlElement): string | undefined {
  const { attributes } = element;
  return attributes['inkscape:label'] ?? attributes['data-name'] ?? titleOf(element) ?? attributes.id;
}
