import { assets } from '../../../engine/assets.ts';
import { valueAt, type YamlEdit } from '../../../engine/formats/yaml-edit.ts';
import type { EmotionsDeck } from '../deck/deck.ts';
import { itemsOf } from './emotions.ts';

/** Where the studio keeps a photo. The name comes from its contents, so it never replaces another file. */
export function photoFileFor(jpeg: Uint8Array): string {
  return `photos/${assets().sha256(jpeg).slice(0, 12)}.jpg`;
}

/** The edits that take an emotion's photo away. An emotion that has no drawn face gets the plain one. */
export function withoutPhoto(deck: EmotionsDeck, index: number): YamlEdit[] {
  const hasFace = valueAt(itemsOf(deck), [index, 'value', 'face']) !== undefined;
  return [...(hasFace ? [] : [{ set: [index, 'face'], value: {} }]), { remove: [index, 'photo'] }];
}

/**
 * The photos that the studio stored and that a change has left unused. They are deleted with the change, so that the
 * deck does not pass on a photo that was taken out. A file that the user put into the deck is never among them.
 */
export function abandonedPhotos(before: EmotionsDeck, after: EmotionsDeck): string[] {
  const { source } = before;
  const filesOf = (deck: EmotionsDeck): string[] => deck.emotions.flatMap(({ photo }) => photo?.file ?? []);
  const kept = new Set(filesOf(after));
  const dropped = filesOf(before).filter((file) => !kept.has(file) && file.startsWith('photos/') && source.has(file));
  // An emotion that has an error is not among `emotions`, but still needs its photo.
  const isNamed = (file: string): boolean => JSON.stringify(itemsOf(after)).includes(file);
  return dropped.filter((file) => file === photoFileFor(source.read(file).bytes) && !isNamed(file));
}
