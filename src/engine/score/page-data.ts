import type { Catalogue, Name } from '../language/language.ts';
/** What the score page is told of any deck. Each game adds its own facts. */
export interface PageDeck {
  /** The id of its game. */
  readonly game: string;
  /** A saved game finds its deck by this. */
  readonly name: string;
  readonly title: Name;
  /** Its drawings stand in the page as SVG, with ids that start with this. */
  readonly art: string;
}

export interface PageData {
  readonly lang: string;
  /** By code: the messages that the page uses. */
  readonly languages: Readonly<Record<string, Catalogue>>;
  /** Whether a service worker lies beside the page. */
  readonly site: boolean;
  readonly decks: readonly PageDeck[];
}
