import { boxAround } from '../../../../engine/core/geometry.ts';
import { type Block, columns, figure, stack } from '../../../../engine/scene/flow.ts';
import { rowsOf } from '../../../common/booklet.ts';
import { smallPrint } from '../../../common/credit.ts';
import { cardWithin } from '../../../common/illustration.ts';
import type { PlayableCard } from '../../deck/deck.ts';
import { pictureDifficulty } from '../../picture/coverage.ts';
import { DIFFICULTIES } from '../../rules/difficulty.ts';
import { hasCategoryGame } from '../kit.ts';
import { SHAPES_TASTER } from '../taster/words.ts';
import type { Context } from './context.ts';

const MOST_SHOWN = 12;
const SIZE = 40;

/** A picture with few shapes can still be hard, if its colours mislead. */
function rank({ picture }: PlayableCard): number {
  return DIFFICULTIES.indexOf(pictureDifficulty(picture));
}

/** Page 5: the simplest pictures, other ways to play, and the credit. */
export function morePage({ kit, say, booklet, easiestFirst }: Context): Block[] {
  const { heading, subheading, body, tinted } = booklet;
  // Showing more than half of a deck would single nothing out.
  const simplest = easiestFirst
    .slice(0, 2 * MOST_SHOWN)
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, Math.min(MOST_SHOWN, Math.ceil(easiestFirst.length / 2)))
    .map((card) => figure(boxAround([0, 0], SIZE), cardWithin(kit.pictureCard(card), 'front', SIZE)));
  const tip = (topic: string): Block => stack(1, [subheading(say(`${topic}-title`)), body(say(`${topic}-tip`))]);
  // The rulebook's own credit says that the pictures are shapedeck's, which the taster's does not.
  const origin = kit.deck.source.builtIn ? say('credit') : SHAPES_TASTER.credit;
  return [
    stack(3, [
      heading(say('young-title')),
      body(say(hasCategoryGame(kit) ? 'young-tip' : 'young-tip-one')),
      body(say('simplest')),
      tinted(stack(4, rowsOf(simplest, 4))),
    ]),
    stack(3, [heading(say('more-heading')), columns(['screen', 'remix', 'own'].map(tip))]),
    smallPrint(kit.deck, origin, kit.options.lang, 3.4),
  ];
}
