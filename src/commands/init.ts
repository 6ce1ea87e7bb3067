import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fail } from '../engine/core/problem.ts';
import { fold } from '../engine/core/strings.ts';
import { copyOf, schemasOf } from '../engine/deck/copy.ts';
import { builtInDeck } from '../engine/deck/folder.ts';
import type { Game } from '../engine/game.ts';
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
  const game = from === undefined ? GAMES[0] : gameNamed(from);
  const small = from === undefined && game.starter?.(basename(resolve(folder)), loadSettings(builtInDeck(game)), lang);
  const files = new Map([...((await small) || copyOf(game)), ...schemasOf(game)]);
  // An existing .gitignore is left as it is.
  if (!existsSync(join(folder, '.gitignore'))) files.set('.gitignore', 'out/\n');
  await writeNewFiles(folder, files);
  return [...files.keys()];
}

function gameNamed(typed: string): Game {
  const ids = GAMES.map(({ id }) => id);
  return GAMES[ids.indexOf(fold(typed))] ?? fail('usage', unknownValue('--from', typed, ids));
}
