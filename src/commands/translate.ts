import { join } from 'node:path';
import { fail } from '../engine/core/problem.ts';
import { builtInDecks } from '../engine/deck/built-in.ts';
import { readLimited } from '../engine/deck/folder.ts';
import { type DeckSource, stemOf } from '../engine/deck/source.ts';
import type { Deck } from '../engine/game.ts';
import { LANGUAGE_FILE, TRANSLATE } from '../engine/language/file-words.ts';
import type { Language } from '../engine/language/language.ts';
import { isLanguageCode } from '../engine/language/own.ts';
import { quotable } from '../engine/language/suggest.ts';
import { textsToTranslate } from '../engine/language/translation.ts';
import { translationFile } from '../engine/language/translation-file.ts';
import { GAMES } from '../games/index.ts';
import { DISK, statOf } from '../node/disk/disk.ts';
import { writeSingleFile } from '../node/disk/output.ts';
import { loadDeck } from '../node/load.ts';

export interface TranslateFlags {
  /** Includes every message, and the names in every built-in deck. */
  readonly all?: boolean;
  readonly out?: string;
  /** The language in which the file's comments are written. */
  readonly lang: Language;
}

/** Writes a language's file, or adds to it the texts that it lacks. */
export async function translate(
  code: string,
  source: DeckSource,
  { all, out, lang }: TranslateFlags,
): Promise<{ path: string; added: number }> {
  if (!isLanguageCode(code)) fail('usage', LANGUAGE_FILE.badCode({ code: quotable(code) }));
  if (source.builtIn && out === undefined) fail('usage', TRANSLATE.noDeck({ game: source.name }));
  const decks: Deck[] = [];
  const others = all ? builtInDecks(GAMES).map((deck) => deck.source()) : [];
  for (const each of new Set([source, ...others])) decks.push(await loadDeck(each));
  const own = source.languageFiles?.().find((file) => stemOf(file).toLowerCase() === code);
  const path = out ?? join(source.root, own ?? `languages/${code}.yaml`);
  // The encoding that deck.yaml names applies only to the deck's own files.
  const encoding = out === undefined && own ? source.read(own).encoding : 'utf-8';
  const old = statOf(path) && { name: path, bytes: readLimited(DISK, path), encoding };
  const { text, added } = translationFile(textsToTranslate(decks, code, all), code, old, lang);
  // Overwriting is safe, because the new text includes every line of the old file.
  if (added > 0) await writeSingleFile(path, text, { force: true });
  return { path, added };
}
