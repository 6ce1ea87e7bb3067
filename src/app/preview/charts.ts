import type { Hex } from '../../core/colour.ts';
import { round } from '../../core/geometry.ts';
import type { Lang } from '../../core/text.ts';
import type { PlayableCard } from '../../deck/shapes-deck.ts';
import { choiceName, DIFFICULTY_NAMES } from '../../i18n/names.ts';
import { PREVIEW } from '../../i18n/preview.ts';
import { CARD_TABLE, CHECK } from '../../i18n/terminal.ts';
import { balanceOf, ROLES } from '../../rules/balance.ts';
import { DIFFICULTIES } from '../../rules/difficulty.ts';
import { COMBINATIONS } from '../../rules/features.ts';
import { render } from './templates.ts';

interface Row {
  readonly name: string;
  readonly count: number;
  readonly colour?: Hex;
}

function percent(count: number, of: number): number {
  return round((100 * count) / Math.max(1, of));
}

/** The rows of bars.hbs, on one scale. */
export function bars(rows: readonly Row[]): object[] {
  const most = Math.max(...rows.map(({ count }) => count));
  return rows.map((row) => ({ ...row, width: percent(row.count, most) }));
}

export function balanceChart(cards: readonly PlayableCard[], lang: Lang): string {
  const balance = balanceOf(cards);
  const { least, most } = balance.fair;
  const scale = Math.max(most + 1, ...ROLES.flatMap((role) => Object.values(balance[role])));
  const band = { x: percent(least, scale), width: percent(most - least, scale) };
  const names = new Map(cards.map(({ category }) => [category.id, category.name[lang]]));
  const nameOf = (category: string): string => names.get(category) ?? category;
  return render('balance', lang, {
    explanation: PREVIEW.fairShare({ least, most })[lang],
    roles: ROLES.map((role) => CARD_TABLE[role][lang]),
    rows: COMBINATIONS.map((id) => ({
      id,
      name: choiceName(id)[lang],
      cells: ROLES.map((role) => {
        const count = balance[role][id];
        return { count, width: percent(count, scale), band, uneven: count < least || count > most };
      }),
    })),
    verdict: CHECK[balance.even ? 'even' : 'uneven'][lang],
    even: balance.even,
    giveaways: balance.giveaways.map(
      ({ category, role, combination, ...counts }) =>
        CHECK.giveaway({
          ...counts,
          category: nameOf(category),
          role: CARD_TABLE[role],
          combination: choiceName(combination),
        })[lang],
    ),
    difficulty: bars(DIFFICULTIES.map((id) => ({ name: DIFFICULTY_NAMES[id][lang], count: balance.difficulty[id] }))),
    categories: bars(Object.entries(balance.categories).map(([id, count]) => ({ name: nameOf(id), count }))),
  });
}
