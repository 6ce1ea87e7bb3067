import { clamp } from '../../../../engine/core/geometry.ts';
import { chunks } from '../../../../engine/core/list.ts';
import type { Part } from '../../../../engine/print/piece.ts';
import { bookletOf } from '../../../common/booklet.ts';
import { tasterPart } from '../../../common/taster.ts';
import { bookletTexts } from '../../../common/texts.ts';
import { type EmotionsDeck, phrasesIn } from '../../deck/deck.ts';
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

/** Whether the deck can deal each player a hand, and leave a pile to take new cards from. */
export function hasEnoughForTaster({ emotions }: EmotionsDeck): boolean {
  return emotions.length >= PLAYERS * (HAND.least + 1);
}

/** Four sheets: the rules, a path with phrases, and two sheets of small cards. */
export function taster(kit: Kit): Part {
  return tasterPart(kit.deck.settings.title, GRID, kit.options, () => {
    if (!hasEnoughForTaster(kit.deck)) return { whole: [], cut: [] };
    const context = contextOf(kit);
    const cards = context.emotions.map((emotion) => smallCard(emotion, kit.options.lang));
    return { whole: [rules(context), pathSheet(context)], cut: chunks(cards, CARDS_ON_SHEET) };
  });
}

function contextOf(kit: Kit): Context {
  const { lang } = kit.options;
  const emotions = wellKnown(kit.deck.emotions, SHEETS_OF_CARDS * CARDS_ON_SHEET);
  const hand = clamp(Math.floor(emotions.length / PLAYERS) - 1, HAND.least, HAND.most);
  const texts = bookletTexts(EMOTIONS_TASTER, lang);
  return {
    kit,
    say: (key) => texts(key, { hand }),
    booklet: bookletOf(PLUM, lang),
    emotions,
    phrases: phrasesIn(kit.deck, lang).slice(0, PHRASES),
  };
}
