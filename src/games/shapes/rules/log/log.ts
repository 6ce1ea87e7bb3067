import type { Named } from '../../../../engine/language/named.ts';
import type { ByPlayer, GameLog } from '../../../../engine/score/log.ts';
import type { Pile } from '../games.ts';
import type { OwnColours } from '../names.ts';

export const SHAPES_GAMES = ['perception', 'missing', 'unique', 'category'] as const;
export type ShapesVariant = (typeof SHAPES_GAMES)[number];

/** What a card's back said when it was played, so that editing the card later changes no game. */
export interface SavedAnswers {
  readonly category: string;
  readonly points: Readonly<Record<string, number | null>>;
  readonly missing: string;
  readonly unique: string;
}

export interface PickedRound {
  readonly card: string;
  /** A choice, or in `category` a category's id. A player with no pick has no rank. */
  readonly picks: ByPlayer<string>;
  readonly answers: SavedAnswers;
}

/** For a table that has read the back itself. */
export interface CalledRound {
  readonly card?: string;
  readonly winners: readonly string[];
  readonly second?: string;
  readonly secondChoice?: string;
}

export type ShapesRound = PickedRound | CalledRound;

export interface ShapesLog extends GameLog<ShapesRound> {
  readonly game: ShapesVariant;
  /** The number of picture cards at the start. */
  readonly boxSize: number;
  /** The ids of the three colours, unless they are blue, pink and yellow. Picks and answers are in these. */
  readonly colours?: readonly string[];
  /** In `category`: the ids on the table. */
  readonly categories?: readonly string[];
  /** In place of rounds: the piles at the end of a game. */
  readonly final?: ByPlayer<Pile>;
}

/** The cards that a log's rounds are looked up in, where it has not saved their answers. */
export interface ScoringDeck {
  /** A card that is not playable has no answers. */
  readonly cards: readonly (Named & { readonly answers?: SavedAnswers })[];
  /** Those on the choice cards. */
  readonly categories: readonly Named[];
  /** The deck's other categories. Cards that were printed earlier may show some, so a log may pick them. */
  readonly otherCategories?: readonly Named[];
  /** As players call them. Left out for the built-in ones. */
  readonly colours?: OwnColours;
}

export const NO_CARDS: ScoringDeck = { cards: [], categories: [] };
