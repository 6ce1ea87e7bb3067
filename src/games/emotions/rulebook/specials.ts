import { WHITE } from '../../../engine/core/colour.ts';
import { boxAround, type Point } from '../../../engine/core/geometry.ts';
import { range } from '../../../engine/core/list.ts';
import { circle, group } from '../../../engine/scene/draw.ts';
import { type Block, columns, figure, stack } from '../../../engine/scene/flow.ts';
import { label } from '../../../engine/scene/text.ts';
import { modeIcon, specialIcon } from '../icons/index.ts';
import { EMOTIONS_RULES, houseAt, LONG_FINISH, PATHS, SPECIALS, type Special, START, TOWER } from '../rules/board.ts';
import { PATH_COLOURS, PLUM } from '../style.ts';
import { EMOTIONS_TERMS, LETTERS, SPECIAL_NAMES } from '../words.ts';
import { beside, pointer, sized } from './art.ts';
import type { Context } from './context.ts';

/** Page 6: the special houses, teams and the long game. */
export function specialsPage(context: Context): Block[] {
  const { lang, say, booklet } = context;
  const { heading, body, houseRule } = booklet;
  const entry = (special: Special, words: string): Block =>
    beside(sized(specialIcon(special, lang), 16), 16, body(`${specialTitle(special, context)} ${words}`));
  const letter = (special: keyof typeof LETTERS): Block =>
    entry(special, `${say('special-letter', { letter: LETTERS[special] })} ${say('letters-slip')}`);
  const from = LONG_FINISH - numberOf('laundress');
  return [
    stack(3, [
      heading(say('specials-heading')),
      body(say('specials-intro')),
      houseRule(say('specials-house')),
      columns([letter('letter-p'), letter('letter-k')]),
      columns(
        [
          entry('laundress', say('special-laundress')),
          houseRule(say('letters-house', { letter: LETTERS['letter-p'], number: numberOf('letter-p') })),
        ],
        { middle: true },
      ),
      entry('thirteen', say('special-thirteen')),
      houseRule(['shared', 'votes', 'freed'].map((rule) => say(`thirteen-${rule}`)).join('\n')),
    ]),
    stack(2, [heading(say('teams-heading')), beside(sized(modeIcon('crazy-hands'), 16), 16, body(say('teams-rule')))]),
    stack(2, [
      heading(say('long-heading')),
      body(say('long-rule')),
      longWay(context),
      houseRule(say('long-house', { from, to: from - EMOTIONS_RULES.laundress })),
    ]),
  ];
}

/** Such as "**Thirteen** (green 13, red 13)." */
export function specialTitle(special: Special, { lang, say }: Context): string {
  const places = housesOf(special).map(({ path, number }) => say(`where-${path}`, { number }));
  return `**${lang.say(SPECIAL_NAMES[special])}** (${places.join(', ')}).`;
}

function housesOf(special: Special): { path: string; number: number }[] {
  return PATHS.flatMap((path) =>
    Object.entries(SPECIALS[path]).flatMap(([number, there]) =>
      there === special ? { path, number: Number(number) } : [],
    ),
  );
}

function numberOf(special: Special): number {
  return housesOf(special)[0]?.number ?? START;
}

/** The way of a player who sets out on green, with the positions of its ends and of the special houses. */
function longWay({ kit, lang }: Context): Block {
  const spot = (position: number): Point => [(position - TOWER) * 4, Math.abs(position - TOWER) * 0.85];
  const centred = { weight: 'bold', align: 'centre', size: 3.4 } as const;
  const ends = { [START]: EMOTIONS_TERMS.start, [LONG_FINISH]: EMOTIONS_TERMS.finish };
  const houses = range(LONG_FINISH + 1).map((position) => {
    const { path, special } = houseAt(kit.deck.board, 'enthusiast', 'green', position);
    const [x, y] = spot(position);
    const fill = position === TOWER ? PLUM : PATH_COLOURS[path];
    const end = ends[position] && lang.say(ends[position]);
    if (!end && position !== TOWER)
      return [
        circle([x, y], special ? 1.7 : 1, { fill }),
        special && [
          sized(specialIcon(special, lang), 5, x + (special === 'letter-k' ? 1 : 0), y - 5.2),
          label(String(position), [x + (special === 'letter-k' ? 1 : 0), y + 4.4], centred),
        ],
      ];
    return [
      circle([x, y], 2.9, { fill }),
      label(String(position), [x, y], { ...centred, fill: WHITE, on: fill }),
      end !== undefined && label(end, [x, y - 5.6], centred),
    ];
  });
  const way = [-1, 1].map((side) => pointer([side * 14 - 7, 9.5 - side * 1.5], [side * 14 + 7, 9.5 + side * 1.5]));
  return figure(boxAround([0, 9], 182, 25), group(houses, way));
}
