import { asBytes } from '../../engine/core/bytes.ts';
import { deckIn } from '../../engine/deck/folder.ts';
import { readSettings } from '../../engine/deck/settings.ts';
import { allFiles, filesInMemory } from '../../engine/files.ts';
import { editYamlFile, type YamlEdit } from '../../engine/formats/yaml-edit.ts';
import { GAMES } from '../../games/index.ts';
import { type Changes, type OpenDeck, useDeck, useStudio } from './contract.ts';
import { carryOut, type Verdict, verdictOf } from './faults.ts';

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

interface SettingsEditor {
  /** Judges edits of deck.yaml, which are to be saved together with `more` files. */
  check(edits: readonly YamlEdit[], more?: Changes, undoGroup?: string): Verdict;
  /** Saves them at once, or shows the user why they are refused. */
  set(edits: readonly YamlEdit[], more?: Changes, undoGroup?: string): void;
}

export function useSettings(): SettingsEditor {
  const { deck, change } = useDeck();
  const { tell } = useStudio();
  const check: SettingsEditor['check'] = (edits, more, undoGroup) =>
    verdictOf(() => {
      const changes = { ...editedSettings(deck, edits), ...more };
      return () => change(changes, undoGroup);
    });
  return { check, set: (...given) => tell(carryOut(check(...given))) };
}
