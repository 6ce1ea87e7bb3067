import { Failure, isError, type Problem } from '../../../engine/core/problem.ts';
import { stemOf } from '../../../engine/deck/source.ts';
import { editYamlFile, type YamlEdit } from '../../../engine/formats/yaml-edit.ts';
import type { EmotionsDeck } from '../deck/deck.ts';
import { deckFile, readEmotionsDeck } from '../deck/reader.ts';

export type Stem = 'emotions' | 'phrases' | 'board';

interface Edited {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly deck: EmotionsDeck;
}

/** A deck that is too small does not count: an edit may make it so, and the gallery then says it. */
export function errorsOf({ problems }: EmotionsDeck): Problem[] {
  return problems.filter((problem) => isError(problem) && problem.code !== 'too-few-cards');
}

export function problemsOfFile({ problems }: EmotionsDeck, stem: Stem): Problem[] {
  return problems.filter(({ file = '' }) => stemOf(file).toLowerCase() === stem);
}

/**
 * One of a deck's three files after some edits. A deck that lacks it starts from the built-in one. It fails if the
 * edits would spoil something that can be read now.
 */
export function editedFile(before: EmotionsDeck, stem: Stem, edits: readonly YamlEdit[]): Edited {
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

  const known = errorsOf(before).map(({ code, card }) => `${code} ${card}`);
  const fresh = errorsOf(deck).filter(({ code, card }) => !known.includes(`${code} ${card}`));
  if (fresh.length > 0) throw new Failure(fresh);
  return { name, bytes, deck };
}
