import type { Booklet } from '../../../common/booklet.ts';
import type { Texts } from '../../../common/texts.ts';
import type { PlayableCard } from '../../deck/deck.ts';
import type { Category } from '../../deck/settings.ts';
import type { QUICK_GAMES } from '../../rules/games.ts';
import type { Kit } from '../kit.ts';

export type QuickGame = (typeof QUICK_GAMES)[number];

/** What the taster's sheets are made from. */
export interface Context {
  readonly kit: Kit;
  readonly say: Texts;
  readonly booklet: Booklet;
  /** The pictures to cut out, in the order of their numbers. */
  readonly played: readonly PlayableCard[];
  /** Pictures that are not played, so that the rules can show them and give nothing away. A small deck has none. */
  readonly spare: readonly PlayableCard[];
  readonly games: readonly QuickGame[];
  /** The categories on the mat. There are none if Category cannot be played. */
  readonly categories: readonly Category[];
}
