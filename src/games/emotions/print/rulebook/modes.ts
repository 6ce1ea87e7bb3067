import { boxAround, type Point } from '../../../../engine/core/geometry.ts';
import { chunks } from '../../../../engine/core/list.ts';
import { at, group, line } from '../../../../engine/scene/draw.ts';
import { type Block, columns, figure, stack } from '../../../../engine/scene/flow.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { GREY, ORANGE } from '../../../../engine/scene/style.ts';
import { numberBadge } from '../../../common/booklet.ts';
import { cardIn } from '../../../common/illustration.ts';
import { type Mode, USUAL_MODES } from '../../rules/board.ts';
import { actionCardsAt } from '../../rules/cards.ts';
import { ACTION_NAMES, MODE_NAMES } from '../../rules/words.ts';
import { modeIcon, STAR_ICON } from '../art/icons/index.ts';
import { PLUM } from '../art/style.ts';
import { beside, sized } from './art.ts';
import type { Context } from './context.ts';

export function usualModes({ lang, say, booklet }: Context): Block {
  const entry = (mode: Mode): Block =>
    beside(sized(modeIcon(mode), 13), 13, booklet.body(`**${lang.say(MODE_NAMES[mode])}.** ${say(`mode-${mode}`)}`));
  const [left = [], right = []] = chunks(USUAL_MODES.map(entry), USUAL_MODES.length / 2);
  return stack(2.5, [
    booklet.heading(say('modes-heading')),
    booklet.body(say('modes-intro')),
    stack(
      1.8,
      left.map((first, row) => columns([first, ...right.slice(row, row + 1)], { middle: true })),
    ),
    booklet.houseRule(say('modes-house')),
  ]);
}

/** Page 5: the modes and the cards that Enthusiasts add. */
export function starredPage({ lang, say, booklet, pieces }: Context): Block[] {
  const { heading, subheading, body, caption, houseRule } = booklet;
  const entry = (mode: Mode): Block =>
    beside(
      group(sized(modeIcon(mode), 20), sized(STAR_ICON, 6, -7.5, -7.5)),
      20,
      stack(0.8, [subheading(lang.say(MODE_NAMES[mode])), body(say(`mode-${mode}`))]),
    );
  const room = boxAround([0, 0], 33, 42);
  const cards = actionCardsAt('enthusiast').map((id) =>
    stack(1.5, [
      figure(room, cardIn(room, pieces.action(id), 'front')),
      caption(`**${lang.say(ACTION_NAMES[id])}**\n${say(`action-${id}`)}`),
    ]),
  );
  return [
    stack(3, [
      heading(say('starred-heading')),
      entry('card-house'),
      booklet.tinted(cardHouse()),
      entry('crazy-hands'),
      entry('kaleidoscope'),
      houseRule(say('kaleidoscope-house')),
    ]),
    stack(3, [
      heading(say('actions-heading')),
      body(say('actions-intro')),
      columns(cards, { gap: 3 }),
      houseRule(say('actions-house')),
    ]),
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
