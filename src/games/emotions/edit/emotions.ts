import { cyclic } from '../../../engine/core/list.ts';
import { freeName } from '../../../engine/core/strings.ts';
import { parseYaml } from '../../../engine/formats/yaml.ts';
import { valueAt, type YamlEdit } from '../../../engine/formats/yaml-edit.ts';
import { translationsOf } from '../../../engine/language/built-in.ts';
import type { Emotion, EmotionsDeck } from '../deck/deck.ts';
import { deckFile, emotionIds } from '../deck/reader.ts';
import { FAMILIES } from '../rules/cards.ts';
import { FACE_PARTS, type Face, PLAIN_FACE } from '../rules/faces.ts';

/** The items of emotions.yaml with their ids, including items that have errors. */
export function itemsOf({ source, settings }: EmotionsDeck): { id: string; value: unknown }[] {
  const { value } = parseYaml(deckFile(source, settings, 'emotions'));
  const items: unknown[] = Array.isArray(value) ? value : [];
  return emotionIds(items, settings.languages).map((id, index) => ({ id, value: items[index] }));
}

/** The edits that set one part of an emotion's face. A part in its default form is left out of the file. */
export function withPart<Part extends keyof Face>(index: number, part: Part, form: Face[Part]): YamlEdit[] {
  const isDefault = String(form) === String(PLAIN_FACE[part]);
  return [{ set: [index, 'face', part], value: isDefault ? undefined : form }];
}

/** The edits that set an emotion's family. A blend with that same family is removed, since it is not allowed. */
export function familyEdits(index: number, { blend }: Emotion, family: string): YamlEdit[] {
  return [{ set: [index, 'family'], value: family }, ...(blend === family ? [{ remove: [index, 'blend'] }] : [])];
}

function takenNames({ emotions, settings }: EmotionsDeck): string[] {
  return emotions.flatMap(({ id, name }) => [id.replaceAll('-', ' '), ...translationsOf(name, settings.languages)]);
}

export function newEmotion(deck: EmotionsDeck, name: string, exclamation: string): YamlEdit[] {
  const index = itemsOf(deck).length;
  const face = { look: cyclic(FACE_PARTS.look, index) };
  return [
    {
      insert: [index],
      value: { name: freeName(name, takenNames(deck)), family: FAMILIES[0], strength: 1, exclamation, face },
    },
  ];
}

/** The edits that insert a copy of an emotion after the original. */
export function copiedEmotion(deck: EmotionsDeck, index: number, name: string): YamlEdit[] {
  const value = valueAt(itemsOf(deck), [index, 'value']) as object;
  return [{ insert: [index + 1], value: { ...value, id: undefined, name: freeName(name, takenNames(deck)) } }];
}
