import { asBytes } from '../../engine/core/bytes.ts';
import { deckIn } from '../../engine/deck/folder.ts';
import { readSettings } from '../../engine/deck/settings.ts';
import { allFiles, filesInMemory } from '../../engine/files.ts';
import { editYamlFile, type YamlEdit } from '../../engine/formats/yaml-edit.ts';
import type { Text } from '../../engine/language/language.ts';
import { GAMES } from '../../games/index.ts';
import { type Changes, type OpenDeck, useDeck } from './contract.ts';
import { faultOf } from './faults.ts';

/** deck.yaml after some edits. It fails if the file could then not be read. */
export function editedSettings(
  { files, source, settings }: OpenDeck,
  edits: readonly YamlEdit[],
): Record<string, Uint8Array> {
  const name = source.settingsFile ?? 'deck.yaml';
  const file = source.settingsFile ? source.read(name) : { name, bytes: asBytes(`game: ${settings.game.id}\n`) };
  const bytes = editYamlFile(file, edits);
  const others = allFiles(files).map((path) => [path, files.read(path)] as const);
  readSettings(deckIn(filesInMemory(new Map([...others, [name, bytes]])), source.name), GAMES);
  return { [name]: bytes };
}

/** Gives a function that changes deck.yaml, and `more` files with it, or else says why it cannot. */
export function useSettings(): (edits: readonly YamlEdit[], undoGroup?: string, more?: Changes) => Text | undefined {
  const { deck, change } = useDeck();
  return (edits, undoGroup, more) => faultOf(() => change({ ...editedSettings(deck, edits), ...more }, undoGroup));
}
