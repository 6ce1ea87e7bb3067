import { mix, WHITE } from '../../../../engine/core/colour.ts';
import { boxAround } from '../../../../engine/core/geometry.ts';
import { cyclic, range } from '../../../../engine/core/list.ts';
import type { Piece } from '../../../../engine/print/piece.ts';
import { at, circle, group } from '../../../../engine/scene/draw.ts';
import { type Block, columns, figure, panel, stack } from '../../../../engine/scene/flow.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { GREEN, INK } from '../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { banner } from '../../../common/banner.ts';
import { numberBadge } from '../../../common/booklet.ts';
import { smallPrint } from '../../../common/credit.ts';
import { arrow, cardWithin } from '../../../common/illustration.ts';
import { lightOnInk, withBorder } from '../../../common/taster.ts';
import { TASTER } from '../../../common/words.ts';
import { drawPortrait } from '../../face/index.ts';
import { PALETTE } from '../art/palette.ts';
import { LILAC, PLUM } from '../art/style.ts';
import { faceWallpaper } from '../art/wallpaper.ts';
import { houseArt } from '../board/houses.ts';
import { bubble } from '../cards/art.ts';
import { smallCard } from './cards.ts';
import { type Context, PLAYERS } from './context.ts';
import { fingers } from './fingers.ts';

/** The room for the picture of a step. */
const PICTURE = boxAround([0, 0], 54, 21);

/** The first sheet: how to play, with a picture for each step of a round. */
export function rules(context: Context): Block[] {
  const { kit, say, booklet, emotions, modes } = context;
  const { lang } = kit.options;
  const cards = emotions.slice(0, PLAYERS).map((emotion) => withBorder(smallCard(emotion, lang)));
  const title = lang.say(kit.deck.settings.title);
  const subtitle = lang.say(TASTER.subtitle);
  const step = (number: number, words: Block, picture: Drawing): Block =>
    columns([booklet.step(number, words), figure(PICTURE, picture)], { shares: [11, 4], middle: true });
  const text = (key: string): Block => booklet.body(say(key));
  const scoring = stack(1, [text('score'), booklet.bullets([say('score-lead'), say('score-others')]), text('example')]);
  return [
    lightOnInk(
      banner(lang.fonts, { title, subtitle, cards, accent: PLUM, ground: (size) => faceWallpaper(size, 0, 11) }, 32),
    ),
    text('intro'),
    stack(1.5, [booklet.heading(lang.say(TASTER.ready)), booklet.bullets([say('ready-cut'), say('ready-deal')])]),
    stack(2, [
      booklet.heading(lang.say(TASTER.round)),
      step(1, text('draw'), drawing(cards)),
      step(2, booklet.body(modes.length > 0 ? `${say('act')} ${say('modes')}` : say('act')), acting(context)),
      step(3, text('add'), row(cards)),
      step(4, text('vote'), votes()),
      step(5, scoring, moving()),
      booklet.step(6, text('next')),
    ]),
    stack(2, [panel({ stroke: LILAC, width: 0.7 }, 3, text('win')), smallPrint(kit.deck, say('credit'), lang, 2.6)]),
  ];
}

/** One card is pulled from a hand whose cards are seen from behind. */
function drawing(cards: readonly Piece[]): Drawing {
  const [card] = cards as [Piece];
  return group(
    [-1.5, -0.5, 0.5, 1.5].map((offset) =>
      cardWithin(card, 'back', 16, offset * 4 - 13, offset ** 2 * 0.4, offset * 9),
    ),
    arrow(PLUM, [2, 0], [10, 0]),
    cardWithin(card, 'front', 20, 19, 0, 5),
  );
}

function acting({ kit, emotions }: Context): Drawing {
  const speech = boxAround([12, -3], 22, 11);
  return group(
    at({ x: -12, scale: 0.21 }, drawPortrait(cyclic(emotions, 0))),
    bubble(speech, 4, 3, 0.2, { fill: WHITE, stroke: PLUM, width: 0.45 }),
    label(kit.options.lang.fonts, '. . . !', [12, -3], centredBold(6, PLUM)),
  );
}

function row(cards: readonly Piece[]): Drawing {
  return group(
    cards.map((_, index) => {
      const x = (index - (cards.length - 1) / 2) * 13;
      // The lead's card, which the earlier pictures show, lies second.
      const card = cyclic(cards, index - 1);
      return [cardWithin(card, 'front', 16, x, -2.4), at({ x, y: 8.3, scale: 0.8 }, numberBadge(index + 1, PLUM))];
    }),
  );
}

function votes(): Drawing {
  return group([2, 2, 3].map((count, index) => at({ x: (index - 1) * 16, scale: 0.19 }, fingers(count))));
}

/** A coin moves two houses along the path. */
function moving(): Drawing {
  const spaces = range(3).map((index) =>
    at(
      { x: (index - 1) * 18, y: 4.5 },
      at({ y: -4.8, scale: 0.55 }, houseArt(index + 1, 10.5)),
      circle([0, 0], 5.5, { fill: WHITE, stroke: GREEN, width: 0.5 }),
    ),
  );
  return group(
    spaces,
    [-11.7, 6.3].map((x) => arrow(PLUM, [x, 4.5], [x + 5.4, 4.5])),
    circle([18, 4.5], 4.2, { fill: PALETTE.gold, stroke: mix(INK, PALETTE.gold, 0.4), width: 0.4 }),
    label(NUNITO_ONLY, '+2', [18, 4.5], centredBold(4)),
  );
}
