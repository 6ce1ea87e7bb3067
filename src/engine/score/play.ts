import { error, type Place, type Problem, warning } from '../core/problem.ts';
import type { Text } from '../language/language.ts';
import type { GameLog } from './log.ts';
import { inRound, type Locator } from './log-file.ts';
import { type GameState, type Replay, replay } from './replay.ts';
import type { Referee } from './scoring.ts';

export interface Played<State = GameState, Event = unknown> extends Replay<State, Event> {
  /** For each of `turns`, what happened in words. */
  readonly lines: readonly (readonly Text[])[];
  /** A warning for each doubtful event, followed by one error if a round stopped the replay. */
  readonly problems: readonly Problem[];
}

/** Replays a log, and puts it into words. `score` and the score page both call this. */
export function play(referee: Referee, log: GameLog, cards?: unknown, locate: Locator = () => ({})): Played {
  const { turns, stopped } = replay(referee, log, cards);
  const placeOf = (round: number): Place => locate(round > 0 ? ['rounds', round - 1] : [referee.startKey(log)]);
  const doubts = turns.flatMap(({ events }, round) =>
    events
      .flatMap((event) => referee.doubtOf(event) ?? [])
      .map((doubt) => warning('doubtful', round > 0 ? inRound(round, doubt) : doubt, placeOf(round))),
  );
  const errors = stopped ? [error('impossible', inRound(stopped.round, stopped.why), placeOf(stopped.round))] : [];
  return {
    turns,
    stopped,
    lines: turns.map(({ events }) =>
      events.map((event) => referee.explain(event, cards)).filter((line) => line !== undefined),
    ),
    problems: [...doubts, ...errors],
  };
}
