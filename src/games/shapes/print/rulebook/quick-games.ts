import { boxAround } from '../../../../engine/core/geometry.ts';
import { ENGLISH } from '../../../../engine/language/language.ts';
import { at, group, rect } from '../../../../engine/scene/draw.ts';
import { type Block, columns, figure, stack } from '../../../../engine/scene/flow.ts';
import { GREEN, TEAL } from '../../../../engine/scene/style.ts';
import { arrow, cardWithin, tick } from '../../../common/illustration.ts';
import { categoriesOnCards } from '../../deck/deck.ts';
import { COMBINATIONS, type Combination, combine } from '../../rules/features.ts';
import { type QUICK_GAMES, SHAPES_RULES } from '../../rules/games.ts';
import { hasCategoryGame } from '../kit.ts';
import { ageBadge } from './art.ts';
import type { Context } from './context.ts';

type QuickGame = (typeof QUICK_GAMES)[number];

/** Page 2: the three games in which one card is right, each with a real card worked through. */
export function quickGamesPage(context: Context): Block[] {
  const { kit, say, booklet } = context;
  const { cardsToWin } = SHAPES_RULES;
  const inReach = kit.cards.length >= cardsToWin;
  const winning = [
    say('quick-right'),
    say('quick-nobody'),
    inReach ? say('quick-win', { cards: cardsToWin }) : say('quick-most'),
  ];
  return [
    stack(3, [booklet.heading(say('quick-heading')), booklet.body(say('quick-intro'))]),
    hasCategoryGame(kit)
      ? game('category', 3, context)
      : booklet.tinted(stack(2, [booklet.subheading(say('category-title')), booklet.body(say('category-one'))])),
    game('missing', 2, context),
    game('unique', 0, context),
    stack(3, [
      booklet.heading(say('winning-heading')),
      columns([booklet.bullets(winning), booklet.houseRule(say('quick-house'))], { shares: [3, 2] }),
    ]),
  ];
}

/** A game's name, with the age for which it is meant at the right. */
export function gameTitle(name: keyof typeof SHAPES_RULES.ages, title: Block): Block {
  return (width) => {
    const { drawing, height } = title(width - 12);
    return { drawing: group(drawing, at({ x: width - 5, y: 3.2 }, ageBadge(SHAPES_RULES.ages[name]))), height };
  };
}

function game(name: QuickGame, index: number, { kit, say, booklet, example, picture, choice }: Context): Block {
  const card = example(index);
  const right = (
    name === 'category' ? COMBINATIONS[categoriesOnCards(kit.deck).indexOf(card.category)] : card.answers[name]
  ) as Combination;
  const count = name === 'category' ? categoriesOnCards(kit.deck).length : COMBINATIONS.length;
  const across = count === 4 ? 2 : 3;
  const middleRow = (Math.ceil(count / across) - 1) / 2;
  const table = COMBINATIONS.slice(0, count).map((id, place) => ({
    id,
    x: 13 + (place % across) * 15.4,
    y: (Math.floor(place / across) - middleRow) * 15.4,
  }));
  const art = group(
    cardWithin(picture(index), 'front', 45, -28.5, 0),
    arrow(TEAL, [-4, 0], [4, 0]),
    table.map(({ id, x, y }) => cardWithin(choice(id), name === 'category' ? 'back' : 'front', 14, x, y)),
    table.map(
      ({ id, x, y }) =>
        id === right && [rect(boxAround([x, y], 14.8), { stroke: GREEN, width: 0.9 }, 1.2), tick(x + 6, y - 6)],
    ),
  );
  const part = card.picture.find(({ colour, figure: { kind } }) => combine(colour, kind) === right)?.origin.part;
  const answer = name === 'category' ? card.category.name : kit.names.name(right);
  // A part's label is in the one language that its author wrote, which for the built-in cards is English.
  const where =
    name === 'unique' && part && kit.deck.source.builtIn && kit.options.lang.code === ENGLISH.code ? ` (${part})` : '';
  const words = stack(2, [
    gameTitle(name, booklet.subheading(say(`${name}-title`))),
    count < COMBINATIONS.length ? booklet.houseRule(say('category-few', { count })) : booklet.body(say(`${name}-rule`)),
    booklet.body(say(`${name}-example`, { answer, where })),
  ]);
  return booklet.tinted(
    columns([words, figure(boxAround([0.5, 0], 105, 49), art)], { shares: [64, 105], middle: true }),
  );
}
