import { memoize } from '../engine/core/list.ts';
import { collectingProblems, Failure, isError, type Problem, unlessThrown } from '../engine/core/problem.ts';
import { type ProblemReport, problemReports } from '../engine/core/problem-report.ts';
import { builtInDeck, readLimited } from '../engine/deck/folder.ts';
import { withinDeck } from '../engine/deck/load.ts';
import { decode } from '../engine/formats/encoding.ts';
import { parseYaml } from '../engine/formats/yaml.ts';
import type { Deck, Game } from '../engine/game.ts';
import type { Language } from '../engine/language/language.ts';
import type { GameLog } from '../engine/score/log.ts';
import type { Locator } from '../engine/score/log-file.ts';
import { type Played, play } from '../engine/score/play.ts';
import { openLog } from '../engine/score/read-log.ts';
import type { GameState } from '../engine/score/replay.ts';
import type { Scoring } from '../engine/score/scoring.ts';
import { GAMES } from '../games/index.ts';
import { DISK } from '../node/disk/disk.ts';
import { languagesOf } from '../node/flags.ts';
import { loadSettings, loadSettingsOf } from '../node/load.ts';
import { deckOrDefault } from '../node/locate.ts';

export interface Scored extends Played {
  readonly log: GameLog;
  readonly state: GameState;
  readonly scoring: Scoring;
}

/** What `score --json` gives for any game. Each game adds its standing. */
export interface ReplayReport extends GameState {
  readonly game: string;
  /** Each round in words. */
  readonly rounds: readonly (readonly string[])[];
  readonly problems: readonly ProblemReport[];
}

/** Replays the log in a file. An impossible one fails, and names the round. */
export function scoreFile(path: string, deck?: string): Promise<Scored> {
  // A log is read as UTF-8, since it has no deck.yaml that could name another encoding.
  const file = { name: path, bytes: readLimited(DISK, path), encoding: 'utf-8' };
  // The YAML parser is slower, so it runs only to find a problem's line or to explain why the file is not valid JSON.
  const located = memoize(() => parseYaml(file, (key) => key));
  const raw: unknown = unlessThrown(() => JSON.parse(decode(file).text)) ?? located().value;
  return scoreLog(raw, deck, (keys) => collectingProblems([], () => located().placeOf(keys)) ?? { file: path });
}

export async function scoreLog(raw: unknown, deck?: string, locate?: Locator): Promise<Scored> {
  const { owner, read } = openLog(raw, await scorings(), languagesOf(deck === undefined ? [] : [deck]), locate);
  const cards = owner.cardsOf?.(await deckOf(owner.game, deck));
  return scored(owner, read(cards), cards, locate);
}

/**
 * Scores a finished game from the words after `--final`. They are part of the command line, so any problem with them is
 * reported as a usage error.
 */
export async function scoreFinal(words: readonly string[]): Promise<Scored> {
  const withFinalLog = (await scorings()).filter(({ finalLog }) => finalLog);
  const problems: Problem[] = [];
  const result = collectingProblems(problems, () => {
    const { owner, read } = openLog(withFinalLog[0]?.finalLog?.(words), withFinalLog);
    return scored(owner, read());
  });
  if (!result) throw new Failure(problems.map((problem) => ({ ...problem, code: 'usage' })));
  return result;
}

export function scoreReport({ scoring, log, state, lines, problems }: Scored, lang: Language): ReplayReport {
  return {
    game: log.game,
    finished: state.finished,
    winners: state.winners,
    ...scoring.standing(state),
    rounds: lines.slice(1).map((round) => round.map((line) => lang.say(line))),
    problems: problemReports(problems, lang),
  };
}

function scorings(): Promise<(Scoring & { readonly game: Game })[]> {
  return Promise.all(GAMES.flatMap((game) => game.scoring?.().then((scoring) => ({ ...scoring, game })) ?? []));
}

/**
 * Loads the deck whose cards a log refers to. If no deck is named and the current folder holds a deck of another game,
 * the built-in deck of the log's game is used.
 */
function deckOf(game: Game, named: string | undefined): Promise<Deck> {
  const found = deckOrDefault(named);
  return withinDeck(found, async () => {
    const source = named === undefined && loadSettings(found).game !== game ? builtInDeck(game) : found;
    return game.load(source, loadSettingsOf(game, source, '--deck'));
  });
}

function scored(scoring: Scoring, log: GameLog, cards?: unknown, locate?: Locator): Scored {
  const played = play(scoring.referee, log, cards, locate);
  const last = played.turns.at(-1);
  if (!last || played.problems.some(isError)) throw new Failure(played.problems);
  return { ...played, scoring, log, state: last.state };
}
