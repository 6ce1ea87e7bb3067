import { assets } from '../assets.ts';
import { builtInDeck } from '../deck/folder.ts';
import type { Deck } from '../game.ts';
import { type DeckPage, type HtmlOptions, pageHtml } from '../page/html.ts';
import { TALLY_PAGE } from './page-data.ts';
import { SCORE_COMMAND, SCORE_PAGE } from './words.ts';

export const tallyPage: DeckPage = {
  file: TALLY_PAGE,
  title: SCORE_PAGE.title,
  noScript: SCORE_PAGE.noScript,
  mostBytes: 400_000,
  compiled: () => assets().scorePage(),
  catalogue: (code) => assets().scoreCatalogue(code),
  builtInDecks: (games) => games.filter(({ scoring }) => scoring).map(builtInDeck),
  refusal: ({ settings, source }) =>
    settings.game.scoring ? undefined : SCORE_COMMAND.unscored({ deck: source.name }),
  pack: async (deck, art, options) => (await deck.settings.game.scoring?.())?.forPage(deck, art, options),
};

/** The score page for these decks, as one file. */
export function tallyHtml(decks: readonly Deck[], options: HtmlOptions): Promise<string> {
  return pageHtml(tallyPage, decks, options);
}
