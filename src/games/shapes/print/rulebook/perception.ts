import { boxAround } from '../../../../engine/core/geometry.ts';
import { cyclic, groupBy, range, sum } from '../../../../engine/core/list.ts';
import { SHEET } from '../../../../engine/print/words.ts';
import { at, group, straight } from '../../../../engine/scene/draw.ts';
import { type Block, columns, figure, stack } from '../../../../engine/scene/flow.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { MINT, SOFT_INK } from '../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { cardWithin } from '../../../common/illustration.ts';
import { choicePoints, rankedChoices, totalsOf } from '../../rules/answers.ts';
import {
  CHOICES,
  type Choice,
  COLOURS,
  type Feature,
  featuresOf,
  isColour,
  isCombination,
  SHAPES,
} from '../../rules/features.ts';
import { type Pile, pilePoints, SHAPES_RULES } from '../../rules/games.ts';
import { featureToken } from '../cards/swatch.ts';
import { star } from './art.ts';
import type { Context } from './context.ts';
import { gameTitle } from './quick-games.ts';

/** The final piles from the example in the published rules. */
const PILES: readonly Pile[] = [
  { pictures: 5, choices: 2 },
  { pictures: 4, choices: 5 },
  { pictures: 3, choices: 2 },
];

/** Page 3: how points come from a picture, and one round. */
export function perceptionPage(context: Context): Block[] {
  const { kit, say, booklet } = context;
  const { shapes, colours } = kit.deck.settings.points;
  const scale = ([first, second, third]: typeof shapes): string => `${first} – ${second} – ${third}`;
  return [
    stack(3, [
      gameTitle('perception', booklet.heading(say('perception-title'))),
      booklet.body(say('perception-rule')),
      allChoices(context),
    ]),
    stack(2.5, [
      booklet.subheading(say('points-heading')),
      booklet.body(say('points-rule')),
      booklet.houseRule(say('points-house', { shapes: scale(shapes), colours: scale(colours) })),
      booklet.tinted(counting(context)),
    ]),
    stack(2.5, [
      booklet.subheading(say('takes-heading')),
      booklet.bullets([say('takes-first'), say('takes-second'), say('takes-rest')]),
      booklet.tinted(plainRound(context)),
    ]),
  ];
}

/** Page 4: ties, two players, the end and the final score. */
export function endingPage(context: Context): Block[] {
  const { kit, say, booklet } = context;
  const { heading, bullets, houseRule } = booklet;
  const { lastChoices, pictureWorth, choiceWorth, shortBox } = SHAPES_RULES;
  const endRules = bullets([
    say('end-rule', { last: lastChoices }),
    say('end-score', { picture: pictureWorth, choice: choiceWorth }),
    say('end-tie'),
  ]);
  const shortening = kit.cards.length > shortBox.cards ? [say('end-short', shortBox)] : [];
  const endHouseRule = houseRule([say('end-house'), ...shortening].join(' '));
  const piles = PILES.map((pile, index) => pileRow(pile, index, context));
  return [
    stack(4, [
      heading(say('ties-heading')),
      columns([
        bullets([say('tie-first'), say('tie-second'), say('two-players')]),
        stack(2, [houseRule(say('tie-short')), houseRule(say('tie-next'))]),
      ]),
      ...tiedRound(context).map((round) => booklet.tinted(round)),
    ]),
    stack(4, [
      heading(say('end-heading')),
      columns([endRules, endHouseRule], { shares: [3, 2] }),
      booklet.tinted(stack(8, piles)),
    ]),
  ];
}

function allChoices({ choice }: Context): Block {
  const row = (ids: readonly Choice[], y: number): Drawing[] =>
    ids.map((id, index) => cardWithin(choice(id), 'front', 18.4, (index - (ids.length - 1) / 2) * 20.4, y));
  const pairs = CHOICES.filter((id) => !isCombination(id));
  return figure(boxAround([0, 0], 182, 39), group(row(CHOICES.filter(isCombination), -10.2), row(pairs, 10.2)));
}

/** The card's counts, most frequent first, each above the points that its rank earns. */
function counting({ kit, say, example, picture }: Context): Block {
  const { counts, points } = example(0).answers;
  const totals = totalsOf(counts);
  const row = (features: readonly Feature[], y: number): Drawing[] =>
    features
      .toSorted((a, b) => totals[b] - totals[a])
      .map((feature, rank) =>
        at(
          { x: -8 + rank * 38, y },
          at({ x: -8 }, featureToken(feature, 15, kit.look, points[feature])),
          label(NUNITO_ONLY, `${totals[feature]}×`, [2, 0], { size: 5.5, weight: 'bold' }),
        ),
      );
  const headStyle = centredBold(3.5, SOFT_INK);
  const heads = ['most', 'next', 'least'].map((rank, index) =>
    label(kit.options.lang.fonts, say(`rank-${rank}`), [-10 + index * 38, -22], headStyle, 35),
  );
  const art = group(
    cardWithin(picture(0), 'front', 50, -62),
    heads,
    row(SHAPES, -8),
    straight([-28, 3], [85, 3], { stroke: MINT, width: 0.4 }),
    row(COLOURS, 14),
  );
  return figure(boxAround([0, 0], 174, 50), art);
}

/** The choices of the main example, best first, with those that score the same together. */
function ranks({ example }: Context): Choice[][] {
  const { points } = example(0).answers;
  return [...groupBy(rankedChoices(points), (id) => choicePoints(points, id)).values()];
}

/**
 * An example round without a tie: the best choice, the next best, and a worse one, which is a pair of shapes if
 * possible.
 */
function plainRound(context: Context): Block {
  const [first = [], second = [], ...rest] = ranks(context);
  const third = rest.flat().findLast((id) => !featuresOf(id).some(isColour)) ?? rest.flat().at(-1);
  return workedRound([first[0], second[0], third], ['first', 'second', 'back'], context);
}

/** An example round with a tie for first. There is none if the deck's points give every choice card a different sum. */
function tiedRound(context: Context): Block[] {
  const all = ranks(context);
  const rank = all.findIndex((alike) => alike.length > 1);
  const [first, second] = all[rank] ?? [];
  return first ? [workedRound([first, second, all[rank + 1]?.[0]], ['first', 'box', 'second'], context)] : [];
}

function workedRound(
  picks: readonly (Choice | undefined)[],
  outcomes: readonly string[],
  { kit, lang, say, booklet, example, choice }: Context,
): Block {
  const { points } = example(0).answers;
  const worth = (id: Choice): number => choicePoints(points, id) ?? 0;
  return columns(
    picks
      .filter((id) => id !== undefined)
      .map((id, place) => {
        const addends = featuresOf(id)
          .map((feature) => `${lang.say(kit.names.name(feature))}\u00a0${points[feature]}`)
          .join(' + ');
        const art = group(
          cardWithin(choice(id), 'front', 24, -9),
          label(NUNITO_ONLY, String(worth(id)), [14, 0], centredBold(12, booklet.accent)),
          worth(id) === worth(picks[0] ?? id) && star(23, -6, 2.6),
        );
        return stack(1.5, [
          figure(boxAround([0, 0], 54, 25), art),
          booklet.caption(lang.say(SHEET.labelled({ label: `**${say(`player-${place + 1}`)}**`, text: addends }))),
          booklet.caption(say(`outcome-${outcomes[place]}`)),
        ]);
      }),
  );
}

function pileRow(pile: Pile, index: number, { kit, say, booklet, picture, choice }: Context): Block {
  const { pictures, choices } = pile;
  const taken = sum(PILES.slice(0, index), (other) => other.choices);
  const wins = PILES.every((other) => pilePoints(other) <= pilePoints(pile));
  const art = group(
    label(kit.options.lang.fonts, say(`player-${index + 1}`), [0, 0], { size: 4.4, weight: 'bold' }, 20),
    range(pictures).map((place) =>
      cardWithin(picture(index * 5 + place), 'front', 14, 28 + place * 12, 0, place % 2 ? 4 : -4),
    ),
    range(choices).map((place) =>
      cardWithin(choice(cyclic(CHOICES, (taken + place) * 4)), 'front', 9, 92 + place * 8, 0, place % 2 ? -5 : 5),
    ),
    label(NUNITO_ONLY, `${pictures} × ${SHAPES_RULES.pictureWorth} + ${choices} =`, [156, 0], {
      size: 4.2,
      align: 'right',
    }),
    label(NUNITO_ONLY, String(pilePoints(pile)), [162.5, 0], centredBold(7, booklet.accent)),
    wins && star(171, 0, 2.8),
  );
  return figure({ x: 0, y: -8, width: 174, height: 16 }, art);
}
