import { WHITE } from '../../core/colour.ts';
import { centreOf, type Point, polar } from '../../core/geometry.ts';
import { range } from '../../core/list.ts';
import { isPlayable } from '../../deck/shapes-deck.ts';
import { SCORE_SHEET } from '../../i18n/score-sheets.ts';
import { GAME_NAMES } from '../../i18n/scoring.ts';
import type { Part } from '../../print/piece.ts';
import { SHAPES_RULES } from '../../rules/shapes-games.ts';
import { line, polygon, rect } from '../../scene/draw.ts';
import { type Block, stack } from '../../scene/flow.ts';
import { GREY, TEAL } from '../../scene/style.ts';
import { label } from '../../scene/text.ts';
import { bookletOf, bookletPart } from '../common/booklet.ts';
import { BLANK, type Cell, form, wordsCell } from '../common/form.ts';
import type { Kit } from './kit.ts';

const ROW = 12.4;
const SHARES = [4, 5, 5, 5];
const QUICK_GAMES = ['category', 'missing', 'unique'] as const;

/** Stars to colour in. */
const starsCell =
  (count: number): Cell =>
  (box) =>
    range(count).map((index) => {
      const centre: Point = [box.x + (box.width * (index + 0.75)) / (count + 0.5), centreOf(box)[1] + 0.3];
      return polygon(
        range(10).map((corner) => polar(centre, corner % 2 ? 2 : 3.9, corner * 36 - 90)),
        { stroke: TEAL, width: 0.3 },
      );
    });

/** __ × 2 + __ = [  ] */
const sumCell: Cell = (box) => {
  const x = (share: number): number => box.x + box.width * share;
  const [, y] = centreOf(box);
  const blank = (from: number): ReturnType<typeof line> =>
    line(
      [
        [x(from), y + 2.6],
        [x(from + 0.17), y + 2.6],
      ],
      { stroke: GREY, width: 0.25 },
    );
  return [
    blank(0.04),
    label(`×${SHAPES_RULES.pictureWorth} +`, [x(0.32), y + 0.6], { size: 3.6, align: 'centre' }),
    blank(0.43),
    label('=', [x(0.655), y + 0.6], { size: 3.6, align: 'centre' }),
    rect(
      { x: x(0.71), y: y - 4.4, width: box.width * 0.25, height: 8.8 },
      { fill: WHITE, stroke: TEAL, width: 0.3 },
      1.5,
    ),
  ];
};

/** One page for all four games. */
export function scoreSheet({ deck, options }: Kit): Part {
  const { lang } = options;
  const { heading, body } = bookletOf(TEAL, lang);
  const { players, cardsToWin, pictureWorth, choiceWorth } = SHAPES_RULES;
  const stars = Math.min(cardsToWin, deck.cards.filter(isPlayable).length);
  const race = stars < cardsToWin ? SCORE_SHEET.shortRace : SCORE_SHEET.race({ cards: cardsToWin });
  const table = (heads: readonly string[], cell: Cell): Block => {
    const head = {
      height: 10,
      shaded: true,
      cells: [SCORE_SHEET.name[lang], ...heads].map((words) => wordsCell(words)),
    };
    return form(
      [head, ...range(players.most).map(() => ({ height: ROW, cells: [BLANK, ...heads.map(() => cell)] }))],
      SHARES,
      TEAL,
    );
  };
  const quickNames = QUICK_GAMES.map((game) => GAME_NAMES[game][lang]);
  return bookletPart('score-sheet', SCORE_SHEET.title, deck.settings.title, options, () => [
    [
      stack(3, [heading(quickNames.join(' · ')), body(race[lang]), table(quickNames, starsCell(stars))]),
      stack(3, [
        heading(GAME_NAMES.perception[lang]),
        body(SCORE_SHEET.perception({ picture: pictureWorth, choice: choiceWorth })[lang]),
        table(
          [1, 2, 3].map((n) => `${SCORE_SHEET.game({ n })[lang]}\n${SCORE_SHEET.sum[lang]}`),
          sumCell,
        ),
      ]),
    ],
  ]);
}
