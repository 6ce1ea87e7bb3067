import { boxAround, type Point } from '../../../../engine/core/geometry.ts';
import { cyclic, range } from '../../../../engine/core/list.ts';
import { allOf } from '../../../../engine/language/messages.ts';
import { at, group } from '../../../../engine/scene/draw.ts';
import { type Block, columns, figure, stack, withMark } from '../../../../engine/scene/flow.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { ORANGE, TEAL } from '../../../../engine/scene/style.ts';
import { absenceNote } from '../../../common/booklet.ts';
import { arrow, cardWithin } from '../../../common/illustration.ts';
import { COLOURS, COMBINATIONS } from '../../rules/features.ts';
import { SHAPES_RULES } from '../../rules/games.ts';
import { FILL_NAMES } from '../../rules/words.ts';
import { FILLS } from '../cards/fills.ts';
import { MISSING_SIGN, sign, UNIQUE_SIGN } from '../cards/signs.ts';
import { featureToken } from '../cards/swatch.ts';
import { hasCategoryGame } from '../kit.ts';
import { coveredPile, dispenser, hand, shapesBanner } from './art.ts';
import type { Context } from './context.ts';

/** Page 1: what the game is, its cards, and how any round goes. */
export function introductionPage(context: Context): Block[] {
  const { kit, lang, say, booklet, picture, hasBox, lacking } = context;
  const { players, ages } = SHAPES_RULES;
  const count = kit.cards.length;
  const intro = say(kit.look.ink === 'mono' ? 'intro-mono' : 'intro', { colours: allOf(COLOURS.map(kit.names.name)) });
  const contents = hasCategoryGame(kit)
    ? say(hasBox ? 'contents' : 'contents-no-box', { count, age: ages.category })
    : say(hasBox ? 'contents-three' : 'contents-three-no-box', { count, age: Math.min(ages.missing, ages.unique) });
  const about = stack(2, [booklet.body(intro), booklet.body(contents)]);
  const houseRules = stack(2, [booklet.houseRuleKey(), booklet.houseRule(say('players', players))]);
  return [
    shapesBanner(lang.fonts, lang.say(kit.deck.settings.title), say('tagline'), [1, 0, 2].map(picture), 38),
    columns([about, houseRules], { shares: [3, 2] }),
    ...absenceNote(lacking, booklet, lang),
    ...(kit.look.patterns ? [fillKey(context)] : []),
    stack(3, [booklet.heading(say('card-heading')), cardExplained(context)]),
    stack(3, [
      booklet.heading(say('round-heading')),
      booklet.body(say(hasBox ? 'setup' : 'setup-no-box')),
      round(context),
      booklet.body(say('round-same')),
    ]),
  ];
}

/** The key to the fills. It also names each fill's colour, because the score page uses the colours' names. */
function fillKey({ kit, lang, say, booklet }: Context): Block {
  const entries = COLOURS.map((colour) => {
    const [fill, name] = [FILL_NAMES[FILLS[colour]], kit.deck.settings.names.name(colour)];
    const [first, second] = kit.look.ink === 'mono' ? [fill, name] : [name, fill];
    const style = { markup: false, leading: 1.2 };
    const words = stack(0, [
      booklet.body(lang.say(first), { ...style, weight: 'bold' }),
      booklet.body(lang.say(second), style),
    ]);
    return withMark(featureToken(colour, 10, kit.look), 12, 4.6, words);
  });
  const words = booklet.body(say(kit.look.ink === 'mono' ? 'fills-mono' : 'fills-patterns'));
  return booklet.tinted(columns([words, ...entries], { shares: [2, 1, 1, 1], gap: 3, middle: true }));
}

function cardExplained({ kit, say, booklet, picture, example }: Context): Block {
  const size = 46;
  const side = (which: 'front' | 'back'): Block => figure(boxAround([0, 0], size), cardWithin(picture(0), which, size));
  const key = (mark: Drawing, words: string): Block => withMark(mark, 10, 3.6, booklet.body(words, { size: 3.5 }));
  return columns(
    [
      stack(1.5, [side('front'), booklet.caption(say('front'))]),
      stack(1.5, [side('back'), booklet.caption(say('back'))]),
      stack(2.4, [
        key(featureToken('blue', 8, kit.look, example(0).answers.points.blue), say('key-points')),
        key(sign(MISSING_SIGN, 0, 0, 7), say('key-missing')),
        key(sign(UNIQUE_SIGN, 0, 0, 7), say('key-unique')),
        key(at({ scale: 0.075 }, kit.emblem(example(0).category).full), say('key-category')),
        booklet.houseRule(say('covered')),
      ]),
    ],
    { shares: [46, 46, 80] },
  );
}

function round({ say, booklet, picture, choice, hasBox }: Context): Block {
  const scene = boxAround([0, 0], 54, 38);
  const sliding = group(
    cardWithin(picture(0), 'front', 26, 12, 4, 6),
    at({ x: -13, y: -5 }, hasBox ? dispenser(26) : coveredPile(26)),
    bentArrow([-13, 10], [-4, 15]),
  );
  const slapping = group(
    range(6).map((index) => {
      const [x, y] = [((index % 3) - 1) * 15, Math.floor(index / 3) * 15 - 9];
      return cardWithin(choice(cyclic(COMBINATIONS, index * 4)), 'front', 13, x, y);
    }),
    hand(-18, 10, 28, '#f6cfae', TEAL),
    hand(19, -7, -105, '#b9825a', ORANGE),
  );
  const turning = group(
    cardWithin(picture(0), 'front', 22, -15, -5, -8),
    cardWithin(picture(0), 'back', 32, 10, 2),
    bentArrow([-18, 9], [-8, 14]),
  );
  const steps = [hasBox ? 'round-1' : 'round-1-no-box', 'round-2', 'round-3'];
  return columns(
    [sliding, slapping, turning].map((art, index) =>
      stack(2, [figure(scene, art), booklet.step(index + 1, booklet.body(say(cyclic(steps, index))))]),
    ),
  );
}

/** An arrow that goes down, and then across. */
function bentArrow(from: Point, to: Point): Drawing {
  return arrow(TEAL, from, [from[0], to[1]], to);
}
