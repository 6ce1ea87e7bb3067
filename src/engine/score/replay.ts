import type { Advice } from '../core/problem.ts';
import { quotable, suggestion } from '../language/suggest.ts';
import type { GameLog } from './log.ts';
import { IMPOSSIBLE } from './words.ts';

/** The properties that the state of every game has. */
export interface GameState {
  readonly finished: boolean;
  readonly winners: readonly string[];
}

export interface Turn<State, Event> {
  readonly state: State;
  /** What happened, in order, for explaining it. */
  readonly events: readonly Event[];
}

/**
 * One game's rules, as two pure functions. Both call `impossible` if the log says something that cannot have happened.
 */
export interface Rules<Log extends GameLog, State extends GameState, Event, Cards = unknown> {
  start(log: Log): Turn<State, Event>;
  /** Plays one round. `cards` is used only to name things in the message when a round is refused. */
  step(state: State, round: Log['rounds'][number], cards?: Cards): Turn<State, Event>;
}

export interface Replay<State, Event> {
  /** The start, then one for each round, up to the first that is impossible. Empty if the start itself is. */
  readonly turns: readonly Turn<State, Event>[];
  /** `round` counts from 1, and is 0 for the start. */
  readonly stopped?: { readonly round: number; readonly why: Advice };
}

class Impossible extends Error {
  constructor(readonly why: Advice) {
    super();
  }
}

/** Stops the replay at this round. */
export function stopReplay(why: Advice): never {
  throw new Impossible(why);
}

/** A player's place at the table. */
export function seatOf(players: readonly string[], player: string): number {
  const seat = players.indexOf(player);
  return seat < 0
    ? stopReplay(IMPOSSIBLE['unknown-player']({ player: quotable(player), hint: suggestion(player, players) }))
    : seat;
}

/** The seats of players who may each be named only once. */
export function seatsOf(players: readonly string[], named: readonly string[]): number[] {
  return named.map((player, index) =>
    named.indexOf(player) < index
      ? stopReplay(IMPOSSIBLE['named-twice']({ player: quotable(player) }))
      : seatOf(players, player),
  );
}

/** Nothing else changes a game: a correction is the replay of a changed log. */
export function replay<Log extends GameLog, State extends GameState, Event, Cards>(
  rules: Rules<Log, State, Event, Cards>,
  log: Log,
  cards?: Cards,
): Replay<State, Event> {
  const turns: Turn<State, Event>[] = [];
  try {
    let turn = rules.start(log);
    turns.push(turn);
    for (const round of log.rounds) {
      turn = turn.state.finished ? stopReplay(IMPOSSIBLE['after-end']()) : rules.step(turn.state, round, cards);
      turns.push(turn);
    }
    return { turns };
  } catch (thrown) {
    if (!(thrown instanceof Impossible)) throw thrown;
    return { turns, stopped: { round: turns.length, why: thrown.why } };
  }
}
