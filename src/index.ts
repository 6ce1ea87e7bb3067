// The public library. Whatever this file exports keeps working in every later release.

import type { BuildReport, Built } from './commands/build.ts';
import { ENGLISH, type Language } from './engine/language/language.ts';
import type { LanguageReport } from './engine/language/translation.ts';
import type { EmotionsReport } from './games/emotions/report/review.ts';
import type { EmotionsStanding } from './games/emotions/report/score/index.ts';
import type { Balance } from './games/shapes/deck/balance.ts';
import type { CardSceneryReport } from './games/shapes/report/scenery-report.ts';
import type { ShapesStanding } from './games/shapes/report/score/index.ts';
import type { Published } from './games/shapes/rules/names.ts';
import { languageFor, parseFlags } from './node/flags.ts';
import { decksOrDefault, locateDeck } from './node/locate.ts';
import './node/assets.ts';
import type { ReplayReport } from './commands/score.ts';
import { Failure } from './engine/core/problem.ts';
import { type ProblemReport, problemReports } from './engine/core/problem-report.ts';
import type { CardReport } from './games/shapes/report/card-report.ts';

export type { ShapeKind } from './games/shapes/rules/features.ts';
/** The id of one of a deck's three colours: `blue`, `pink` or `yellow`, unless its palette names others. */
export type Colour = string;
/** A colour and a shape, such as `blue-circle`. */
export type Combination = string;
/** A combination, or two shapes or two colours in alphabetical order, such as `blue-pink`. */
export type Choice = string;
export type { BuildReport, CardReport, ProblemReport };
export type ScoreReport = ReplayReport & (ShapesStanding | EmotionsStanding);

/** A language's code, such as `en` or `cs`, or the code of a translation in the deck's `languages` folder. */
export type Lang = string;

export interface CheckReport {
  readonly ok: boolean;
  readonly game: 'shapes' | 'emotions';
  /** The picture cards. An Emotions deck has none. */
  readonly cards: readonly CardReport[];
  readonly problems: readonly ProblemReport[];
  /** The balance of a Shapes deck's playable cards. */
  readonly balance?: Published<Balance>;
  readonly emotions?: EmotionsReport;
  /** The deck's own translations, if it has any. */
  readonly languages?: readonly LanguageReport[];
}

export interface Options {
  /** The language of names and messages, and of what is printed. English if left out. */
  readonly lang?: Lang;
}

export interface DeckOptions extends Options {
  /** A folder, a card file or `shapes`. If left out, the deck in the current folder, or else `shapes`. */
  readonly deck?: string;
}

export interface SceneryOptions extends Options {
  /** Adds a scene to each card that needs one. */
  readonly write?: boolean;
  /** The number of the scene to add, or of the first to list. 1 if left out. */
  readonly scene?: number;
}

export interface SceneryReport {
  readonly ok: boolean;
  /** The cards that need scenery, and for which there is some. */
  readonly cards: readonly CardSceneryReport[];
  readonly problems: readonly ProblemReport[];
}

/** In mm, or text that ends in `cm`, `in` or `pt`. */
export type Length = number | string;

/** The flags of `shapedeck build`, in camel case. */
export interface BuildOptions extends Options {
  readonly out?: string;
  readonly parts?: readonly string[];
  readonly only?: readonly string[];
  readonly changed?: boolean;
  readonly oneFile?: boolean;
  readonly copies?: number;
  readonly cards?: readonly string[];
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
  readonly gap?: Length;
  readonly marks?: 'corners' | 'lines' | 'silhouette' | 'none';
  readonly cutFiles?: boolean;
  readonly margin?: Length | readonly [top: Length, right: Length, bottom: Length, left: Length];
  readonly backOffset?: readonly [x: Length, y: Length];
  readonly backRotate?: number;
  readonly ink?: 'full' | 'saver' | 'mono';
  readonly patterns?: boolean;
  readonly thickness?: Length;
}

/** The flags of `shapedeck play` that write a file. */
export interface PlayOptions extends Options {
  /** A file, or a folder for play.html. It is out/play.html if left out. */
  readonly out?: string;
  readonly patterns?: boolean;
  readonly force?: boolean;
}

export interface PlayReport {
  readonly path: string;
  /** A warning for each card that has an error, and is left out. */
  readonly problems: readonly ProblemReport[];
}

/** What every function here rejects with when it cannot do its work. */
export class ShapedeckError extends Error {
  override readonly name: string = 'ShapedeckError';

  constructor(readonly problems: readonly ProblemReport[]) {
    const lines = problems.map(({ file, line, message }) =>
      file ? `${file}${line ? `:${line}` : ''}: ${message}` : message,
    );
    super(lines.join('\n'));
  }
}

/**
 * Reads and checks a deck, as `check --json` does. Errors in cards do not reject the promise: they are in `problems`.
 */
export function loadDeck(deck: string, options: Options = {}): Promise<CheckReport> {
  return withPublicErrors({ ...options, deck }, async (lang) => {
    const { check, checkReport } = await import('./commands/check.ts');
    return checkReport(await check(locateDeck(deck)), lang) as CheckReport;
  });
}

/** A card's counts and answers, as `points --json` gives them. `card` is an id, a name or a card file. */
export function cardAnswers(card: string, options: DeckOptions = {}): Promise<CardReport> {
  return withPublicErrors(options, async (lang) => {
    const { findCard } = await import('./commands/points.ts');
    const { cardFacts, cardReport } = await import('./games/shapes/report/card-report.ts');
    const found = await findCard(card, options.deck);
    return cardReport(cardFacts(found.card, lang), found.settings.names);
  });
}

/** Finds scenes that make a deck's cards playable, as `fix --scenery --json` does. Only `write` changes any file. */
export function scenery(deck: string, options: SceneryOptions = {}): Promise<SceneryReport> {
  return withPublicErrors({ ...options, deck }, async (lang) => {
    const commands = await import('./commands/scenery.ts');
    const { sceneryReport } = await import('./games/shapes/report/scenery-report.ts');
    const scene = commands.sceneNumber(options.scene, 'scene');
    const found = await commands.scenery(locateDeck(deck), { write: options.write === true, scene, lang });
    return { ...sceneryReport(found, lang), problems: problemReports(found.problems, lang) };
  });
}

/**
 * Replays a parsed game log, as `score --json` does. If a round is impossible, it rejects with an error that names it.
 */
export function replayLog(log: unknown, options: DeckOptions = {}): Promise<ScoreReport> {
  return withPublicErrors(options, async (lang) => {
    const { scoreLog, scoreReport } = await import('./commands/score.ts');
    return scoreReport(await scoreLog(log, options.deck), lang) as ScoreReport;
  });
}

/** Writes a deck's PDFs, score page and manifest, as `build` does. If a card has an error it rejects, and writes nothing. */
export function build(deck: string, options: BuildOptions = {}): Promise<BuildReport> {
  return withPublicErrors({ ...options, deck }, async (lang) => {
    const commands = await import('./commands/build.ts');
    const [built] = await commands.build([locateDeck(deck)], parseFlags(options, [deck]));
    return commands.buildReport(built as Built, lang);
  });
}

/** Writes the page on which decks are played, as `play` does. With no deck, it takes the same ones as the command. */
export function play(decks: string | readonly string[] = [], options: PlayOptions = {}): Promise<PlayReport> {
  const named = [decks].flat();
  return withPublicErrors({ ...options, deck: named }, async (lang) => {
    const { writePage } = await import('./commands/deck-page.ts');
    const { playPage } = await import('./engine/play/page.ts');
    const flags = { ...parseFlags(options, named), lang, langChosen: options.lang !== undefined };
    const { path, problems } = await writePage(playPage, decksOrDefault(named, playPage.builtInDecks), flags);
    return { path, problems: problemReports(problems, lang) };
  });
}

async function withPublicErrors<T>(
  { lang, deck = [] }: Options & { readonly deck?: string | readonly string[] },
  work: (lang: Language) => Promise<T>,
): Promise<T> {
  let messageLanguage = ENGLISH;
  try {
    if (lang !== undefined) messageLanguage = languageFor(String(lang), [deck].flat());
    return await work(messageLanguage);
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    throw new ShapedeckError(problemReports(thrown.problems, messageLanguage));
  }
}
