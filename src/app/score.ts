import { FORMAT_VERSION } from '../core/generator.ts';
import { memoize } from '../core/list.ts';
import { attempt, Failure, fail, isError, type Problem } from '../core/problem.ts';
import type { Lang } from '../core/text.ts';
import { decode } from '../deck/encoding.ts';
import { isMap } from '../deck/fields.ts';
import { categoriesOnCards, isPlayable, readShapesDeck, type ShapesDeck } from '../deck/shapes-deck.ts';
import { parseYaml } from '../deck/yaml.ts';
import { LOG } from '../i18n/scoring.ts';
import { quotable } from '../i18n/suggest.ts';
import type { GameLog } from '../rules/log.ts';
import { type GameState, type Played, play, type StandingReport, standingOf } from '../score/game.ts';
import { readLog, type ScoringDeck } from '../score/read-log.ts';
import type { Locator } from '../score/value.ts';
import { readSource } from './disk.ts';
import { loadSettings, loadShapesSettings, withinDeck } from './load.ts';
import { builtInDeck, deckOrDefault } from './locate.ts';
import { type ProblemReport, problemReports } from './problem-report.ts';

export interface Scored extends Played {
  readonly log: GameLog;
  readonly state: GameState;
}

export type ScoreReport = StandingReport & {
  /** Each round in words. */
  readonly rounds: readonly (readonly string[])[];
  readonly problems: readonly ProblemReport[];
};

const NO_DECK: ScoringDeck = { cards: [], categories: [] };

/** What the scorer and the score page need of a deck. */
export function scoringDeck(deck: ShapesDeck): ScoringDeck {
  const cards = deck.cards.map((card) => {
    const { id, name } = card;
    if (!isPlayable(card)) return { id, name };
    const { points, missing, unique } = card.answers;
    return {
      id,
      name,
      answers: missing && unique ? { category: card.category.id, points, missing, unique } : undefined,
    };
  });
  return { cards, categories: categoriesOnCards(deck).map(({ id, name }) => ({ id, name })) };
}

/** Replays the log in a file. An impossible one fails, and names the round. */
export function scoreFile(path: string, deck?: string): Promise<Scored> {
  const file = readSource(path);
  // The slower reader knows lines, and says what is wrong with a file that is not JSON.
  const located = memoize(() => parseYaml(file, (key) => key));
  let raw: unknown;
  try {
    raw = JSON.parse(decode(file.bytes).text);
  } catch {
    raw = located(undefined).value;
  }
  return scoreLog(raw, deck, (keys) => attempt([], () => located(undefined).placeOf(keys)) ?? { file: path });
}

export async function scoreLog(raw: unknown, deck?: string, locate?: Locator): Promise<Scored> {
  const needsCards = isMap(raw) && raw.game !== 'emotions';
  return scored(raw, needsCards ? await cardsOf(deck) : NO_DECK, locate);
}

/** Tallies a finished game of perception from words such as `Katka=5+2`. */
export function scoreFinal(words: readonly string[]): Scored {
  const piles = words.map((typed) => {
    const [, name, pictures, choices = '0'] =
      /^\s*(.*\S)\s*=\s*(\d{1,6})\s*(?:\+\s*(\d{1,6})\s*)?$/su.exec(typed) ?? [];
    return name
      ? ([name, { pictures: Number(pictures), choices: Number(choices) }] as const)
      : fail('usage', LOG.pile({ typed: quotable(typed) }));
  });
  const raw = {
    version: FORMAT_VERSION,
    game: 'perception',
    players: piles.map(([name]) => name),
    final: Object.fromEntries(piles),
  };
  const problems: Problem[] = [];
  const result = attempt(problems, () => scored(raw, NO_DECK));
  if (!result) throw new Failure(problems.map((problem) => ({ ...problem, code: 'usage' })));
  return result;
}

export function scoreReport({ state, lines, problems }: Scored, lang: Lang): ScoreReport {
  return {
    ...standingOf(state),
    rounds: lines.slice(1).map((round) => round.map((line) => line[lang])),
    problems: problemReports(problems, lang),
  };
}

/** In the folder of an Emotions deck, a game of Shapes is still one with the built-in cards. */
function cardsOf(named: string | undefined): Promise<ScoringDeck> {
  const found = deckOrDefault(named);
  return withinDeck(found, async () => {
    const source = named === undefined && loadSettings(found).game !== 'shapes' ? builtInDeck('shapes') : found;
    return scoringDeck(await readShapesDeck(source, loadShapesSettings(source, '--deck')));
  });
}

function scored(raw: unknown, deck: ScoringDeck, locate?: Locator): Scored {
  const log = readLog(raw, deck, locate);
  const played = play(log, deck.categories, locate);
  const last = played.turns.at(-1);
  if (!last || played.problems.some(isError)) throw new Failure(played.problems);
  return { ...played, log, state: last.state };
}
