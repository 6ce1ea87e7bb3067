import { boxAround } from '../../../../engine/core/geometry.ts';
import { cyclic } from '../../../../engine/core/list.ts';
import { at, group, rect } from '../../../../engine/scene/draw.ts';
import { type Block, columns, figure, stack } from '../../../../engine/scene/flow.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import { GREEN, SOFT_INK } from '../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { numberBadge } from '../../../common/booklet.ts';
import { cardIn, scaleToFit, tick } from '../../../common/illustration.ts';
import type { Emotion } from '../../deck/deck.ts';
import { HEROES } from '../art/heroes/index.ts';
import { PLUM } from '../art/style.ts';
import { beside, sized } from './art.ts';
import type { Context } from './context.ts';
import { lookAlikes } from './samples.ts';

/** The lead of the example. Players are given by their index in `HEROES`. */
const LEAD = 0;
/** The row of cards: who played each, and who voted for it. */
const ROW: readonly { readonly owner: number; readonly voters: readonly number[] }[] = [
  { owner: 2, voters: [] },
  { owner: LEAD, voters: [1, 2] },
  { owner: 1, voters: [3] },
  { owner: 4, voters: [] },
  { owner: 3, voters: [4] },
];

const CARD_ROOM = { width: 30, height: 44 };

/** Page 4: a round with its votes and points, the end of the game, and what an emotion card shows. */
export function examplePage(context: Context): Block[] {
  const { kit, lang, say, booklet } = context;
  const emotions = lookAlikes(kit.deck.emotions, ROW.length);
  const emotion = lang.say(emotions[LEAD]?.name ?? '');
  const lead = cyclic(HEROES, LEAD).name;
  const row = ROW.flatMap(({ owner }, place) => (emotions[owner] ? column(place, emotions[owner], context) : []));
  return [
    stack(2.5, [
      booklet.heading(say('example-heading')),
      booklet.body(say('example-intro', { lead, emotion })),
      booklet.tinted(columns(row, { gap: 1 })),
    ]),
    stack(2.5, [
      booklet.heading(say('winning-heading')),
      // The stack keeps the note from stretching to the height of the bullets.
      columns([
        booklet.bullets([say('winning-rule'), say('winning-host')]),
        stack(0, [booklet.houseRule(say('winning-house'))]),
      ]),
    ]),
    ...emotions.slice(LEAD, LEAD + 1).map((shown) => cardExplained(shown, context)),
  ];
}

function cardExplained(emotion: Emotion, { say, booklet, pieces }: Context): Block {
  const room = { width: 40, height: 56 };
  const words = stack(2, [
    booklet.bullets(['face', 'bars', 'family'].map((part) => say(`card-${part}`))),
    booklet.houseRule(say('card-bubble')),
  ]);
  return stack(2.5, [
    booklet.heading(say('card-heading')),
    beside(cardIn(room, pieces.emotion(emotion), 'front'), room.width, words, room.height),
  ]);
}

/** A card, the tokens shown for it, and under them its owner with their points. */
function column(place: number, emotion: Emotion, { lang, say, booklet, pieces }: Context): Block {
  const { owner, voters } = cyclic(ROW, place);
  const hero = cyclic(HEROES, owner);
  const votedRight = ROW.some((card) => card.owner === LEAD && card.voters.includes(owner));
  const count = voters.length;
  const reasons =
    owner === LEAD
      ? [say('example-lead', { count })]
      : [say(votedRight ? 'example-right' : 'example-wrong'), say('example-fooled', { count })];
  const points = count + Number(votedRight);
  const card = pieces.emotion(emotion);
  const scale = scaleToFit(card, CARD_ROOM);
  const frame = boxAround([0, 29], card.width * scale + 1, card.height * scale + 1);
  const art = group(
    at({ y: 2.5 }, numberBadge(place + 1, PLUM)),
    cardIn(CARD_ROOM, card, 'front', { y: 29 }),
    owner === LEAD && [rect(frame, { stroke: GREEN, width: 0.9 }, 1.8), tick(frame.x + frame.width, frame.y)],
    voters.map((voter, index) => pieces.token(voter, place + 1, 13, (index - (count - 1) / 2) * 14.5, 60)),
    count === 0 && label(lang.fonts, say('example-none'), [0, 60], { size: 3.4, align: 'centre', fill: SOFT_INK }, 32),
    sized(hero.emblem, 13, -7, 77),
    label(NUNITO_ONLY, points > 0 ? `+${points}` : '0', [8, 77], centredBold(8.5, PLUM)),
  );
  return stack(0.5, [
    figure({ x: -17, y: 0, width: 34, height: 84 }, art),
    booklet.caption([`**${lang.say(hero.name)}**`, ...reasons].join('\n')),
  ]);
}
