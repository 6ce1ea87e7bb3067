import type { Language } from '../../../../engine/language/language.ts';
import type { Balance } from '../../../../engine/preview/gallery.ts';
import { PREVIEW, PREVIEW_WORDS } from '../../../../engine/preview/words.ts';
import { balanceOf, ROLES } from '../../deck/balance.ts';
import type { PlayableCard } from '../../deck/deck.ts';
import { DIFFICULTIES } from '../../rules/difficulty.ts';
import { COMBINATIONS } from '../../rules/features.ts';
import type { Names } from '../../rules/names.ts';
import { DIFFICULTY_NAMES } from '../../rules/words.ts';
import { CARD_TABLE, CHECK } from '../words.ts';

/** On how many cards each combination is each answer. */
export interface AnswerSpread {
  readonly explanation: string;
  readonly roles: readonly string[];
  readonly rows: readonly { readonly id: string; readonly name: string; readonly counts: readonly number[] }[];
  readonly fair: { readonly least: number; readonly most: number };
  readonly verdict: string;
  readonly even: boolean;
  readonly giveaways: readonly string[];
}

export function balanceChart(cards: readonly PlayableCard[], lang: Language, names: Names): Balance {
  const balance = balanceOf(cards);
  const { least, most } = balance.fair;
  const categories = new Map(cards.map(({ category }) => [category.id, lang.say(category.name)]));
  const nameOf = (category: string): string => categories.get(category) ?? category;
  const own: AnswerSpread = {
    fair: { least, most },
    explanation: lang.say(PREVIEW.fairShare({ least, most })),
    roles: ROLES.map((role) => lang.say(CARD_TABLE[role])),
    rows: COMBINATIONS.map((id) => ({
      id,
      name: lang.say(names.name(id)),
      counts: ROLES.map((role) => balance[role][id]),
    })),
    verdict: lang.say(CHECK[balance.even ? 'even' : 'uneven']),
    even: balance.even,
    giveaways: balance.giveaways.map(({ category, role, combination, ...counts }) =>
      lang.say(
        CHECK.giveaway({
          ...counts,
          category: nameOf(category),
          role: CARD_TABLE[role],
          combination: names.name(combination),
        }),
      ),
    ),
  };
  return {
    own,
    charts: [
      {
        title: lang.say(CARD_TABLE.difficulty),
        rows: DIFFICULTIES.map((id) => ({ name: lang.say(DIFFICULTY_NAMES[id]), count: balance.difficulty[id] })),
      },
      {
        title: lang.say(PREVIEW_WORDS.categories),
        rows: Object.entries(balance.categories).map(([id, count]) => ({ name: nameOf(id), count })),
      },
    ],
  };
}
