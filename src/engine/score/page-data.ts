import type { Catalogue, Name } from '../language/language.ts';

/** What the score page is told of any deck. Each game adds its own facts. */
export interface PageDeck {
  /** The id of its game. */
  readonly game: string;
  /** A saved game finds its deck by this. */
  readonly name: string;
  readonly title: Name;
  /** The ids of its drawings start with this. */
  readonly art: string;
}

export interface PageData {
  readonly lang: string;
  /** Whether somebody asked for `lang`. If not, the page takes the browser's language where it has it. */
  readonly langChosen: boolean;
  /** By code: the messages that the page uses. */
  readonly languages: Readonly<Record<string, Catalogue>>;
  /** Whether a service worker lies beside the page. */
  readonly site: boolean;
  readonly decks: readonly PageDeck[];
  /** The decks' drawings: SVG, deflated, in base 64. */
  readonly drawings: string;
}
