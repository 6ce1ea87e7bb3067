import { lastBuildsIn } from '../engine/build/manifest-file.ts';
import { type Prepared, prepare } from '../engine/build/prepare.ts';
import { requireKnown } from '../engine/build/selection.ts';
import { fail } from '../engine/core/problem.ts';
import type { Flags } from '../engine/deck/flags.ts';
import { readDeck } from '../engine/deck/load.ts';
import { readSettings, type Settings } from '../engine/deck/settings.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import { USAGE } from '../engine/deck/words.ts';
import type { Deck, Game } from '../engine/game.ts';
import { GAMES } from '../games/index.ts';
import { DISK } from './disk/disk.ts';
import { outputFolder } from './locate.ts';

export function loadSettings(source: DeckSource): Settings {
  return readSettings(source, GAMES);
}

/** Loads a deck's settings, and fails unless the deck is for `game`. `what` names the command or flag in the error. */
export function loadSettingsOf(game: Game, source: DeckSource, what: string): Settings {
  const settings = loadSettings(source);
  if (settings.game !== game) fail('usage', USAGE.wrongGame({ what, wanted: game.id, deck: source.name }));
  return settings;
}

export function loadDeck(source: DeckSource): Promise<Deck> {
  return readDeck(source, GAMES);
}

/** A prepared deck, with the folder that its output goes to. */
export type PreparedOnDisk = Prepared & { readonly folder: string };

/** Loads the decks for `build` or `export`. A part or a card that the flags name must be in one of them. */
export async function prepareAll(sources: readonly DeckSource[], given: Flags): Promise<PreparedOnDisk[]> {
  const decks: PreparedOnDisk[] = [];
  for (const source of sources) {
    const deck = await loadDeck(source);
    const folder = outputFolder(deck, given.out);
    decks.push({ ...(await prepare(deck, given, GAMES, lastBuildsIn(DISK, folder))), folder });
  }
  requireKnown(decks, given, sources.map(({ name }) => name).join(', '));
  return decks;
}
