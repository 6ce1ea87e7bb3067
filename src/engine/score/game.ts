import type { PathName } from '../../games/emotions/rules/board.ts';
import { type EmotionsState, emotionsRules } from '../../games/emotions/rules/scoring.ts';
import type { Pile } from '../../games/shapes/rules/games.ts';
import { pointsOf, type ShapesState, shapesRules } from '../../games/shapes/rules/scoring.ts';
import { error, type Problem, warning } from '../core/problem.ts';
import type { Text } from '../language/language.ts';
import type { Named } from '../language/named.ts';
import { doubtOf, explain, explainFoul, type GameEvent } from './explain.ts';
import type { ByPlayer, GameLog, Letter } from './log.ts';
import { type Replay, replay } from './replay.ts';
import { inRound, type Locator } from './value.ts';

export type GameState = ShapesState | EmotionsState;

export interface Played extends Replay<GameState, GameEvent> {
  /** For each of `turns`, what happened in words. */
  readonly lines: readonly (readonly Text[])[];
  /** Doubts are warnings. The round that stopped the replay, if one did, is the last and the only error. */
  readonly problems: readonly Problem[];
}

/** Where a game stands, as `score --json` gives it. */
export type StandingReport = {
  readonly game: GameLog['game'];
  readonly finished: boolean;
  readonly winners: readonly string[];
} & (
  | {
      readonly players: ByPlayer<Pile & { readonly points: number }>;
      readonly box: number;
      readonly choicesLeft: number;
    }
  | {
      readonly players: ByPlayer<{ readonly position: number | null; readonly marker: boolean }>;
      readonly lead: string | null;
      readonly paths: ByPlayer<PathName>;
      readonly letters: ByPlayer<Letter>;
    }
);

/** Replays a log of any game, and puts it into words. `score` and the score page both call this. */
export function play(log: GameLog, categories: readonly Named[] = [], locate: Locator = () => ({})): Played {
  const { turns, stopped }: Replay<GameState, GameEvent> =
    log.game === 'emotions' ? replay(emotionsRules, log) : replay(shapesRules, log);
  const startKey = log.game !== 'emotions' ? 'final' : log.start ? 'start' : 'opening';
  const placeOf = (round: number): ReturnType<Locator> => locate(round > 0 ? ['rounds', round - 1] : [startKey]);
  const doubts = turns.flatMap(({ events }, round) =>
    events
      .flatMap((event) => doubtOf(event) ?? [])
      .map((doubt) => warning('doubtful', round > 0 ? inRound(round, doubt) : doubt, placeOf(round))),
  );
  const fouls = stopped
    ? [
        error(
          'impossible',
          inRound(stopped.round, explainFoul(stopped.foul, log.players, categories)),
          placeOf(stopped.round),
        ),
      ]
    : [];
  return {
    turns,
    stopped,
    lines: turns.map(({ events }) =>
      events.map((event) => explain(event, categories)).filter((line) => line !== undefined),
    ),
    problems: [...doubts, ...fouls],
  };
}

export function standingOf(state: GameState): StandingReport {
  const { game, finished, winners } = state;
  if (state.game !== 'emotions') {
    const piles = state.piles.map((pile, seat) => [
      state.players[seat],
      { ...pile, points: pointsOf(state.game, pile) },
    ]);
    return {
      game,
      finished,
      winners,
      players: Object.fromEntries(piles),
      box: state.box,
      choicesLeft: state.choicesLeft,
    };
  }
  const { figures, marker, lead } = state;
  return {
    game,
    finished,
    winners,
    players: Object.fromEntries(
      figures.map(({ player, position }) => [player, { position, marker: marker?.player === player }]),
    ),
    lead,
    paths: Object.fromEntries(figures.map(({ player, path }) => [player, path])),
    letters: Object.fromEntries(figures.flatMap(({ player, letter }) => (letter ? [[player, letter]] : []))),
  };
}
