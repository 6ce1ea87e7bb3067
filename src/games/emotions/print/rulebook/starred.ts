import type { Point } from '../../../../engine/core/geometry.ts';
import { at, group, line } from '../../../../engine/scene/draw.ts';
import { type Block, columns, figure, stack } from '../../../../engine/scene/flow.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { GREY, ORANGE } from '../../../../engine/scene/style.ts';
import { numberBadge } from '../../../common/booklet.ts';
import type { Mode } from '../../rules/board.ts';
import { MODE_NAMES } from '../../rules/words.ts';
import { modeIcon, STAR_ICON } from '../art/icons/index.ts';
import { PLUM } from '../art/style.ts';
import { beside, sized } from './art.ts';
import type { Context } from './context.ts';

/** Page 6: Babble, the modes that Enthusiasts add, and teams. */
export function starredPage({ lang, say, booklet }: Context): Block[] {
  const { heading, subheading, body, houseRule } = booklet;
  const entry = (mode: Mode): Block =>
    beside(
      group(sized(modeIcon(mode), 20), sized(STAR_ICON, 6, -7.5, -7.5)),
      20,
      stack(0.8, [subheading(lang.say(MODE_NAMES[mode])), body(say(`mode-${mode}`))]),
    );
  return [
    stack(3, [heading(say('babble-heading')), body(say('babble-rule'))]),
    stack(5, [
      heading(say('starred-heading')),
      entry('card-house'),
      booklet.tinted(cardHouse()),
      entry('crazy-hands'),
      entry('kaleidoscope'),
      houseRule(say('kaleidoscope-house')),
    ]),
    stack(3, [heading(say('teams-heading')), beside(sized(modeIcon('crazy-hands'), 20), 20, body(say('teams-rule')))]),
  ];
}

const STOREY = 12;

/** Two cards that lean together, seen edge on, standing on x, y. */
function tent(x: number, y: number): Point[] {
  return [
    [x - 4.6, y],
    [x, y - STOREY],
    [x + 4.6, y],
  ];
}

/** The cards that each stage of building the house of cards adds. */
const STAGES: readonly (readonly Point[][])[] = [
  [tent(-5.4, 0), tent(5.4, 0)],
  [[-7, 7].map((x): Point => [x, -STOREY - 1.1])],
  [tent(0, -STOREY - 2.2)],
];

function cardHouse(): Block {
  const table = [-17, 17].map((x): Point => [x, 1]);
  const stage = (last: number): Drawing =>
    group(
      line(table, { stroke: GREY, width: 0.6 }),
      STAGES.slice(0, last + 1).map((cards, index) =>
        cards.map((card) => line(card, { stroke: index === last ? ORANGE : PLUM, width: 1.1 })),
      ),
      at({ x: -17, y: -21 }, numberBadge(last + 1, PLUM)),
    );
  return columns(STAGES.map((_, index) => figure({ x: -22, y: -27, width: 44, height: 28.5 }, stage(index), 27)));
}
