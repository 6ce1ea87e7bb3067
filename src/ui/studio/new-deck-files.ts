// The files of a deck that is about to be made.

import { dump } from 'js-yaml';
import { useEffect, useState } from 'preact/hooks';
import { FORMAT_VERSION } from '../../engine/core/generator.ts';
import type { BuiltIn } from '../../engine/deck/built-in.ts';
import { deckIn } from '../../engine/deck/folder.ts';
import { readSettings } from '../../engine/deck/settings.ts';
import { allFiles, type FileContents, filesInMemory } from '../../engine/files.ts';
import { editYamlFile } from '../../engine/formats/yaml-edit.ts';
import type { Game } from '../../engine/game.ts';
import { ENGLISH, type Language } from '../../engine/language/language.ts';
import { printedLanguage } from '../../engine/print/options.ts';
import { GAMES } from '../../games/index.ts';
import { type OpenDeck, useStudio } from './contract.ts';
import { keptDecks } from './state/browser-store.ts';

const SETTINGS = 'deck.yaml';

/** A deck with no cards. deck.yaml names the language, so that the command prints the deck just as the studio does. */
export function blankDeck(game: Game, title: string, lang: Language): FileContents {
  const print = lang.code !== ENGLISH.code && { print: { lang: lang.code } };
  return new Map([[SETTINGS, dump({ version: FORMAT_VERSION, game: game.id, title, ...print })]]);
}

/** A copy of a built-in deck. It names the language too. */
export function copiedDeck(deck: BuiltIn, title: string, lang: Language): FileContents {
  const builtIn = deck.files();
  const print = lang.code === ENGLISH.code ? [] : [{ set: ['print', 'lang'], value: lang.code }];
  const edits = [{ set: ['title'], value: title }, ...print];
  return new Map([
    ...allFiles(builtIn).map((path) => [path, builtIn.read(path)] as const),
    [SETTINGS, editYamlFile({ name: SETTINGS, bytes: builtIn.read(SETTINGS) }, edits)],
  ]);
}

/** Reads such files as if the deck were open, so that more can be added before it is kept. */
export function openFiles(contents: FileContents): OpenDeck {
  const files = filesInMemory(contents);
  const source = deckIn(files, 'deck');
  const settings = readSettings(source, GAMES);
  return { files, source, settings, lang: printedLanguage(settings, settings.print.lang) };
}

/** The titles of the decks in this browser, which a new deck should not take. */
export function useKeptTitles(): readonly string[] {
  const { say } = useStudio();
  const [titles, setTitles] = useState<readonly string[]>([]);
  useEffect(() => void keptDecks().then((kept) => setTitles(kept.map(({ title }) => say(title)))), []);
  return titles;
}
