import type { Part } from '../../../../engine/print/piece.ts';
import { TEAL } from '../../../../engine/scene/style.ts';
import { bookletOf, bookletPart } from '../../../common/booklet.ts';
import type { Guide } from '../../../common/start-here.ts';
import { bookletTexts } from '../../../common/texts.ts';
import { BOOKLET } from '../../../common/words.ts';
import type { Kit } from '../kit.ts';
import { shapesBanner } from './art.ts';
import { contextOf } from './context.ts';
import { introductionPage } from './introduction.ts';
import { morePage } from './more.ts';
import { endingPage, perceptionPage } from './perception.ts';
import { quickGamesPage } from './quick-games.ts';
import { SHAPES_RULEBOOK } from './words.ts';

/** The rules for a game that is printed without the `absent` parts. */
export function rulebook(kit: Kit, absent: readonly Part[]): Part {
  const part = bookletPart('rulebook', BOOKLET.rulebook, kit.deck.settings.title, kit.options, () => {
    const context = contextOf(kit, absent);
    return [introductionPage, quickGamesPage, perceptionPage, endingPage, morePage].map((page) => page(context));
  });
  return { ...part, twoSided: true };
}

/** The steps of making the game, each with the part that it is about. */
const STEPS = { 'the-box': 'box', fill: 'box', play: 'rulebook' };

/** What start-here.pdf says about making this game. */
export function guide(kit: Kit): Guide {
  const { title } = kit.deck.settings;
  const { lang } = kit.options;
  const say = bookletTexts(SHAPES_RULEBOOK, lang);
  return {
    title,
    booklet: bookletOf(TEAL, lang),
    banner: (subtitle) =>
      shapesBanner(lang.fonts, lang.say(title), subtitle, [3, 4, 5].map(contextOf(kit).picture), 44),
    steps: (isPrinted) => Object.entries(STEPS).flatMap(([step, part]) => (isPrinted(part) ? say(`make-${step}`) : [])),
  };
}
