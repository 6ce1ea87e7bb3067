import { Failure, isError, type Problem } from '../../../engine/core/problem.ts';
import type { Settings } from '../../../engine/deck/settings.ts';
import type { DeckSource } from '../../../engine/deck/source.ts';
import { editYamlFile, type YamlEdit } from '../../../engine/formats/yaml-edit.ts';
import type { EmotionsDeck } from '../deck/deck.ts';
import { deckFile, readEmotionsDeck } from '../deck/reader.ts';

export type Stem = 'emotions' | 'phrases' | 'board';

export interface Edited {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly deck: EmotionsDeck;
}

/**
 * One of a deck's three files after some edits. A deck that lacks it starts from the built-in one. It fails if the
 * edits would spoil something that can be read now, but a deck may become too small, which the gallery says.
 */
export function editedFile(before: EmotionsDeck, stem: Stem, edits: readonly YamlEdit[]): Edited {
  const { source, settings }: { source: DeckSource; settings: Settings } = before;
  const file = deckFile(source, settings, stem);
  const { name } = file;
  const bytes = editYamlFile(file, edits);
  const deck = readEmotionsDeck(
    {
      ...source,
      has: (other) => other === name || source.has(other),
      read: (other) => (other === name ? { name, bytes } : source.read(other)),
    },
    settings,
  );
  const errors = ({ problems }: EmotionsDeck): Problem[] =>
    problems.filter((problem) => isError(problem) && problem.code !== 'too-few-cards');
  const known = errors(before).map(({ code, card }) => `${code} ${card}`);
  const fresh = errors(deck).filter(({ code, card }) => !known.includes(`${code} ${card}`));
  if (fresh.length > 0) throw new Failure(fresh);
  return { name, bytes, deck };
}
