import type { Language } from '../../../../engine/language/language.ts';
import type { Part } from '../../../../engine/print/piece.ts';
import { type Booklet, bookletOf } from '../../../common/booklet.ts';
import { bookletTexts, type Texts } from '../../../common/texts.ts';
import { handOf } from '../../deck/settings.ts';
import { EMOTIONS_RULES, HOUSES, START, TOWER } from '../../rules/board.ts';
import { PLUM } from '../art/style.ts';
import type { Kit } from '../kit.ts';
import { type Pieces, piecesOf } from './pieces.ts';
import { EMOTIONS_RULEBOOK } from './words.ts';

/** What the pages of the rulebook and the player aid are made from. */
export interface Context {
  readonly kit: Kit;
  readonly lang: Language;
  /** Returns a message of the rulebook. The game's `NUMBERS` are always supplied, so any message may use them. */
  readonly say: Texts;
  readonly booklet: Booklet;
  readonly pieces: Pieces;
  /** The parts that are not printed with the rulebook. */
  readonly absent: readonly Part[];
  isPrinted(part: string): boolean;
}

const NUMBERS = {
  ...EMOTIONS_RULES.players,
  votes: EMOTIONS_RULES.votesToStart,
  back: EMOTIONS_RULES.laundress,
  start: START,
  houses: HOUSES,
  tower: TOWER,
};

export function contextOf(kit: Kit, absent: readonly Part[] = []): Context {
  const { lang } = kit.options;
  const texts = bookletTexts(EMOTIONS_RULEBOOK, lang);
  return {
    kit,
    lang,
    say: (key, values) => texts(key, { ...NUMBERS, hand: handOf(kit.deck.settings), ...values }),
    booklet: bookletOf(PLUM, lang),
    pieces: piecesOf(kit),
    absent,
    isPrinted: (part) => !absent.some(({ name }) => name === part),
  };
}
