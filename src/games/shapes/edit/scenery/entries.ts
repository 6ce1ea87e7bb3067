// How scenery stands in a card's file.

import { isSameData, range } from '../../../../engine/core/list.ts';
import type { YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { isScenery, type LabelledEntry, SCENERY_LABEL } from '../../deck/readers/yaml/card-schema.ts';
import type { GroupEntry } from '../../picture/expand.ts';
import type { Colour } from '../../rules/features.ts';
import { sceneOf } from '../editor/scene.ts';
import type { Composition } from './compose.ts';
import { writtenForm } from './element.ts';
import { AS_DRAWN, type Fit, fitsOf } from './fitting.ts';
import { coloursOfElements } from './painter.ts';
import { MOTIF_NAMES } from './words.ts';

/** The label of the group that moves or shrinks a drawing to make room for scenery. */
export const DRAWING_LABEL = 'drawing';

/**
 * The edits that take a card's scenery away, and put back a drawing that was moved or shrunk for it. A drawing that has
 * since been moved or added to by hand stays where it is.
 */
export function sceneryRemoval(entries: readonly LabelledEntry[]): YamlEdit[] {
  const removals = entries.flatMap((entry, at) => (isScenery(entry) ? { remove: ['shapes', at] } : [])).reverse();
  const [only, ...others] = entries.filter((entry) => !isScenery(entry));
  if (!only || others.length > 0 || !isFittedDrawing(only)) return removals;
  const unwrapping = only.group.map((_, at) => ({ move: ['shapes', at, 'group', 0], to: ['shapes', at] }));
  return [...removals, ...unwrapping, { remove: ['shapes', only.group.length] }];
}

function isFittedDrawing(entry: LabelledEntry): entry is GroupEntry {
  if (!('group' in entry) || entry.part !== DRAWING_LABEL) return false;
  const { group, x = 0, y = 0, scale = 1, rotate, mirror, repeat, ring, lock } = entry;
  if (rotate || mirror || repeat || ring || lock) return false;
  return fitsOf(sceneOf(group).picture).some((fit) => fit !== AS_DRAWN && isSameData(fit, { x, y, scale }));
}

/** The edits that move a card's `count` entries, with their text as it is, into a group that fits them. */
export function fittingEdits(count: number, fit: Fit): YamlEdit[] {
  if (fit === AS_DRAWN) return [];
  // A list that starts empty is written on one line, so the group starts with a stand-in.
  const wrapper = {
    part: DRAWING_LABEL,
    x: fit.x,
    y: fit.y,
    ...(fit.scale < 1 && { scale: fit.scale }),
    group: [{ group: [] }],
  };
  return [
    { insert: ['shapes', 0], value: wrapper },
    ...range(count).map((at) => ({ move: ['shapes', 1], to: ['shapes', 0, 'group', at + 1] })),
    { remove: ['shapes', 0, 'group', 0] },
  ];
}

/** One labelled group, which holds a group for each motif. */
export function sceneryGroup({ motifs, painting }: Composition, lang: Language): LabelledEntry {
  const colours = coloursOfElements(motifs, painting);
  const group = motifs.map(({ name, elements }) => ({
    part: lang.say(MOTIF_NAMES[name]),
    group: elements.map((element) => {
      const { shape, ...placed } = writtenForm(element);
      return { shape, colour: colours.get(element) as Colour, ...placed };
    }),
  }));
  return { part: SCENERY_LABEL, group };
}
