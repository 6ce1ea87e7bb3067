import { range, recordOf } from '../core/list.ts';
import { isError, type Problem } from '../core/problem.ts';
import { LANGS, type Lang } from '../core/text.ts';
import type { EmotionsDeck } from '../deck/emotions-deck.ts';
import { readIcons } from '../deck/icon.ts';
import { isPlayable, type ShapesDeck } from '../deck/shapes-deck.ts';
import type { DeckSource } from '../deck/source.ts';
import { type Balance, balanceOf } from '../rules/balance.ts';
import { FAMILIES, type Family, STRONGEST } from '../rules/emotion-cards.ts';
import { type Deck, loadDeck, rooted, withinDeck } from './load.ts';
import { type ProblemReport, problemReports } from './problem-report.ts';
import { type CardReport, cardReport } from './report.ts';

export interface Checked {
  readonly deck: Deck;
  readonly problems: readonly Problem[];
  /** Of a Shapes deck's playable cards. */
  readonly balance?: Balance;
}

/** How an Emotions deck is made up. */
export interface EmotionsReport {
  readonly count: number;
  readonly families: Readonly<Record<Family, { readonly strengths: readonly number[]; readonly blends: number }>>;
  readonly phrases: Readonly<Record<Lang, { readonly count: number; readonly rhymes: number }>>;
}

export interface CheckReport {
  readonly ok: boolean;
  readonly game: Deck['game'];
  /** The picture cards. An Emotions deck has none. */
  readonly cards: readonly CardReport[];
  readonly problems: readonly ProblemReport[];
  readonly balance?: Balance;
  readonly emotions?: EmotionsReport;
}

export async function check(source: DeckSource): Promise<Checked> {
  const deck = await withinDeck(source, () => loadDeck(source));
  if (deck.game === 'shapes')
    return { deck, problems: rooted(shapesProblems(deck), source), balance: balanceOf(deck.cards.filter(isPlayable)) };
  const { emotionsProblems } = await import('./emotions-job.ts');
  return { deck, problems: rooted(emotionsProblems(deck), source) };
}

export function checkReport({ deck, problems, balance }: Checked, lang: Lang): CheckReport {
  return {
    ok: !problems.some(isError),
    game: deck.game,
    cards: deck.game === 'shapes' ? deck.cards.map((card) => cardReport(card, lang)) : [],
    problems: problemReports(problems, lang),
    balance,
    emotions: deck.game === 'emotions' ? emotionsReport(deck) : undefined,
  };
}

function shapesProblems({ settings, source, problems }: ShapesDeck): Problem[] {
  const ofIcons: Problem[] = [];
  readIcons(
    settings.categories.filter(({ icon }) => icon?.source === source),
    ofIcons,
  );
  return [...ofIcons, ...problems];
}

export function emotionsReport({ emotions, phrases }: EmotionsDeck): EmotionsReport {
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
    phrases: recordOf(LANGS, (lang) => ({
      count: phrases[lang].length,
      rhymes: phrases[lang].filter(({ rhymes }) => rhymes).length,
    })),
  };
}
