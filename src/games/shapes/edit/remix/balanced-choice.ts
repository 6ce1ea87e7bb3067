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
interface Quota {
  count: number;
  readonly least: number;
  readonly most: number;
}

type Quotas = Record<Role, Record<Combination, Quota>>;

interface Option {
  readonly variation: Variation;
  readonly quotas: readonly Quota[];
}

const TRIES_PER_CARD = 1000;
const MOST_TRIES = 4_000_000;
const HOTTEST = 3;
const COLDEST = 0.08;
/**
 * The cost of one card too many or too few for an answer, at the end of the search. The cost starts low, so that the
 * search can pass through uneven decks.
 */
const IMBALANCE = 60;

/** Picks a variation of each card so that the deck is balanced and the pictures suffer least, by simulated annealing. */
export function balancedChoice(cards: readonly RemixCard[], random: Random): Variation[] {
  const quotasFor = quotaFinder(cards);
  const options = cards.map(({ category, variations }) =>
    variations.map((variation) => ({ variation, quotas: quotasFor(category, variation) })),
  );
  const chosen = options.map((some) => some[0] as Option);
  for (const option of chosen) countAnswers(option, 1);

  const rounds = Math.min(TRIES_PER_CARD, Math.ceil(MOST_TRIES / cards.length));
  for (let round = 0; round < rounds; round++) {
    const weight = IMBALANCE ** (round / rounds);
    const heat = HOTTEST * (COLDEST / HOTTEST) ** (round / rounds);
    options.forEach((some, index) => {
      const from = chosen[index] as Option;
      const to = some[Math.floor(random() ** 2 * some.length)] as Option;
      const change = to.variation.cost - from.variation.cost + (countAnswers(from, -1) + countAnswers(to, 1)) * weight;
      if (change < -heat * Math.log(1 - random())) chosen[index] = to;
      else {
        countAnswers(to, -1);
        countAnswers(from, 1);
      }
    });
  }
  return chosen.map(({ variation }) => variation);
}

/** Adds a variation's answers to their counts or takes them away, and returns the change in imbalance. */
function countAnswers({ quotas }: Option, by: 1 | -1): number {
  let change = 0;
  for (const quota of quotas) {
    change -= excess(quota);
    quota.count += by;
    change += excess(quota);
  }
  return change;
}

function excess({ count, least, most }: Quota): number {
  return Math.max(0, least - count, count - most) ** 2;
}

/**
 * Returns a function that gives the six quotas that a variation counts towards: one for each of its three answers, both
 * in the deck and in its category.
 */
function quotaFinder(cards: readonly RemixCard[]): (category: string, variation: Variation) => Quota[] {
  const fresh = (least: number, most: number): Quotas =>
    recordOf(ROLES, () => recordOf(COMBINATIONS, () => ({ count: 0, least, most })));
  const { least, most } = fairShare(cards.length);
  const ofDeck = fresh(least, most);
  const ofCategory = memoize((id: string) =>
    fresh(0, mostAlike(cards.filter(({ category }) => category === id).length)),
  );
  return (category, variation) =>
    ROLES.flatMap((role) => [ofDeck, ofCategory(category)].map((quotas) => quotas[role][variation[role]]));
}
