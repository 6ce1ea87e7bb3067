import { boxAround, centreOf } from '../../../engine/core/geometry.ts';
import { range } from '../../../engine/core/list.ts';
import type { Language } from '../../../engine/language/language.ts';
import type { Part } from '../../../engine/print/piece.ts';
import { SHEET } from '../../../engine/print/words.ts';
import { at, circle, rect, straight } from '../../../engine/scene/draw.ts';
import { stack } from '../../../engine/scene/flow.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { GREY } from '../../../engine/scene/style.ts';
import { label } from '../../../engine/scene/text.ts';
import { bookletOf, bookletPart } from '../../common/booklet.ts';
import { BLANK, type Cell, type FormRow, form, wordsCell } from '../../common/form.ts';
import { SCORE_SHEET } from '../../common/words.ts';
import type { PathName } from '../rules/board.ts';
import { PATH_NAMES } from '../rules/words.ts';
import { HEROES } from './art/heroes/index.ts';
import { PATH_COLOURS, PLUM } from './art/style.ts';
import type { Kit } from './kit.ts';
import { EMOTIONS_SHEET } from './rulebook/words.ts';

/** Three turns each for seven players. */
const ROUNDS = 21;

const slashCell: Cell = (box) => {
  const [x, y] = centreOf(box);
  return [straight([x - 2, y + box.height * 0.36], [x + 2, y - box.height * 0.36], { stroke: GREY, width: 0.2 })];
};

/** The first letter of the word that tells the paths apart: in Spanish, "v" for "camino verde". */
function initialOf(path: PathName, lang: Language): string {
  const wordsOf = (name: PathName): string[] => lang.say(PATH_NAMES[name]).split(' ');
  const others = wordsOf(path === 'green' ? 'red' : 'green');
  return (
    wordsOf(path)
      .find((word) => !others.includes(word))
      ?.charAt(0) ?? ''
  );
}

export function scoreSheet({ deck, options, level }: Kit): Part {
  const { lang } = options;
  const { title } = deck.settings;
  const { heading, body } = bookletOf(PLUM, lang);
  const row = (words: string, cell: Cell, height = 8.4, size = 2.9): FormRow => ({
    height,
    cells: [wordsCell(lang.fonts, words, size), ...HEROES.map(() => cell)],
  });
  const emblems = HEROES.map(
    ({ emblem }): Cell =>
      (box) => [at({ x: centreOf(box)[0], y: centreOf(box)[1], scale: 0.125 }, emblem)],
  );
  // As on the board, the green path has round plates and the red path has square ones.
  const pathCell: Cell = (box) => {
    const [x, y] = centreOf(box);
    const initial = (path: PathName, by: number): Drawing =>
      label(lang.fonts, initialOf(path, lang), [x + by, y - 0.3], { size: 3, align: 'centre', fill: GREY });
    return [
      circle([x - 4.5, y], 2.7, { stroke: PATH_COLOURS.green, width: 0.5 }),
      rect(boxAround([x + 4.5, y], 5), { stroke: PATH_COLOURS.red, width: 0.5 }, 0.6),
      initial('green', -4.5),
      initial('red', 4.5),
    ];
  };
  const rows = [
    { height: 16, shaded: true, cells: [BLANK, ...emblems] },
    row(lang.say(SCORE_SHEET.name), BLANK, 10),
    ...(level === 'novice'
      ? []
      : [row(lang.say(EMOTIONS_SHEET.path), pathCell), row(lang.say(EMOTIONS_SHEET.letter), BLANK)]),
    { ...row(lang.say(EMOTIONS_SHEET.opening), BLANK), shaded: true },
    ...range(ROUNDS).map((index) => row(String(index + 1), slashCell, level === 'novice' ? 9.2 : 8.4, 3.6)),
  ];
  return bookletPart('score-sheet', SCORE_SHEET.title, title, options, () => [
    [
      stack(2, [
        heading(lang.say(SHEET.labelled({ label: title, text: SCORE_SHEET.title }))),
        body(lang.say(EMOTIONS_SHEET.scoring), { size: 3.4 }),
        body(lang.say(EMOTIONS_SHEET.rounds), { size: 3.4 }),
      ]),
      form(rows, [0.9, ...HEROES.map(() => 1)], PLUM),
    ],
  ]);
}
