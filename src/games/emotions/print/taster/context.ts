import type { Booklet } from '../../../common/booklet.ts';
import type { Texts } from '../../../common/texts.ts';
import type { Emotion, Phrase } from '../../deck/deck.ts';
import type { Mode } from '../../rules/board.ts';
import type { Kit } from '../kit.ts';

/** The most players, and so the most cards in a row. A vote for any of them fits on one hand. */
export const PLAYERS = 4;

/** What the taster's sheets are made from. */
export interface Context {
  readonly kit: Kit;
  readonly say: Texts;
  readonly booklet: Booklet;
  readonly emotions: readonly Emotion[];
  readonly phrases: readonly Phrase[];
  /** The modes on the path's houses, in order. */
  readonly modes: readonly Mode[];
}
