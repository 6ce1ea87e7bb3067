import { INKS, LAYOUTS, PAPERS, SIDES } from '../core/print-options.ts';
import { LANGS } from '../core/text.ts';
import { GAMES } from '../deck/deck-schema.ts';
import { LEVELS } from '../rules/board.ts';
import { DIFFICULTIES } from '../rules/difficulty.ts';
import { FORMATS } from './export/options.ts';

/** The words that flags and positionals take, by their names. A deck may also be a path. */
export const FLAG_VALUES: Readonly<Record<string, readonly string[]>> = {
  lang: LANGS,
  paper: Object.keys(PAPERS),
  layout: LAYOUTS,
  sides: SIDES,
  ink: INKS,
  level: LEVELS,
  difficulty: DIFFICULTIES,
  format: FORMATS,
  from: GAMES,
  deck: GAMES,
  decks: GAMES,
};
