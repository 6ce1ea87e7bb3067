import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fail } from '../engine/core/problem.ts';
import { fold } from '../engine/core/strings.ts';
import { type BuiltIn, builtInNamed, builtInNames } from '../engine/deck/built-in.ts';
import { copyOf, schemasOf } from '../engine/deck/copy.ts';
import type { Language } from '../engine/language/language.ts';
import { unknownValue } from '../engine/language/suggest.ts';
import { GAMES } from '../games/index.ts';
import { writeNewFiles } from '../node/disk/new-files.ts';
import { loadSettings } from '../node/load.ts';

/** Starts a deck in `folder`: a small one, or a copy of a built-in one. Gives the names of its files. */
export async function init(
  folder: string,
  { from, lang }: { readonly from?: string; readonly lang: Language },
): Promise<string[]> {
  const original = deckNamed(from ?? GAMES[0].id);
  const { game } = original;
  const small = from === undefined && game.starter?.(basename(resolve(folder)), loadSettings(original.source()), lang);
  const files = new Map([...((await small) || copyOf(original.files())), ...schemasOf(game)]);
  // An existing .gitignore is left as it is.
  if (!existsSync(join(folder, '.gitignore'))) files.set('.gitignore', 'out/\n');
  await writeNewFiles(folder, files);
  return [...files.keys()];
}

function deckNamed(typed: string): BuiltIn {
  return builtInNamed(GAMES, fold(typed)) ?? fail('usage', unknownValue('--from', typed, builtInNames(GAMES)));
}
