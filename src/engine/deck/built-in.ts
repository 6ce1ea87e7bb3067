// The decks that come with shapedeck. Each game has a main one, named after it, and may have others.

import { assets } from '../assets.ts';
import { memoize } from '../core/list.ts';
import { type Files, subfolder } from '../files.ts';
import type { Game } from '../game.ts';
import { builtInDeck, deckIn } from './folder.ts';
import type { DeckSource } from './source.ts';

export interface BuiltIn {
  readonly name: string;
  readonly game: Game;
  files(): Files;
  source(): DeckSource;
}

/** Every built-in deck: first the main deck of each game, and then the others. Listing them reads no file. */
export function builtInDecks(games: readonly Game[]): BuiltIn[] {
  return [...games.map(mainDeckOf), ...games.flatMap(otherDecksOf)];
}

export function builtInNames(games: readonly Game[]): string[] {
  return builtInDecks(games).map(({ name }) => name);
}

export function builtInNamed(games: readonly Game[], name: string): BuiltIn | undefined {
  return builtInDecks(games).find((deck) => deck.name === name);
}

function mainDeckOf(game: Game): BuiltIn {
  return { name: game.id, game, files: () => game.builtIn(), source: () => builtInDeck(game) };
}

const otherDecksOf = memoize((game: Game): BuiltIn[] =>
  (game.otherDecks ?? []).map((name) => {
    const files = (): Files => subfolder(assets().files, `data/${name}`);
    return { name, game, files, source: memoize(() => ({ ...deckIn(files(), name), builtIn: true })) };
  }),
);
