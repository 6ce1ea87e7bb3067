// The public library. Whatever this file exports keeps working in every later release.

import type { BuildReport } from './app/build.ts';
import type { CheckReport } from './app/check.ts';
import { type ProblemReport, problemReports } from './app/problem-report.ts';
import type { CardReport } from './app/report.ts';
import type { ScoreReport } from './app/score.ts';
import { Failure } from './core/problem.ts';
import type { Lang } from './core/text.ts';

export type { Choice, Colour, Combination, ShapeKind } from './rules/features.ts';
export type { BuildReport, CardReport, CheckReport, Lang, ProblemReport, ScoreReport };

export interface Options {
  /** The language of names and messages, and of what is printed. English if left out. */
  readonly lang?: Lang;
}

export interface DeckOptions extends Options {
  /** A folder, a card file or `shapes`. If left out, the deck in the current folder, or else `shapes`. */
  readonly deck?: string;
}

/** In mm, or text that ends in `cm`, `in` or `pt`. */
export type Length = number | string;

/** The flags of `shapedeck build`, in camel case. */
export interface BuildOptions extends Options {
  readonly out?: string;
  readonly parts?: readonly string[];
  readonly only?: readonly string[];
  readonly changed?: boolean;
  readonly difficulty?: readonly ('easy' | 'medium' | 'hard')[];
  readonly category?: readonly string[];
  readonly level?: 'novice' | 'enthusiast';
  readonly skipInvalid?: boolean;
  readonly force?: boolean;
  readonly paper?: string;
  readonly layout?: 'duplex' | 'duplex-short' | 'fold' | 'single';
  readonly sides?: 'both' | 'fronts' | 'backs';
  readonly reverse?: boolean;
  readonly bleed?: Length;
  readonly margin?: Length;
  readonly backOffset?: readonly [x: Length, y: Length];
  readonly backRotate?: number;
  readonly ink?: 'full' | 'saver' | 'mono';
  readonly patterns?: boolean;
  readonly thickness?: Length;
}

/** What every function here rejects with when it cannot do its work. */
export class ShapedeckError extends Error {
  override readonly name: string = 'ShapedeckError';

  constructor(readonly problems: readonly ProblemReport[]) {
    super(
      problems
        .map(({ file, line, message }) =>
          [file && (line ? `${file}:${line}` : file), message].filter(Boolean).join(': '),
        )
        .join('\n'),
    );
  }
}

/** Reads and checks a deck, as `check --json` does. A card's faults do not reject: they are in `problems`. */
export function loadDeck(deck: string, options: Options = {}): Promise<CheckReport> {
  return reporting(options, async (lang) => {
    const [{ check, checkReport }, { locateDeck }] = await Promise.all([
      import('./app/check.ts'),
      import('./app/locate.ts'),
    ]);
    return checkReport(await check(locateDeck(deck)), lang);
  });
}

/** A card's counts and answers, as `points --json` gives them. `card` is an id, a name or a card file. */
export function cardAnswers(card: string, options: DeckOptions = {}): Promise<CardReport> {
  return reporting(options, async (lang) => {
    const [{ findCard }, { cardReport }] = await Promise.all([import('./app/points.ts'), import('./app/report.ts')]);
    return cardReport((await findCard(card, options.deck)).card, lang);
  });
}

/** Replays a parsed game log, as `score --json` does. An impossible one rejects, and names the round. */
export function replayLog(log: unknown, options: DeckOptions = {}): Promise<ScoreReport> {
  return reporting(options, async (lang) => {
    const { scoreLog, scoreReport } = await import('./app/score.ts');
    return scoreReport(await scoreLog(log, options.deck), lang);
  });
}

/** Writes a deck's PDFs, score page and manifest, as `build` does. If a card has an error it rejects, and writes nothing. */
export function build(deck: string, options: BuildOptions = {}): Promise<BuildReport> {
  return reporting(options, async (lang) => {
    const [app, { parseFlags }, { locateDeck }] = await Promise.all([
      import('./app/build.ts'),
      import('./app/flags.ts'),
      import('./app/locate.ts'),
    ]);
    const reports = (await app.build([locateDeck(deck)], parseFlags(options))).map((built) =>
      app.buildReport(built, lang),
    );
    return reports[0] as BuildReport;
  });
}

async function reporting<T>({ lang }: Options, work: (lang: Lang) => Promise<T>): Promise<T> {
  let language: Lang = 'en';
  try {
    language = (await import('./app/flags.ts')).parseFlags({ lang }).lang ?? language;
    return await work(language);
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    throw new ShapedeckError(problemReports(thrown.problems, language));
  }
}
