import { range, recordOf } from '../../../engine/core/list.ts';
import type { Review } from '../../../engine/game.ts';
import { allLanguages } from '../../../engine/language/built-in.ts';
import { printedLanguage } from '../../../engine/print/options.ts';
import type { Style } from '../../../engine/terminal/style.ts';
import { table } from '../../../engine/terminal/table.ts';
import { type EmotionsDeck, phrasesIn } from '../deck/deck.ts';
import { EMOTIONS_CHECK } from '../deck/words.ts';
import { emotionsProblems } from '../print/job.ts';
import { FAMILIES, type Family, STRONGEST } from '../rules/cards.ts';
import { FAMILY_NAMES } from '../rules/words.ts';

/** How many emotions of each family and strength a deck has, and how many phrases in each language. */
export interface EmotionsReport {
  readonly count: number;
  readonly families: Readonly<Record<Family, { readonly strengths: readonly number[]; readonly blends: number }>>;
  readonly phrases: Readonly<Record<string, { readonly count: number; readonly rhymes: number }>>;
}

export function review(deck: EmotionsDeck): Review {
  const emotions = emotionsReport(deck);
  return {
    problems: emotionsProblems(deck, printedLanguage(deck.settings, deck.settings.print.lang)),
    report: () => ({ cards: [], emotions }),
    lines: (style) => emotionsTable(emotions, style),
    summary: (tally) => EMOTIONS_CHECK.summary({ count: emotions.count, tally }),
  };
}

export function emotionsReport(deck: EmotionsDeck): EmotionsReport {
  const { emotions, settings } = deck;
  const languages = allLanguages(settings.languages);
  return {
    count: emotions.length,
    families: recordOf(FAMILIES, (family) => {
      const members = emotions.filter((emotion) => emotion.family === family);
      const pure = members.filter(({ blend }) => !blend);
      return {
        strengths: range(STRONGEST).map((index) => pure.filter(({ strength }) => strength === index + 1).length),
        blends: members.length - pure.length,
      };
    }),
    phrases: Object.fromEntries(
      languages.map((lang) => {
        const own = phrasesIn(deck, lang);
        return [lang.code, { count: own.length, rhymes: own.filter(({ rhymes }) => rhymes).length }];
      }),
    ),
  };
}

function emotionsTable({ families, phrases }: EmotionsReport, { lang, colours }: Style): string[] {
  const heads = [EMOTIONS_CHECK.family, ...[1, 2, 3].map((n) => EMOTIONS_CHECK.strength({ n })), EMOTIONS_CHECK.blends];
  const rows = FAMILIES.map((family) => {
    const { strengths, blends } = families[family];
    return [lang.say(FAMILY_NAMES[family]), ...[...strengths, blends].map(String)];
  });
  return [
    ...table([heads.map((head) => colours.bold(lang.say(head))), ...rows], [1, 2, 3, 4]),
    '',
    ...Object.entries(phrases).map(([language, counts]) =>
      lang.say(EMOTIONS_CHECK.phrases({ lang: language, ...counts })),
    ),
    '',
  ];
}
