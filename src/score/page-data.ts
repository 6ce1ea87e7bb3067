import type { Point, Size } from '../core/geometry.ts';
import type { Named } from '../core/named.ts';
import type { Lang, Text } from '../core/text.ts';
import type { Board, PathName } from '../rules/board.ts';
import type { ScoringDeck } from './read-log.ts';

// What the score page is told of its decks. Their drawings stand in the page as SVG, with ids that start with `art`.

interface PageDeck {
  /** A saved game finds its deck by this. */
  readonly name: string;
  readonly title: Text;
  readonly art: string;
}

/** `picture` is as `asNumbers` gives it, in tenths of a unit. */
export type PageCard = ScoringDeck['cards'][number] & { readonly picture: readonly number[] };

export interface ShapesPageDeck extends PageDeck, ScoringDeck {
  readonly game: 'shapes';
  readonly cards: readonly PageCard[];
}

export interface EmotionsPageDeck extends PageDeck {
  readonly game: 'emotions';
  readonly board: Board;
  readonly size: Size;
  /** Where figures stand on the board's picture, by house number. */
  readonly houses: Readonly<Record<PathName, readonly Point[]>>;
  readonly heroes: readonly Named[];
}

export interface PageData {
  readonly lang: Lang;
  /** Whether a service worker lies beside the page. */
  readonly site: boolean;
  readonly decks: readonly (ShapesPageDeck | EmotionsPageDeck)[];
}
