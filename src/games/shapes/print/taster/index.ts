import type { Part } from '../../../../engine/print/piece.ts';
import { TEAL } from '../../../../engine/scene/style.ts';
import { bookletOf } from '../../../common/booklet.ts';
import { tasterPart } from '../../../common/taster.ts';
import { bookletTexts } from '../../../common/texts.ts';
import { categoriesOnCards, type PlayableCard } from '../../deck/deck.ts';
import { hasCategoryGame, type Kit } from '../kit.ts';
import type { Context } from './context.ts';
import { mat } from './mat.ts';
import { easyAndVaried, numberedPicture } from './pictures.ts';
import { rules } from './rules.ts';
import { SHAPES_TASTER } from './words.ts';

/** Twelve pictures, which take five cuts. */
const GRID = { across: 3, down: 4 };
const PLAYED = GRID.across * GRID.down;
/** One for the example, and three for the banner. */
const SPARE = 4;

/** Three sheets: the rules with the answers, a mat to slap, and the easiest of `cards`. */
export function taster(kit: Kit, cards: readonly PlayableCard[]): Part {
  return tasterPart(kit.deck.settings.title, GRID, kit.options, () => {
    if (cards.length === 0) return { whole: [], cut: [] };
    const context = contextOf(kit, cards);
    return {
      whole: [rules(context), mat(context)],
      cut: [context.played.map((card, index) => numberedPicture(card, kit.look, index + 1))],
    };
  });
}

function contextOf(kit: Kit, cards: readonly PlayableCard[]): Context {
  const { lang } = kit.options;
  const picked = easyAndVaried(cards, PLAYED + SPARE);
  const played = picked.slice(0, PLAYED);
  const hasCategories = hasCategoryGame({ ...kit, cards: played });
  const categories = categoriesOnCards(kit.deck).filter((category) => cards.some((card) => card.category === category));
  return {
    kit,
    say: bookletTexts(SHAPES_TASTER, lang),
    booklet: bookletOf(TEAL, lang),
    played,
    spare: picked.slice(PLAYED),
    games: hasCategories ? ['missing', 'unique', 'category'] : ['missing', 'unique'],
    categories: hasCategories ? categories : [],
  };
}
