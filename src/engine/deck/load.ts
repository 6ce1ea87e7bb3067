import { Failure, type Problem } from '../core/problem.ts';
import type { Deck, Game } from '../game.ts';
import { readSettings } from './settings.ts';
import type { DeckSource } from './source.ts';

/** Reads and checks a whole deck. It fails only if the deck's settings cannot be read, or a limit is passed. */
export function readDeck(source: DeckSource, games: readonly [Game, ...Game[]]): Promise<Deck> {
  return withinDeck(source, () => {
    const settings = readSettings(source, games);
    return settings.game.load(source, settings);
  });
}

/** Adds the deck's folder to each problem that names a file, so that it can be shown with its full path. */
export function withDeckFolder(problems: readonly Problem[], { root, builtIn }: DeckSource): Problem[] {
  return problems.map((problem) => (builtIn || problem.file === undefined ? problem : { root, ...problem }));
}

/** Runs `work`. If it fails, the deck's folder is added to its problems. */
export async function withinDeck<T>(source: DeckSource, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (thrown) {
    throw thrown instanceof Failure ? new Failure(withDeckFolder(thrown.problems, source)) : thrown;
  }
}
