import type { Language } from '../../../engine/language/language.ts';
import { bars, percent } from '../../../engine/preview/bars.ts';
import { render } from '../../../engine/preview/templates.ts';
import { PREVIEW } from '../../../engine/preview/words.ts';
import type { PlayableCard } from '../deck/deck.ts';
import type { Names } from '../names.ts';
import { CARD_TABLE, CHECK } from '../report-words.ts';
import { balanceOf, ROLES } from '../rules/balance.ts';
import { DIFFICULTIES } from '../rules/difficulty.ts';
import { COMBINATIONS } from '../rules/features.ts';
import { DIFFICULTY_NAMES } from '../words.ts';

export function balanceChart(cards: readonly PlayableCard[], lang: Language, names: Names): string {
  const balance = balanceOf(cards);
  const { least, most } = balance.fair;
  const scale = Math.max(most + 1, ...ROLES.flatMap((role) => Object.values(balance[role])));
  const band = { x: percent(least, scale), width: percent(most - least, scale) };
  const categories = new Map(cards.map(({ category }) => [category.id, lang.say(category.name)]));
  const nameOf = (category: string): string => categories.get(category) ?? category;
  return render('balance', lang, {
    explanation: lang.say(PREVIEW.fairShare({ least, most })),
    roles: ROLES.map((role) => lang.say(CARD_TABLE[role])),
    rows: COMBINATIONS.map((id) => ({
      id,
      name: lang.say(names.name(id)),
      cells: ROLES.map((role) => {
        const count = balance[role][id];
        return { count, width: percent(count, scale), band, uneven: count < least || count > most };
      }),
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
    difficultyName: lang.say(CARD_TABLE.difficulty),
    difficulty: bars(
      DIFFICULTIES.map((id) => ({ name: lang.say(DIFFICULTY_NAMES[id]), count: balance.difficulty[id] })),
    ),
    categories: bars(Object.entries(balance.categories).map(([id, count]) => ({ name: nameOf(id), count }))),
  });
}
