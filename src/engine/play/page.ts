import { assets } from '../assets.ts';
import { builtInDecks } from '../deck/built-in.ts';
import type { DeckPage } from '../page/html.ts';
import { PLAY_COMMAND, PLAY_PAGE } from './words.ts';

export const playPage: DeckPage = {
  file: 'play.html',
  title: PLAY_PAGE.title,
  noScript: PLAY_PAGE.noScript,
  mostBytes: 1_000_000,
  packsDrawingsApart: true,
  compiled: () => assets().playPage(),
  catalogue: (code) => assets().catalogue(code),
  builtInDecks: (games) => builtInDecks(games.filter(({ forPlayPage }) => forPlayPage)).map(({ source }) => source()),
  refusal: ({ settings, source }) =>
    settings.game.forPlayPage ? undefined : PLAY_COMMAND.paperOnly({ deck: source.name }),
  needsCards: true,
  // A screen deals no hands.
  ignoredCodes: ['too-few-cards'],
  pack: async (deck, art, options) => deck.settings.game.forPlayPage?.(deck, art, options),
};
