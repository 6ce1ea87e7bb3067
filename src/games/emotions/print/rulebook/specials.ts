import { WHITE } from '../../../../engine/core/colour.ts';
import type { Point } from '../../../../engine/core/geometry.ts';
import { range } from '../../../../engine/core/list.ts';
import { at, circle, group, path } from '../../../../engine/scene/draw.ts';
import { type Block, columns, figure, stack } from '../../../../engine/scene/flow.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import {
  EMOTIONS_RULES,
  houseAt,
  LONG_FINISH,
  PATHS,
  SPECIALS,
  type Special,
  START,
  TOWER,
} from '../../rules/board.ts';
import { EMOTIONS_TERMS, LETTERS, SPECIAL_NAMES } from '../../rules/words.ts';
import { specialIcon } from '../art/icons/index.ts';
import { PATH_COLOURS, PLUM } from '../art/style.ts';
import { beside, pointer, sized } from './art.ts';
import type { Context } from './context.ts';

/** Page 8: the special houses and the long game. */
export function specialsPage(context: Context): Block[] {
  const { lang, say, booklet } = context;
  const { heading, body, houseRule } = booklet;
  const entry = (special: Special, words: string): Block =>
    beside(sized(specialIcon(special, lang), 16), 16, body(`${specialTitle(special, context)} ${words}`));
  const letter = (special: keyof typeof LETTERS): Block =>
    entry(special, `${say('special-letter', { letter: LETTERS[special] })} ${say('letters-slip')}`);
  const from = numberOf('laundress');
  return [
    stack(3, [
      heading(say('specials-heading')),
      body(say('specials-intro')),
      houseRule(say('specials-house')),
      columns([letter('letter-p'), letter('letter-k')]),
      houseRule(
        `${say('letters-phrase')} ${say('letters-house', { letter: LETTERS['letter-p'], number: numberOf('letter-p') })}`,
      ),
      entry('laundress', say('special-laundress')),
      entry('thirteen', say('special-thirteen')),
      houseRule(['shared', 'votes', 'freed'].map((rule) => say(`thirteen-${rule}`)).join('\n')),
    ]),
    stack(2, [
      heading(say('long-heading')),
      body(say('long-rule')),
      longGamePicture(context),
      houseRule(say('long-house', { from, to: from + EMOTIONS_RULES.laundress })),
    ]),
  ];
}

/** The name of a special house and where it is, such as "**Thirteen** (green 13, red 13)." */
export function specialTitle(special: Special, { lang, say }: Context): string {
  const places = placesOf(special).map(({ path, number }) => say(`where-${path}`, { number }));
  return `**${lang.say(SPECIAL_NAMES[special])}** (${places.join(', ')}).`;
}

function placesOf(special: Special): { path: string; number: number }[] {
  return PATHS.flatMap((path) =>
    Object.entries(SPECIALS[path]).flatMap(([number, there]) =>
      there === special ? { path, number: Number(number) } : [],
    ),
  );
}

function numberOf(special: Special): number {
  return placesOf(special)[0]?.number ?? START;
}

/** The distance from one house to the next in the picture of the long game. */
const STRIDE = { x: 4.1, y: 1.1 };

/** The picture of the long game for a player who sets out on green, with every house numbered as it is on the board. */
function longGamePicture({ kit, lang }: Context): Block {
  const spot = (position: number): Point => [(position - TOWER) * STRIDE.x, Math.abs(position - TOWER) * STRIDE.y];
  const houses = range(LONG_FINISH + 1).map((position) => {
    const { path: side, number, special } = houseAt(kit.deck.board, 'enthusiast', 'green', position);
    const [x, y] = spot(position);
    const fill = PATH_COLOURS[side];
    if (position === TOWER) return at({ x, y }, TOWER_SIGN);
    if (number === START) {
      const word = lang.say(EMOTIONS_TERMS[position === START ? 'start' : 'finish']);
      const inward = position === START ? 1 : -1;
      return [circle([x, y], 2, { fill }), label(lang.fonts, word, [x + 2 * inward, y + 5], centredBold(3.4), 14)];
    }
    return [
      circle([x, y], 2, { fill }),
      label(NUNITO_ONLY, String(number), [x, y], centredBold(2.4, WHITE, fill)),
      special && sized(specialIcon(special, lang), 4, x, y - 4.4),
    ];
  });
  const beneath = (position: number): Point => [spot(position)[0], spot(position)[1] + 5.5];
  const way = [pointer(beneath(7), beneath(16)), pointer(beneath(26), beneath(35))];
  return figure({ x: -91, y: -9, width: 182, height: 39.5 }, group(houses, way));
}

const TOWER_SIGN = path('M-2 2V-4H-2.8L0-8.5L2.8-4H2V2Z', { fill: PLUM });
