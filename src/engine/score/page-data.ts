import { memoizeWeakly } from '../core/list.ts';
import type { Credit } from '../deck/credit.ts';
import { type Catalogue, type DeckLanguages, ENGLISH, Language, type Name } from '../language/language.ts';

export const TALLY_PAGE = 'tally.html';

/** What the score page or the play page is told of any deck. Each game adds its own facts. */
export interface PageDeck {
  /** The id of its game. */
  readonly game: string;
  /** A saved game finds its deck by this. */
  readonly name: string;
  readonly title: Name;
  readonly credit?: Credit;
  /** The prefix of the ids of this deck's drawings. */
  readonly art: string;
  /**
   * The deck's own version of any language that differs from the page's, by code. This happens when two decks each add
   * Dutch, for example.
   */
  readonly languages?: Readonly<Record<string, Catalogue>>;
}

export interface PageData {
  readonly lang: string;
  /** Whether somebody asked for `lang`. If not, the page takes the browser's language where it has it. */
  readonly langChosen: boolean;
  /** By code: the catalogue of the messages that the page uses, as JSON, deflated, in base 64. */
  readonly languages: Readonly<Record<string, string>>;
  /** Whether a service worker lies beside the page. */
  readonly site: boolean;
  readonly decks: readonly PageDeck[];
  /** The decks' drawings: SVG, deflated, in base 64. They come all in one, or each by its id. */
  readonly drawings: string | Readonly<Record<string, string>>;
}

/** The languages that replace the page's own during a game with this deck. */
export const languagesOfDeck: (deck: PageDeck) => DeckLanguages = memoizeWeakly(({ languages = {} }) =>
  Object.entries(languages).map(
    ([code, catalogue]) => new Language(code, catalogue, code === ENGLISH.code ? ENGLISH.locale : code),
  ),
);
