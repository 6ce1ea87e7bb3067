import type { PrintOptions } from '../../core/print-options.ts';
import type { EmotionsDeck } from '../../deck/emotions-deck.ts';
import type { Level } from '../../rules/board.ts';

/** What every part of the game is made from. */
export interface Kit {
  readonly deck: EmotionsDeck;
  readonly options: PrintOptions;
  /** Only what this level uses is printed. */
  readonly level: Level;
}
