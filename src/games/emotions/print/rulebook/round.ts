import { type Hex, mix, WHITE } from '../../../../engine/core/colour.ts';
import { boxAround } from '../../../../engine/core/geometry.ts';
import { cyclic, range } from '../../../../engine/core/list.ts';
import { at, group, path, rect } from '../../../../engine/scene/draw.ts';
import { type Block, panel, stack } from '../../../../engine/scene/flow.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { centredBold, fitText, label } from '../../../../engine/scene/text.ts';
import { cardIn } from '../../../common/illustration.ts';
import { handOf } from '../../deck/settings.ts';
import { drawPortrait } from '../../face/index.ts';
import { HEROES } from '../art/heroes/index.ts';
import { LILAC, PLUM } from '../art/style.ts';
import { beside, fan, pointer, sized } from './art.ts';
import type { Context } from './context.ts';
import { showcase } from './samples.ts';

const STEPS = ['draw', 'act', 'add', 'vote', 'score', 'refill'] as const;
/** The height of an arrow between two boxes. */
const ARROW_HEIGHT = 7;
/** The space at each side of the boxes, for the arrows that skip down and loop back. */
const LANE = 6;
/** The room for one card in a step's picture. */
const CARD_ROOM = { width: 10.5, height: 16 };
const PALE = mix(PLUM, WHITE, 0.9);

/** Page 3: a round as a flow chart. */
export function roundPage(context: Context): Block[] {
  const { say, booklet } = context;
  return [stack(2.5, [booklet.heading(say('round-heading')), booklet.body(say('round-intro')), flowChart(context)])];
}

function flowChart(context: Context): Block {
  const { lang, say, booklet } = context;
  const art = stepArt(context);
  const asides: Partial<Record<string, string>> = { act: say('aside-babble'), add: say('aside-mini') };
  const boxes = STEPS.map((step, index) => {
    const words = booklet.step(index + 1, booklet.body([say(`flow-${step}`), asides[step] ?? []].flat().join('\n')));
    return chartBox(beside(art[step], 34, words, 16), PALE);
  });
  const rows = boxes.toSpliced(1, 0, question(context));
  return (width) => {
    const inner = width - 2 * LANE;
    let bottom = -ARROW_HEIGHT;
    const placed = rows.map((row) => {
      const { drawing, height } = row(inner);
      const top = bottom + ARROW_HEIGHT;
      bottom = top + height;
      return { drawing, top, middle: top + height / 2 };
    });
    const [first, fork, last] = [0, 1, -1].map((index) => placed.at(index)?.middle ?? 0) as [number, number, number];
    const spine = LANE + DIAMOND.width / 2;
    return {
      height: bottom,
      drawing: group(
        placed.map(({ drawing, top }) => at({ x: LANE, y: top }, drawing)),
        placed.slice(1).map(({ top }) => pointer([spine, top - ARROW_HEIGHT + 0.4], [spine, top - 0.4])),
        label(lang.fonts, say('flow-no'), [spine + 3, (placed[2]?.top ?? 0) - ARROW_HEIGHT / 2 - 0.5], ANSWER),
        pointer([width - LANE, fork], [width - 0.5, fork], [width - 0.5, last], [width - LANE + 0.4, last]),
        pointer([LANE, last], [0.5, last], [0.5, first], [LANE - 0.4, first]),
      ),
    };
  };
}

function chartBox(block: Block, fill: Hex): Block {
  return panel({ fill, stroke: LILAC, width: 0.4 }, 3.5, block);
}

const DIAMOND = { width: 46, height: 20 };
const ANSWER = { size: 3.6, weight: 'bold', fill: PLUM } as const;

/** The question in the flow chart, with its branch for a mini-game, which ends the round early. */
function question({ lang, say, booklet, pieces }: Context): Block {
  const { width: across, height } = DIAMOND;
  const branch = across + 14;
  const outline = { fill: LILAC, stroke: PLUM, width: 0.5 };
  const clap = cardIn(CARD_ROOM, pieces.action('clap'), 'front');
  return (width) => {
    const words = chartBox(beside(clap, 12, booklet.body(say('flow-mini')), 16), WHITE)(width - branch);
    const middle = height / 2;
    return {
      height,
      drawing: group(
        path(`M0 ${middle}L${across / 2} 0L${across} ${middle}L${across / 2} ${height}Z`, outline),
        fitText(lang.fonts, say('flow-ask'), boxAround([across / 2, middle], 30, 8), {
          ...centredBold(3.7),
          leading: 1.1,
        }).drawing,
        pointer([across + 0.5, middle], [branch - 0.5, middle]),
        label(lang.fonts, say('flow-yes'), [across + 6, middle - 3], { ...ANSWER, align: 'centre' }),
        at({ x: branch, y: middle - words.height / 2 }, words.drawing),
      ),
    };
  };
}

/** A picture for each step, centred on 0,0 and within 34 by 16. */
function stepArt({ kit, pieces }: Context): Record<(typeof STEPS)[number], Drawing> {
  const emotions = showcase(kit.deck.emotions, 4);
  const cards = emotions.map(pieces.emotion);
  const hand = handOf(kit.deck.settings);
  const backs = (count: number): Drawing => fan(Array(count).fill(pieces.action('clap')), 13, 2.6, count);
  const [card, emotion, phrase] = [cards[0], emotions[0], pieces.phrases[0]];
  return {
    draw: group(
      at({ x: -6, y: 0.5 }, backs(Math.min(5, hand))),
      card && cardIn(CARD_ROOM, card, 'front', { x: 11, rotate: 10 }),
    ),
    act: group(
      emotion && sized(drawPortrait(emotion), 19, -8),
      phrase && cardIn(CARD_ROOM, phrase, 'front', { x: 10, rotate: 8 }),
    ),
    add: group(
      cards.map((played, index) =>
        cardIn({ width: 8.1, height: 12.5 }, played, index < 3 ? 'front' : 'back', { x: (index - 1.5) * 8.6 }),
      ),
    ),
    vote: group([2, 4, 2].map((number, hero) => pieces.token(hero + 1, number, 11, (hero - 1) * 11.3, 0))),
    score: group(
      range(3).map((house) =>
        rect(boxAround([(house - 1) * 11, 6.5 - house * 1.25], 10, 3 + house * 2.5), { fill: LILAC }, 1),
      ),
      sized(cyclic(HEROES, 0).emblem, 9, 11, -5),
      pointer([-11, 2], [-11, -6], [4, -6]),
    ),
    refill: at({ y: -1.2, scale: 0.85 }, backs(hand)),
  };
}
