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
  /** Each player's pick: a choice, or in the game `category` a category's id. A player with no pick is not ranked. */
  readonly picks: ByPlayer<string>;
  readonly answers: SavedAnswers;
}

/** A round in which the players checked the card's back themselves, and recorded only who won. */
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
  /** The ids of the three colours, unless they are blue, pink and yellow. Picks and answers use these ids. */
  readonly colours?: readonly string[];
  /** In the game `category`, the ids of the categories on the table. */
  readonly categories?: readonly string[];
  /** Each player's pile at the end of the game, for a log that does not record rounds. */
  readonly final?: ByPlayer<Pile>;
}

/** What scoring needs of a deck. A round that has not saved its card's answers looks them up here. */
export interface ScoringDeck {
  /** A card that is not playable has no answers. */
  readonly cards: readonly (Named & { readonly answers?: SavedAnswers })[];
  /** The categories on the choice cards. */
  readonly categories: readonly Named[];
  /** The deck's other categories. Cards that were printed earlier may show some, so a log may pick them. */
  readonly otherCategories?: readonly Named[];
  /** The colours' names as players know them. Left out for the built-in colours. */
  readonly colours?: OwnColours;
}

export const NO_CARDS: ScoringDeck = { cards: [], categories: [] };
