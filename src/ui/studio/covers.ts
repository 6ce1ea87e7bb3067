// What Home shows of the built-in decks. The compiler works it out with draw-covers.ts, so that Home needs no engine.

import type { Size } from '../../engine/core/geometry.ts';
import type { Name, Text } from '../../engine/language/language.ts';

/**
 * What Home says of a built-in deck. A game gives these as `blurbs`, by the deck's name, in
 * src/games/<id>/screens/studio/blurbs.ts.
 */
export interface Blurb {
  /** What the game is, in one sentence. */
  readonly summary: Text;
  /** Who the game is for, as its box says. */
  readonly audience: readonly Text[];
}

export type Blurbs = Readonly<Record<string, Blurb>>;

/** A built-in deck on Home. Each `Name` has all the built-in languages. */
export interface Cover {
  readonly deck: string;
  readonly game: string;
  readonly title: Name;
  readonly summary: Name;
  readonly audience: Name;
  /** Whether the deck can be played on a screen. */
  readonly canPlay: boolean;
  readonly cards: readonly CoverCard[];
}

export interface CoverCard extends Size {
  /** By language: the path of its SVG among the files that the studio carries. */
  readonly file: Name;
}

/** The covers' folder among the files that the studio carries. */
export const COVERS = 'covers';
export const COVERS_FILE = `${COVERS}/index.json`;
