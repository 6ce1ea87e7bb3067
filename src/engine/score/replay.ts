/** Why a log cannot be. */
export type Foul =
  | { readonly code: 'after-end' | 'tied-opening' | 'second-alone' | 'one-winner' | 'no-second' }
  | {
      readonly code:
        | 'unknown-player'
        | 'named-twice'
        | 'own-card'
        | 'own-vote'
        | 'lead-votes'
        | 'off-track'
        | 'marker-passed';
      readonly player: string;
    }
  | { readonly code: 'pick-twice' | 'pick-gone' | 'pick-absent'; readonly pick: string }
  | { readonly code: 'enthusiasts-only'; readonly what: 'long' | 'red' | 'marker' | 'kaleidoscope' };

export interface Turn<State, Event> {
  readonly state: State;
  /** What happened, in order, for explaining it. */
  readonly events: readonly Event[];
}

/** One game's rules, as two pure functions. Either calls `foul` on what cannot have happened. */
export interface Rules<Setup, Round, State extends { readonly finished: boolean }, Event> {
  start(setup: Setup): Turn<State, Event>;
  step(state: State, round: Round): Turn<State, Event>;
}

export interface Replay<State, Event> {
  /** The start, then one for each round, up to the first that is impossible. Empty if the start itself is. */
  readonly turns: readonly Turn<State, Event>[];
  /** `round` counts from 1, and is 0 for the start. */
  readonly stopped?: { readonly round: number; readonly foul: Foul };
}

class Impossible extends Error {
  constructor(readonly foul: Foul) {
    super(foul.code);
  }
}

export function foul(what: Foul): never {
  throw new Impossible(what);
}

/** A player's place at the table. */
export function seatOf(players: readonly string[], player: string): number {
  const seat = players.indexOf(player);
  return seat < 0 ? foul({ code: 'unknown-player', player }) : seat;
}

/** The seats of players who may each be named only once. */
export function seatsOf(players: readonly string[], named: readonly string[]): number[] {
  return named.map((player, index) =>
    named.indexOf(player) < index ? foul({ code: 'named-twice', player }) : seatOf(players, player),
  );
}

/** Undo is the replay of a shorter log, and a correction the replay of a changed one. */
export function replay<
  Round,
  Log extends { readonly rounds: readonly Round[] },
  State extends { readonly finished: boolean },
  Event,
>(rules: Rules<Log, Round, State, Event>, log: Log): Replay<State, Event> {
  const turns: Turn<State, Event>[] = [];
  try {
    let turn = rules.start(log);
    turns.push(turn);
    for (const round of log.rounds) {
      turn = turn.state.finished ? foul({ code: 'after-end' }) : rules.step(turn.state, round);
      turns.push(turn);
    }
    return { turns };
  } catch (thrown) {
    if (!(thrown instanceof Impossible)) throw thrown;
    return { turns, stopped: { round: turns.length, foul: thrown.foul } };
  }
}
