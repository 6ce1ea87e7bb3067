import { WHITE } from '../../../engine/core/colour.ts';
import { centreOf, type Point } from '../../../engine/core/geometry.ts';
import { range } from '../../../engine/core/list.ts';
import type { Part } from '../../../engine/print/piece.ts';
import { polygon, rect, straight } from '../../../engine/scene/draw.ts';
import { type Block, stack } from '../../../engine/scene/flow.ts';
import { NUNITO_ONLY } from '../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { GREY, TEAL } from '../../../engine/scene/style.ts';
import { label } from '../../../engine/scene/text.ts';
import { bookletOf, bookletPart } from '../../common/booklet.ts';
import { BLANK, type Cell, form, wordsCell } from '../../common/form.ts';
import { starCorners } from '../../common/illustration.ts';
import { SCORE_SHEET } from '../../common/words.ts';
import { QUICK_GAMES, SHAPES_RULES } from '../rules/games.ts';
import { GAME_NAMES } from '../rules/log/words.ts';
import { hasCategoryGame, type Kit } from './kit.ts';
import { SHAPES_SHEET } from './rulebook/words.ts';

/** In mm. */
const ROW_HEIGHT = 12.4;

/** Stars to colour in. */
const starsCell =
  (count: number): Cell =>
  (box) =>
    range(count).map((index) => {
      const centre: Point = [box.x + (box.width * (index + 0.75)) / (count + 0.5), centreOf(box)[1] + 0.3];
      return polygon(starCorners(5, 3.9, 2, centre), { stroke: TEAL, width: 0.3 });
    });

/** A cell with a sum to fill in: __ × 2 + __ = [  ] */
const sumCell: Cell = (box) => {
  const x = (share: number): number => box.x + box.width * share;
  const [, y] = centreOf(box);
  const total = { x: x(0.71), y: y - 4.4, width: box.width * 0.25, height: 8.8 };
  const blank = (from: number): Drawing =>
    straight([x(from), y + 2.6], [x(from + 0.17), y + 2.6], { stroke: GREY, width: 0.25 });
  return [
    blank(0.04),
    label(NUNITO_ONLY, `×${SHAPES_RULES.pictureWorth} +`, [x(0.32), y + 0.6], { size: 3.6, align: 'centre' }),
    blank(0.43),
    label(NUNITO_ONLY, '=', [x(0.655), y + 0.6], { size: 3.6, align: 'centre' }),
    rect(total, { fill: WHITE, stroke: TEAL, width: 0.3 }, 1.5),
  ];
};

/** One page for all the games that the cards can play. */
export function scoreSheet(kit: Kit): Part {
  const { deck, cards, options } = kit;
  const { lang } = options;
  const { heading, body } = bookletOf(TEAL, lang);
  const { players, cardsToWin, pictureWorth, choiceWorth } = SHAPES_RULES;
  const stars = Math.min(cardsToWin, cards.length);
  const race = stars < cardsToWin ? SHAPES_SHEET.shortRace : SHAPES_SHEET.race({ cards: cardsToWin });
  const table = (heads: readonly string[], cell: Cell): Block => {
    const headings = [lang.say(SCORE_SHEET.name), ...heads].map((words) => wordsCell(lang.fonts, words));
    const rows = range(players.most).map(() => ({ height: ROW_HEIGHT, cells: [BLANK, ...heads.map(() => cell)] }));
    return form([{ height: 10, shaded: true, cells: headings }, ...rows], [4, ...heads.map(() => 5)], TEAL);
  };
  const games = [1, 2, 3].map((n) => `${lang.say(SCORE_SHEET.game({ n }))}\n${lang.say(SHAPES_SHEET.sum)}`);
  const quickGames = QUICK_GAMES.filter((game) => game !== 'category' || hasCategoryGame(kit));
  const quickNames = quickGames.map((game) => lang.say(GAME_NAMES[game]));
  return bookletPart('score-sheet', SCORE_SHEET.title, deck.settings.title, options, () => [
    [
      stack(3, [heading(quickNames.join(' · ')), body(lang.say(race)), table(quickNames, starsCell(stars))]),
      stack(3, [
        heading(lang.say(GAME_NAMES.perception)),
        body(lang.say(SHAPES_SHEET.perception({ picture: pictureWorth, choice: choiceWorth }))),
        table(games, sumCell),
      ]),
    ],
  ]);
}
