import { groupBy, sum } from '../../../engine/core/list.ts';
import type { Random } from '../../../engine/core/random.ts';
import { fairShare, mostAlike, ROLES } from '../rules/balance.ts';
import { COMBINATIONS } from '../rules/features.ts';
import type { Variation } from './variations.ts';

export interface RemixCard {
  readonly category: string;
  /** Best first, and never empty. */
  readonly variations: readonly Variation[];
}

/** How many cards share an answer, and how many may. */
interface Tally {
  count: number;
  readonly least: number;
  readonly most: number;
}

const MOVES_PER_CARD = 4000;
const MOST_MOVES = 4_000_000;
const HOTTEST = 3;
const COLDEST = 0.08;
/** What one card too many or too few costs at the end. It starts low, so that the search can pass through uneven decks. */
const IMBALANCE = 60;

/** Picks a variation of each card so that the deck is balanced and the pictures suffer least, by simulated annealing. */
export function balancedChoice(cards: readonly RemixCard[], random: Random): Variation[] {
  const talliesFor = tallyKeeper(cards);
  const chosen = cards.map(({ variations }) => variations[0] as Variation);
  /** Adds or takes away a card's answers, and gives the change in imbalance. */
  const enter = (card: RemixCard, variation: Variation, by: 1 | -1): number =>
    sum(talliesFor(card.category, variation), (tally) => {
      const before = excess(tally);
      tally.count += by;
      return excess(tally) - before;
    });
  cards.forEach((card, index) => {
    enter(card, chosen[index] as Variation, 1);
  });

  const moves = Math.min(MOST_MOVES, MOVES_PER_CARD * cards.length);
  for (let move = 0; move < moves; move++) {
    const progress = move / moves;
    const index = move % cards.length;
    const card = cards[index] as RemixCard;
    const from = chosen[index] as Variation;
    const to = card.variations[Math.floor(random() ** 2 * card.variations.length)] as Variation;
    const change = to.cost - from.cost + (enter(card, from, -1) + enter(card, to, 1)) * IMBALANCE ** progress;
    if (change < -HOTTEST * (COLDEST / HOTTEST) ** progress * Math.log(1 - random())) chosen[index] = to;
    else {
      enter(card, to, -1);
      enter(card, from, 1);
    }
  }
  return chosen;
}

function excess({ count, least, most }: Tally): number {
  return Math.max(0, least - count, count - most) ** 2;
}

/** Gives the six tallies that a variation counts towards: each of its answers, in the deck and in its category. */
function tallyKeeper(cards: readonly RemixCard[]): (category: string, variation: Variation) => Tally[] {
  const fresh = (least: number, most: number): Tally[][] =>
    ROLES.map(() => COMBINATIONS.map(() => ({ count: 0, least, most })));
  const { least, most } = fairShare(cards.length);
  const ofDeck = fresh(least, most);
  const ofCategory = new Map(
    [...groupBy(cards, ({ category }) => category)].map(([id, some]) => [id, fresh(0, mostAlike(some.length))]),
  );
  return (category, variation) => {
    const tallies: Tally[] = [];
    ROLES.forEach((role, row) => {
      const column = COMBINATIONS.indexOf(variation[role]);
      tallies.push(ofDeck[row]?.[column] as Tally, ofCategory.get(category)?.[row]?.[column] as Tally);
    });
    return tallies;
  };
}
