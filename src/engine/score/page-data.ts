import type { Board, PathName } from '../../games/emotions/rules/board.ts';
import type { Point, Size } from '../core/geometry.ts';
import type { Catalogue, Name } from '../language/language.ts';
import type { Named } from '../language/named.ts';
import type { ScoringDeck } from './read-log.ts';

// What the score page is told of its decks. Their drawings stand in the page as SVG, with ids that start with `art`.

interface CommonDeck {
  /** A saved game finds its deck by this. */
  readonly name: string;
  readonly title: Name;
  readonly art: string;
}

/** `picture` is as `asNumbers` gives it, in tenths of a unit. */
export type PageCard = ScoringDeck['cards'][number] & { readonly picture: readonly number[] };

export interface ShapesPageDeck extends CommonDeck, ScoringDeck {
  readonly game: 'shapes';
  readonly cards: readonly PageCard[];
}

export interface EmotionsPageDeck extends CommonDeck {
  readonly game: 'emotions';
  readonly board: Board;
  readonly size: Size;
  /** Where figures stand on the board's picture, by house number. */
  readonly houses: Readonly<Record<PathName, readonly Point[]>>;
  readonly heroes: readonly Named[];
}

export type PageDeck = ShapesPageDeck | EmotionsPageDeck;

export interface PageData {
  readonly lang: string;
  /** By code: the messages that the page uses. */
  readonly languages: Readonly<Record<string, Catalogue>>;
  /** Whether a service worker lies beside the page. */
  readonly site: boolean;
  readonly decks: readonly PageDeck[];
}
