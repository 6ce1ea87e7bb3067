import { recordOf } from '../src/engine/core/list.ts';
import { gameFlags, kebab } from '../src/engine/deck/flags.ts';
import { FORMATS } from '../src/engine/export/options.ts';
import { languageCodes } from '../src/engine/language/built-in.ts';
import { INKS, LAYOUTS, MARKS, PAPERS, SIDES } from '../src/engine/print/options.ts';
import { GAMES } from '../src/games/index.ts';

/** The words that flags and positionals take, by their names. A deck may also be a path. */
export const FLAG_VALUES: Readonly<Record<string, readonly string[]>> = {
  lang: languageCodes(),
  paper: Object.keys(PAPERS),
  layout: LAYOUTS,
  sides: SIDES,
  ink: INKS,
  marks: MARKS,
  ...Object.fromEntries(gameFlags(GAMES).map(([name, { values = [] }]) => [kebab(name), values])),
  format: FORMATS,
  ...recordOf(['from', 'deck', 'decks'], () => GAMES.map(({ id }) => id)),
};
