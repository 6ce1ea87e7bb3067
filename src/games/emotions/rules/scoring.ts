import { range } from '../../../engine/core/list.ts';
import type { Advice } from '../../../engine/core/problem.ts';
import { quotable } from '../../../engine/language/suggest.ts';
import type { ByPlayer } from '../../../engine/score/log.ts';
import { type Rules, seatOf, seatsOf, stopReplay, type Turn } from '../../../engine/score/replay.ts';
import {
  type Board,
  EMOTIONS_RULES,
  type House,
  houseAt,
  type Level,
  LONG_FINISH,
  type PathName,
  START,
  TOWER,
} from './board.ts';
import type { EmotionsLog, EmotionsRound, Letter, Midgame, Opening } from './log/log.ts';
import { ADVANCED, EMOTIONS_IMPOSSIBLE } from './log/words.ts';

export interface Figure {
  readonly player: string;
  readonly path: PathName;
  /** From `START` to the finish, or null off the board. */
  readonly position: number | null;
  /** The letter with which the player's words must begin. */
  readonly letter?: Letter;
}

export interface EmotionsState {
  readonly game: 'emotions';
  readonly level: Level;
  readonly finish: number;
  /** The players' figures, in clockwise order of seating. */
  readonly figures: readonly Figure[];
  /** Who leads next, or null once the game is over. */
  readonly lead: string | null;
  /** Who holds marker 13. `at` is the position of the house where they took it. */
  readonly marker?: { readonly player: string; readonly at: number };
  readonly finished: boolean;
  readonly winners: readonly string[];
}

/**
 * What a player scored in a round. `own` is the point for their own action, and `votes` counts the votes on their card.
 * Those votes count against a player who is `marked`, that is, who holds marker 13.
 */
export interface Score {
  readonly own: 'right-vote' | 'mini-game' | undefined;
  readonly votes: number;
  readonly leads: boolean;
  readonly marked: boolean;
}

/** Something that happened to a player. An event that names a position has the `route` that `routeOf` returns. */
export type EmotionsEvent = { readonly player: string; readonly route?: PathName } & (
  | { readonly type: 'opening'; readonly votes: number; readonly leads: boolean; readonly onBoard: boolean }
  | {
      readonly type: 'move';
      readonly score: Score;
      readonly points: number;
      readonly from: number | null;
      readonly to: number | null;
    }
  | { readonly type: 'slip'; readonly from: number | null; readonly to: number | null; readonly underLetter: boolean }
  | { readonly type: 'laundress'; readonly to: number }
  | { readonly type: 'letter'; readonly letter: Letter }
  | { readonly type: 'marker-taken' | 'marker-returned' | 'win' }
);

type EmotionsTurn = Turn<EmotionsState, EmotionsEvent>;

/** Modes change how a round is acted, and never how it is scored. */
const NO_MODES: Board = { green: {}, red: {} };

/**
 * The house that a figure stands on. A figure that is off the board counts as on START of its own path, with no mode.
 */
export function houseOf(figure: Pick<Figure, 'path' | 'position'>, level: Level, board: Board = NO_MODES): House {
  return houseAt(board, level, figure.path, figure.position ?? START);
}

/**
 * Returns `path` in the long game, and nothing otherwise. In the long game, a position identifies a house only together
 * with the path that the player set out on.
 */
export function routeOf({ finish }: EmotionsState, path: PathName): PathName | undefined {
  return finish === LONG_FINISH ? path : undefined;
}

const TIED_OPENING: Advice = EMOTIONS_IMPOSSIBLE['tied-opening']();
const NO_OPENING: Advice = EMOTIONS_IMPOSSIBLE['no-opening']();

/** Whether a replay stopped only because the opening vote does not say who leads first, which the score page can ask. */
export function lacksFirstLead(why: Advice | undefined): boolean {
  return why === TIED_OPENING || why === NO_OPENING;
}

export const emotionsRules: Rules<EmotionsLog, EmotionsState, EmotionsEvent> = {
  start({ level, long, players, paths, opening, start }) {
    const chosen = bySeat(players, paths);
    if (long) requireEnthusiasts(level, 'long');
    if (chosen.includes('red')) requireEnthusiasts(level, 'red');
    if (start?.marker !== undefined) requireEnthusiasts(level, 'marker');
    const figures = players.map((player, seat) => ({ player, path: chosen[seat] ?? 'green', position: null }));
    const state: EmotionsState = {
      game: 'emotions',
      level,
      finish: long ? LONG_FINISH : TOWER,
      figures,
      lead: null,
      finished: false,
      winners: [],
    };
    return start ? { state: resumeMidgame(state, start), events: [] } : playOpening(state, opening ?? { votes: {} });
  },

  step(state, round) {
    if ('slip' in round) return applySlip(state, round.slip);
    const players = playersOf(state);
    const lead = seatOf(players, state.lead as string);
    const scores = scoresOf(state, round, lead);
    let next = state;
    const events: EmotionsEvent[] = [];
    for (const seat of range(players.length).map((step) => (lead + step) % players.length)) {
      const turn = movePlayer(next, seat, scores[seat] as Score);
      next = turn.state;
      events.push(...turn.events);
    }
    return {
      state: { ...next, lead: next.finished ? null : (players[(lead + 1) % players.length] as string) },
      events,
    };
  },
};

function requireEnthusiasts(level: Level, what: keyof typeof ADVANCED): void {
  if (level === 'novice') stopReplay(EMOTIONS_IMPOSSIBLE['enthusiasts-only']({ what: ADVANCED[what] }));
}

function playersOf({ figures }: EmotionsState): string[] {
  return figures.map(({ player }) => player);
}

function bySeat<T>(players: readonly string[], given: ByPlayer<T>): (T | undefined)[] {
  const values = new Map(Object.entries(given).map(([player, value]) => [seatOf(players, player), value]));
  return players.map((_, seat) => values.get(seat));
}

/** For each seat, the seat that it voted for. */
function ballots(
  players: readonly string[],
  votes: ByPlayer<string>,
  selfVoteError: 'own-vote' | 'own-card',
): (number | undefined)[] {
  return bySeat(players, votes).map((choice, seat) => {
    if (choice === players[seat]) stopReplay(EMOTIONS_IMPOSSIBLE[selfVoteError]({ player: quotable(choice) }));
    return choice === undefined ? undefined : seatOf(players, choice);
  });
}

function playOpening(state: EmotionsState, { votes, lead }: Opening): EmotionsTurn {
  const players = playersOf(state);
  const votedFor = ballots(players, votes, 'own-vote');
  const counts = players.map((_, seat) => votedFor.filter((choice) => choice === seat).length);
  const most = Math.max(...counts);
  if (lead === undefined && counts.indexOf(most) !== counts.lastIndexOf(most))
    stopReplay(most > 0 ? TIED_OPENING : NO_OPENING);
  const first = lead === undefined ? counts.indexOf(most) : seatOf(players, lead);
  const events = players.map((player, seat) => {
    const count = counts[seat] as number;
    return {
      type: 'opening',
      player,
      votes: count,
      leads: seat === first,
      onBoard: seat === first || count >= EMOTIONS_RULES.votesToStart,
    } as const;
  });
  const figures = state.figures.map((figure, seat) => ({ ...figure, position: events[seat]?.onBoard ? START : null }));
  return { state: { ...state, figures, lead: players[first] as string }, events };
}

/** The first state of a log that begins in the middle of a game. */
function resumeMidgame(state: EmotionsState, { lead, positions, marker, letters = {} }: Midgame): EmotionsState {
  const players = playersOf(state);
  const [places, ownLetters] = [bySeat(players, positions), bySeat(players, letters)];
  const figures = state.figures.map((figure, seat) => {
    const position = places[seat] === undefined ? START : places[seat];
    if (position !== null && position >= state.finish)
      stopReplay(EMOTIONS_IMPOSSIBLE['off-track']({ player: quotable(figure.player) }));
    return { ...figure, position, letter: ownLetters[seat] };
  });
  // This refuses a lead who is not playing.
  seatOf(players, lead);
  if (marker === undefined) return { ...state, figures, lead };
  // The marker is assumed to have been taken at the first house 13 that its holder has not passed.
  const holder = figures[seatOf(players, marker)] as Figure;
  const at = range(state.finish).find(
    (position) =>
      position >= (holder.position ?? Infinity) && houseOf({ ...holder, position }, state.level).special === 'thirteen',
  );
  if (at === undefined) stopReplay(EMOTIONS_IMPOSSIBLE['marker-passed']({ player: quotable(marker) }));
  return { ...state, figures, lead, marker: { player: marker, at } };
}

/**
 * The scores of a round, by seat. All are worked out before anyone moves, so the marker counts only from the round
 * after it is taken.
 */
function scoresOf(state: EmotionsState, round: Exclude<EmotionsRound, { slip: string }>, lead: number): Score[] {
  const players = playersOf(state);
  if ('correct' in round) requireEnthusiasts(state.level, 'kaleidoscope');
  const correct = 'correct' in round ? seatsOf(players, round.correct) : [];
  const voters = 'votes' in round ? Object.keys(round.votes) : correct.map((seat) => players[seat]);
  if (voters.includes(state.lead as string))
    stopReplay(EMOTIONS_IMPOSSIBLE['lead-votes']({ player: quotable(state.lead) }));
  const votedFor =
    'votes' in round
      ? ballots(players, round.votes, 'own-card')
      : players.map((_, seat) => (correct.includes(seat) ? lead : undefined));
  return players.map((player, seat) => ({
    own: votedFor[seat] === lead ? 'right-vote' : seat === lead && 'miniGame' in round ? 'mini-game' : undefined,
    votes: votedFor.filter((choice) => choice === seat).length,
    leads: seat === lead,
    marked: state.marker?.player === player,
  }));
}

function withFigure(state: EmotionsState, seat: number, change: Partial<Figure>): EmotionsState {
  return { ...state, figures: state.figures.with(seat, { ...(state.figures[seat] as Figure), ...change }) };
}

/** Moves a player once, by the sum of their points in a round, and applies the effect of the house where they land. */
function movePlayer(before: EmotionsState, seat: number, score: Score): EmotionsTurn {
  const { player, path, position: from } = before.figures[seat] as Figure;
  const route = routeOf(before, path);
  const points = Number(score.own !== undefined) + (score.marked ? -score.votes : score.votes);
  const to = from === null ? (points > 0 ? START : null) : Math.min(before.finish, Math.max(START, from + points));
  let state = withFigure(before, seat, { position: to });
  const events: EmotionsEvent[] = [{ type: 'move', player, route, score, points, from, to }];
  if (to === null || points <= 0) return { state, events };

  if (state.marker?.player === player && to > state.marker.at) {
    state = { ...state, marker: undefined };
    events.push({ type: 'marker-returned', player });
  }
  const { special } = houseOf(state.figures[seat] as Figure, state.level);
  if (special === 'laundress') {
    state = withFigure(state, seat, { position: to - EMOTIONS_RULES.laundress });
    events.push({ type: 'laundress', player, route, to: to - EMOTIONS_RULES.laundress });
  } else if (special === 'letter-p' || special === 'letter-k') {
    const letter = special === 'letter-p' ? 'P' : 'K';
    state = withFigure(state, seat, { letter });
    events.push({ type: 'letter', player, letter });
  } else if (special === 'thirteen' && !state.marker) {
    state = { ...state, marker: { player, at: to } };
    events.push({ type: 'marker-taken', player });
  } else if (to === state.finish && !state.finished) {
    state = { ...state, finished: true, winners: [player] };
    events.push({ type: 'win', player });
  }
  return { state, events };
}

function applySlip(state: EmotionsState, player: string): EmotionsTurn {
  const seat = seatOf(playersOf(state), player);
  const { path, position: from, letter } = state.figures[seat] as Figure;
  const to = from === null ? null : Math.max(START, from - 1);
  return {
    state: withFigure(state, seat, { position: to }),
    events: [{ type: 'slip', player, route: routeOf(state, path), from, to, underLetter: letter !== undefined }],
  };
}
