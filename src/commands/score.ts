import { FORMAT_VERSION } from '../engine/core/generator.ts';
import { memoize } from '../engine/core/list.ts';
import { attempt, Failure, fail, isError, type Problem } from '../engine/core/problem.ts';
import { type ProblemReport, problemReports } from '../engine/core/problem-report.ts';
import { builtInDeck, readLimited } from '../engine/deck/folder.ts';
import { withinDeck } from '../engine/deck/load.ts';
import { decode } from '../engine/formats/encoding.ts';
import { isMap } from '../engine/formats/fields.ts';
import { parseYaml } from '../engine/formats/yaml.ts';
import type { Language } from '../engine/language/language.ts';
import { quotable } from '../engine/language/suggest.ts';
import { type GameState, type Played, play, type StandingReport, standingOf } from '../engine/score/game.ts';
import type { GameLog } from '../engine/score/log.ts';
import { readLog, type ScoringDeck } from '../engine/score/read-log.ts';
import type { Locator } from '../engine/score/value.ts';
import { LOG } from '../engine/score/words.ts';
import { readShapesDeck } from '../games/shapes/deck/deck.ts';
import { shapes } from '../games/shapes/index.ts';
import { scoringDeck } from '../games/shapes/score/scoring-deck.ts';
import { DISK } from '../node/disk/disk.ts';
import { loadSettings } from '../node/load.ts';
import { deckOrDefault } from '../node/locate.ts';
import { loadShapesSettings } from './shapes-settings.ts';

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

/** Replays the log in a file. An impossible one fails, and names the round. */
export function scoreFile(path: string, deck?: string): Promise<Scored> {
  const file = { name: path, bytes: readLimited(DISK, path) };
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

export function scoreReport({ state, lines, problems }: Scored, lang: Language): ScoreReport {
  return {
    ...standingOf(state),
    rounds: lines.slice(1).map((round) => round.map((line) => lang.say(line))),
    problems: problemReports(problems, lang),
  };
}

/** In the folder of an Emotions deck, a game of Shapes is still one with the built-in cards. */
function cardsOf(named: string | undefined): Promise<ScoringDeck> {
  const found = deckOrDefault(named);
  return withinDeck(found, async () => {
    const source = named === undefined && loadSettings(found).game !== shapes ? builtInDeck(shapes) : found;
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
