import type { Flags } from '../../../engine/deck/flags.ts';
import type { PrintOptions } from '../../../engine/print/options.ts';
import type { EmotionsDeck } from '../deck/deck.ts';
import type { Level } from '../rules/board.ts';

/** What every part of the game is made from. */
export interface Kit {
  readonly deck: EmotionsDeck;
  readonly options: PrintOptions;
  /** Only the pieces that this level uses are printed. */
  readonly level: Level;
}

export function levelOf({ level = 'enthusiast' }: Flags): Level {
  return level as Level;
}
