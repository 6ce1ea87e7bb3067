// LibreOffice saves each shape as a group, in which it turns whatever SVG might show differently into an image.

import { groupBy } from '../../../../../engine/core/list.ts';
import type { SvgDrawing } from './drawing.ts';
import { type DrawnObject, lineage } from './walk.ts';
import { NOT_APPLIED } from './words.ts';
import type { XmlElement } from './xml.ts';

/** The group that holds all the parts of one shape. A picture that the user inserted has none. */
export function shapeGroupOf(object: DrawnObject): XmlElement | undefined {
  return lineage(object).find(({ attributes }) => /^com\.sun\.star\.drawing\.(?!Graphic)/.test(attributes.class ?? ''));
}

/** The drawing's objects without the shadows and glows, which are the images below a shape's fill. It reports them. */
export function withoutShadowImages({ objects, notes }: SvgDrawing): DrawnObject[] {
  const shadows = new Set<DrawnObject>();
  for (const [group, parts] of groupBy(objects, shapeGroupOf)) {
    const filled = parts.findLastIndex(({ outline, fill }) => outline && fill);
    if (!group || filled < 0) continue;
    for (const part of parts.slice(0, filled)) if (part.element.name === 'image') shadows.add(part);
  }
  for (const { element } of shadows) notes.warning('shadow', element, NOT_APPLIED.shadowImage());
  return objects.filter((object) => !shadows.has(object));
}
