import { centreOf } from '../../../../../engine/core/geometry.ts';
import { capitalised } from '../../../../../engine/core/strings.ts';
import type { Text } from '../../../../../engine/language/language.ts';
import {
  type Copy,
  copyOf,
  linkedShapes,
  type Scene,
  selectedShapes,
  selectionBounds,
} from '../../../edit/editor/scene.ts';
import { isScenery } from '../../../edit/scenery/index.ts';
import type { Shape } from '../../../picture/picture.ts';
import { combine } from '../../../rules/features.ts';
import type { Names } from '../../../rules/names.ts';
import type { CardEditor } from './editor.ts';
import { CARD_SCENERY, CARD_SCREEN } from './words.ts';

/** An entry's name for the user, such as "Eye (blue circle) × 2". */
export function entryName(scene: Scene, { entry, shapes, address }: Copy, names: Names): Text {
  const { colour, figure } = scene.picture[shapes[0] as number] as Shape;
  const plain = 'group' in entry ? CARD_SCREEN.group : names.name(combine(colour, figure.kind));
  const part = isScenery(entry) ? CARD_SCENERY.group : entry.part;
  const shape = part ? CARD_SCREEN.labelled({ part, shape: plain }) : plain;
  const count = linkedShapes(scene, [{ address, copy: 0 }]).length / shapes.length;
  return (lang) => capitalised(lang.say(count > 1 ? CARD_SCREEN.times({ shape, count }) : shape));
}

/** What is selected, and with `placed`, where it lies. */
export function selectionName({ scene, selection, names }: CardEditor, placed = false): Text {
  const [selected, other] = selection;
  if (!selected) return '';
  const shape = other
    ? CARD_SCREEN.selected({ count: selectedShapes(scene, selection).length })
    : entryName(scene, copyOf(scene, selected), names);
  const box = selectionBounds(scene, selection);
  const [x = 0, y = 0] = centreOf(box).map(Math.round);
  return placed ? CARD_SCREEN.placed({ shape, x, y, size: Math.round(box.width) }) : shape;
}
