import { clamp } from '../../../../engine/core/geometry.ts';
import { chunks } from '../../../../engine/core/list.ts';
import { fail } from '../../../../engine/core/problem.ts';
import type { Part } from '../../../../engine/print/piece.ts';
import { bookletOf } from '../../../common/booklet.ts';
import { tasterPart } from '../../../common/taster.ts';
import { bookletTexts } from '../../../common/texts.ts';
import { type Emotion, phrasesIn } from '../../deck/deck.ts';
import { EMOTIONS_DECK } from '../../deck/words.ts';
import type { Mode } from '../../rules/board.ts';
import { PLUM } from '../art/style.ts';
import type { Kit } from '../kit.ts';
import { smallCard, wellKnown } from './cards.ts';
import { type Context, PLAYERS } from './context.ts';
import { pathSheet } from './path.ts';
import { rules } from './rules.ts';
import { EMOTIONS_TASTER } from './words.ts';

const GRID = { across: 4, down: 4 };
const CARDS_ON_SHEET = GRID.across * GRID.down;
const SHEETS_OF_CARDS = 2;
const PHRASES = 12;
/** The cards in a hand. Plain paper is hard to fan out, so there are fewer than in the whole game. */
const HAND = { least: 2, most: 6 };
/** Enough to deal each player a hand, and to leave a pile to take new cards from. */
const LEAST_EMOTIONS = PLAYERS * (HAND.least + 1);
/** The modes that need nothing but the players. */
const SIMPLE_MODES: readonly Mode[] = ['squats', 'singing', 'tapping', 'walking'];

/** Four sheets: the rules, a path with phrases, and two sheets of small cards, which are picked from `chosen`. */
export function taster(kit: Kit, chosen: readonly Emotion[]): Part {
  return tasterPart(kit.deck.settings.title, GRID, kit.options, () => {
    if (chosen.length < LEAST_EMOTIONS)
      fail('too-few-cards', EMOTIONS_DECK.tooFewForTaster({ least: LEAST_EMOTIONS, count: chosen.length }));
    const context = contextOf(kit, chosen);
    const cards = context.emotions.map((emotion) => smallCard(emotion, kit.options.lang));
    return { whole: [rules(context), pathSheet(context)], cut: chunks(cards, CARDS_ON_SHEET) };
  });
}

function contextOf(kit: Kit, chosen: readonly Emotion[]): Context {
  const { lang } = kit.options;
  const emotions = wellKnown(chosen, SHEETS_OF_CARDS * CARDS_ON_SHEET);
  const hand = clamp(Math.floor(emotions.length / PLAYERS) - 1, HAND.least, HAND.most);
  const texts = bookletTexts(EMOTIONS_TASTER, lang);
  return {
    kit,
    say: (key) => texts(key, { hand }),
    booklet: bookletOf(PLUM, lang),
    emotions,
    phrases: phrasesIn(kit.deck, lang).slice(0, PHRASES),
    modes: [...new Set(Object.values(kit.deck.board.green))].flatMap((mode) =>
      SIMPLE_MODES.filter((each) => each === mode),
    ),
  };
}
