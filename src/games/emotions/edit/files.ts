import { Failure, isError, type Problem } from '../../../engine/core/problem.ts';
import { stemOf } from '../../../engine/deck/source.ts';
import { editYamlFile, type YamlEdit } from '../../../engine/formats/yaml-edit.ts';
import type { EmotionsDeck } from '../deck/deck.ts';
import { deckFile, readEmotionsDeck } from '../deck/reader.ts';

export type FileStem = 'emotions' | 'phrases' | 'board';

interface EditedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly deck: EmotionsDeck;
}

/**
 * The deck's errors, except that of having too few cards: an edit may leave the deck too small, and the gallery then
 * reports it.
 */
export function errorsOf({ problems }: EmotionsDeck): Problem[] {
  return problems.filter((problem) => isError(problem) && problem.code !== 'too-few-cards');
}

export function problemsOfFile({ problems }: EmotionsDeck, stem: FileStem): Problem[] {
  return problems.filter(({ file = '' }) => stemOf(file).toLowerCase() === stem);
}

/**
 * Applies edits to one of a deck's three files, starting from the built-in file if the deck has none. Throws if the
 * edits would cause an error that the deck does not have yet.
 */
export function editedFile(before: EmotionsDeck, stem: FileStem, edits: readonly YamlEdit[]): EditedFile {
  const { source, settings } = before;
  const file = deckFile(source, settings, stem);
  const { name } = file;
  const bytes = editYamlFile(file, edits);
  const deck = readEmotionsDeck(
    {
      ...source,
      has: (other) => other === name || source.has(other),
      read: (other) => (other === name ? { ...file, name, bytes } : source.read(other)),
    },
    settings,
  );

  const oldErrors = errorsOf(before).map(({ code, card }) => `${code} ${card}`);
  const newErrors = errorsOf(deck).filter(({ code, card }) => !oldErrors.includes(`${code} ${card}`));
  if (newErrors.length > 0) throw new Failure(newErrors);
  return { name, bytes, deck };
}
