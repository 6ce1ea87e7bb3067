import { memoize, recordOf } from '../../../../engine/core/list.ts';
import type { Random } from '../../../../engine/core/random.ts';
import { fairShare, mostAlike, ROLES, type Role } from '../../deck/balance.ts';
import { COMBINATIONS, type Combination } from '../../rules/features.ts';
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

type Tallies = Record<Role, Record<Combination, Tally>>;

interface Option {
  readonly variation: Variation;
  readonly tallies: readonly Tally[];
}

const TRIES_PER_CARD = 1000;
const MOST_TRIES = 4_000_000;
const HOTTEST = 3;
const COLDEST = 0.08;
/** What one card too many or too few costs at the end. It starts low, so that the search can pass through uneven decks. */
const IMBALANCE = 60;

/** Picks a variation of each card so that the deck is balanced and the pictures suffer least, by simulated annealing. */
export function balancedChoice(cards: readonly RemixCard[], random: Random): Variation[] {
  const talliesFor = tallyKeeper(cards);
  const options = cards.map(({ category, variations }) =>
    variations.map((variation) => ({ variation, tallies: talliesFor(category, variation) })),
  );
  const chosen = options.map((some) => some[0] as Option);
  for (const option of chosen) enter(option, 1);

  const rounds = Math.min(TRIES_PER_CARD, Math.ceil(MOST_TRIES / cards.length));
  for (let round = 0; round < rounds; round++) {
    const weight = IMBALANCE ** (round / rounds);
    const heat = HOTTEST * (COLDEST / HOTTEST) ** (round / rounds);
    options.forEach((some, index) => {
      const from = chosen[index] as Option;
      const to = some[Math.floor(random() ** 2 * some.length)] as Option;
      const change = to.variation.cost - from.variation.cost + (enter(from, -1) + enter(to, 1)) * weight;
      if (change < -heat * Math.log(1 - random())) chosen[index] = to;
      else {
        enter(to, -1);
        enter(from, 1);
      }
    });
  }
  return chosen.map(({ variation }) => variation);
}

/** Adds or takes away a card's answers, and gives the change in imbalance. */
function enter({ tallies }: Option, by: 1 | -1): number {
  let change = 0;
  for (const tally of tallies) {
    change -= excess(tally);
    tally.count += by;
    change += excess(tally);
  }
  return change;
}

function excess({ count, least, most }: Tally): number {
  return Math.max(0, least - count, count - most) ** 2;
}

/** Gives the six tallies that a variation counts towards: each of its answers, in the deck and in its category. */
function tallyKeeper(cards: readonly RemixCard[]): (category: string, variation: Variation) => Tally[] {
  const fresh = (least: number, most: number): Tallies =>
    recordOf(ROLES, () => recordOf(COMBINATIONS, () => ({ count: 0, least, most })));
  const { least, most } = fairShare(cards.length);
  const ofDeck = fresh(least, most);
  const ofCategory = memoize((id: string) =>
    fresh(0, mostAlike(cards.filter(({ category }) => category === id).length)),
  );
  return (category, variation) =>
    ROLES.flatMap((role) => [ofDeck, ofCategory(category)].map((tallies) => tallies[role][variation[role]]));
}
