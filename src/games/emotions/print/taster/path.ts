import { mix, WHITE } from '../../../../engine/core/colour.ts';
import { boxAround, grow } from '../../../../engine/core/geometry.ts';
import { cyclic, range } from '../../../../engine/core/list.ts';
import { at, circle, group, path, polygon } from '../../../../engine/scene/draw.ts';
import { type Block, stack } from '../../../../engine/scene/flow.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { GREEN, ORANGE } from '../../../../engine/scene/style.ts';
import { centredBold, fitText, label } from '../../../../engine/scene/text.ts';
import { rowsOf } from '../../../common/booklet.ts';
import { arrow, starCorners } from '../../../common/illustration.ts';
import type { Phrase } from '../../deck/deck.ts';
import { EMOTIONS_TERMS } from '../../rules/words.ts';
import { modeIcon } from '../art/icons/index.ts';
import { PALETTE } from '../art/palette.ts';
import { LILAC, PLUM } from '../art/style.ts';
import { houseArt, PLANTS } from '../board/houses.ts';
import { bubble } from '../cards/art.ts';
import { type Context, PLAYERS } from './context.ts';
import { fingers } from './fingers.ts';

const ACROSS = 4;
const DOWN = 3;
/** START is 0, and the houses lie between it and this. */
const FINISH = ACROSS * DOWN - 1;
const ROW_HEIGHT = 50;
/** A space has room for a large coin. */
const RADIUS = 14;
/** How far the road swings out to the side as it climbs a row. */
const BEND = 22;
const ROAD_WIDTH = 7;
/** The road's edges, and then its surface. Mono ink leaves the green out, so there is white under it. */
const ROAD_PAINTS = [
  { stroke: mix(GREEN, WHITE, 0.4), width: ROAD_WIDTH },
  { stroke: WHITE, width: ROAD_WIDTH - 0.6 },
  { stroke: mix(GREEN, WHITE, 0.85), width: ROAD_WIDTH - 0.6, wash: true },
];
const MODE_HOUSES = [2, 4, 7, 9];
/** The width of a card, as a share of the width of the page's text. */
const CARD_SHARE = 0.288;

/** The sheet that lies on the table: the numbers for the row of cards, the path for the coins, and the phrases. */
export function pathSheet(context: Context): Block[] {
  const { say, booklet, phrases, modes } = context;
  const bubbles = phrases.map((phrase) => phraseBubble(phrase, context));
  return [
    stack(1, [rowNumbers, booklet.caption(say('row'))]),
    stack(1, [coinPath(context), ...(modes.length > 0 ? [booklet.caption(say('modes'))] : [])]),
    stack(2, [
      booklet.heading(say('phrases')),
      ...(bubbles.length > 0 ? rowsOf(bubbles, 3) : [booklet.body(say('no-phrases'))]),
    ]),
  ];
}

/** The places of a round's cards along the top of the sheet, each with the fingers that vote for it. */
const rowNumbers: Block = (width) => {
  const places = range(PLAYERS).map((index) =>
    at(
      { x: width / 2 + (index - (PLAYERS - 1) / 2) * width * CARD_SHARE },
      arrow(PLUM, [-5, 5.5], [-5, 0.5]),
      label(NUNITO_ONLY, String(index + 1), [-5, 11], centredBold(10, PLUM)),
      at({ x: 5, y: 8, scale: 0.16 }, fingers(index + 1)),
    ),
  );
  return { drawing: group(places), height: 16 };
};

/** A road that winds up the page, from START at the bottom left. */
function coinPath(context: Context): Block {
  return (width) => {
    const [left, right] = [BEND + ROAD_WIDTH / 2, width - BEND - ROAD_WIDTH / 2];
    const pitch = (right - left) / (ACROSS - 1);
    const rows = range(DOWN).map((row) => {
      const y = (DOWN - row) * ROW_HEIGHT - RADIUS - 1;
      const [from, to, direction] = row % 2 === 0 ? [left, right, 1] : [right, left, -1];
      const bend = `A${BEND} ${ROW_HEIGHT / 2} 0 0 ${row % 2} ${to} ${y - ROW_HEIGHT}`;
      const hasBend = row < DOWN - 1;
      const gaps = range(ACROSS - 1).map((index) => from + direction * (index + 0.5) * pitch);
      return {
        road: [
          ROAD_PAINTS.map((paint) => path(`M${from} ${y}H${to}${hasBend ? bend : ''}`, paint)),
          gaps.map((x) => arrow(GREEN, [x - 3 * direction, y], [x + 3 * direction, y])),
          gaps.map((x, index) => at({ x, y: y - 9, scale: 0.9 }, cyclic(PLANTS, row + index))),
          hasBend && at({ x: to + direction * BEND, y: y - ROW_HEIGHT / 2 }, arrow(GREEN, [0, 3], [0, -3])),
        ],
        spaces: range(ACROSS).map((index) => {
          const house = row * ACROSS + index;
          return at({ x: from + direction * index * pitch, y }, space(house, context));
        }),
      };
    });
    const drawing = group(
      rows.map(({ road }) => road),
      rows.map(({ spaces }) => spaces),
    );
    return { drawing, height: DOWN * ROW_HEIGHT };
  };
}

/** A round space for coins, centred on 0,0, with its house on top. */
function space(house: number, { kit, say, modes }: Context): Drawing {
  const mode = modes[MODE_HOUSES.indexOf(house)];
  const { lang } = kit.options;
  const disc = (stroke: string): Drawing => circle([0, 0], RADIUS, { fill: WHITE, stroke, width: 0.9 });
  const word = (text: string, fill: string): Drawing => label(lang.fonts, text, [0, 0], centredBold(6, fill), 23);
  if (house === 0) return group(disc(GREEN), word(lang.say(EMOTIONS_TERMS.start), GREEN));
  if (house === FINISH)
    return group(
      polygon(starCorners(14, RADIUS + 4.5, RADIUS + 1.2), { fill: PALETTE.gold }),
      disc(ORANGE),
      word(lang.say(EMOTIONS_TERMS.finish), PLUM),
    );
  const task = mode && [
    at({ y: -4.4, scale: 0.145 }, modeIcon(mode)),
    fitText(lang.fonts, say(`mode-${mode}`), boxAround([0, 7], 18, 7.2), { ...centredBold(3.3, PLUM), leading: 1.05 })
      .drawing,
  ];
  return group(
    at({ y: 1.2 - RADIUS, scale: 0.95 }, houseArt(house, 10.5)),
    disc(mode ? PLUM : GREEN),
    task ?? label(NUNITO_ONLY, String(house), [0, 0], centredBold(11, mix(GREEN, WHITE, 0.3))),
  );
}

function phraseBubble({ text }: Phrase, { kit }: Context): Block {
  return (width) => {
    const box = { x: 0.3, y: 0.3, width: width - 0.6, height: 13 };
    const style = { size: 4, align: 'centre', leading: 1.15 } as const;
    return {
      drawing: group(
        bubble(box, 4, 2.4, 0.2, { fill: WHITE, stroke: mix(LILAC, PLUM, 0.3), width: 0.5 }),
        fitText(kit.options.lang.fonts, text.replaceAll('\n', ' '), grow(box, -2.5, -1), style).drawing,
      ),
      height: 16,
    };
  };
}
