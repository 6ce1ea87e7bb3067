import { range } from '../../../engine/core/list.ts';
import type { Advice } from '../../../engine/core/problem.ts';
import { quotable } from '../../../engine/language/suggest.ts';
import type { ByPlayer } from '../../../engine/score/log.ts';
import { impossible, type Rules, seatOf, seatsOf, type Turn } from '../../../engine/score/replay.ts';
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
  /** Clockwise. */
  readonly figures: readonly Figure[];
  /** Who leads next. Null at the end. */
  readonly lead: string | null;
  /** `at` is the position of the 13 where it was taken. */
  readonly marker?: { readonly player: string; readonly at: number };
  readonly finished: boolean;
  readonly winners: readonly string[];
}

/** Why a player moves. Each vote on the card counts against a player who is `marked`. */
export interface Score {
  readonly own: 'right-vote' | 'mini-game' | undefined;
  readonly votes: number;
  readonly leads: boolean;
  readonly marked: boolean;
}

/** `route` is as `routeOf` gives it, for an event that names a position. */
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

/** Where a figure stands. Off the board it is as at START: on its own path, with no mode. */
export function houseOf(figure: Pick<Figure, 'path' | 'position'>, level: Level, board: Board = NO_MODES): House {
  return houseAt(board, level, figure.path, figure.position ?? START);
}

/** In the long game a position names a house only together with the path that the player set out on. */
export function routeOf({ finish }: EmotionsState, path: PathName): PathName | undefined {
  return finish === LONG_FINISH ? path : undefined;
}

/** The one impossible start that the score page can settle. */
export const TIED_OPENING: Advice = EMOTIONS_IMPOSSIBLE['tied-opening']();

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
    return start ? { state: resumed(state, start), events: [] } : opened(state, opening ?? { votes: {} });
  },

  step(state, round) {
    if ('slip' in round) return slipped(state, round.slip);
    const players = playersOf(state);
    const lead = seatOf(players, state.lead as string);
    const scores = scoresOf(state, round, lead);
    let next = state;
    const events: EmotionsEvent[] = [];
    for (const seat of range(players.length).map((step) => (lead + step) % players.length)) {
      const turn = moved(next, seat, scores[seat] as Score);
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
  if (level === 'novice') impossible(EMOTIONS_IMPOSSIBLE['enthusiasts-only']({ what: ADVANCED[what] }));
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
  forSelf: 'own-vote' | 'own-card',
): (number | undefined)[] {
  return bySeat(players, votes).map((choice, seat) => {
    if (choice === players[seat]) impossible(EMOTIONS_IMPOSSIBLE[forSelf]({ player: quotable(choice) }));
    return choice === undefined ? undefined : seatOf(players, choice);
  });
}

function opened(state: EmotionsState, { votes, lead }: Opening): EmotionsTurn {
  const players = playersOf(state);
  const cast = ballots(players, votes, 'own-vote');
  const counts = players.map((_, seat) => cast.filter((choice) => choice === seat).length);
  const most = Math.max(...counts);
  if (lead === undefined && counts.indexOf(most) !== counts.lastIndexOf(most)) impossible(TIED_OPENING);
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

/** A game that is taken up in the middle. */
function resumed(state: EmotionsState, { lead, positions, marker, letters = {} }: Midgame): EmotionsState {
  const players = playersOf(state);
  const [places, ownLetters] = [bySeat(players, positions), bySeat(players, letters)];
  const figures = state.figures.map((figure, seat) => {
    const position = places[seat] === undefined ? START : places[seat];
    if (position !== null && position >= state.finish)
      impossible(EMOTIONS_IMPOSSIBLE['off-track']({ player: quotable(figure.player) }));
    return { ...figure, position, letter: ownLetters[seat] };
  });
  // This refuses a lead who is not playing.
  seatOf(players, lead);
  if (marker === undefined) return { ...state, figures, lead };
  // It was taken at the first 13 that its holder has not passed.
  const holder = figures[seatOf(players, marker)] as Figure;
  const at = range(state.finish).find(
    (position) =>
      position >= (holder.position ?? Infinity) && houseOf({ ...holder, position }, state.level).special === 'thirteen',
  );
  if (at === undefined) impossible(EMOTIONS_IMPOSSIBLE['marker-passed']({ player: quotable(marker) }));
  return { ...state, figures, lead, marker: { player: marker, at } };
}

/** By seat. All are worked out before anyone moves, so a marker counts from the round after it is taken. */
function scoresOf(state: EmotionsState, round: Exclude<EmotionsRound, { slip: string }>, lead: number): Score[] {
  const players = playersOf(state);
  if ('correct' in round) requireEnthusiasts(state.level, 'kaleidoscope');
  const correct = 'correct' in round ? seatsOf(players, round.correct) : [];
  const voters = 'votes' in round ? Object.keys(round.votes) : correct.map((seat) => players[seat]);
  if (voters.includes(state.lead as string))
    impossible(EMOTIONS_IMPOSSIBLE['lead-votes']({ player: quotable(state.lead) }));
  const cast =
    'votes' in round
      ? ballots(players, round.votes, 'own-card')
      : players.map((_, seat) => (correct.includes(seat) ? lead : undefined));
  return players.map((player, seat) => ({
    own: cast[seat] === lead ? 'right-vote' : seat === lead && 'miniGame' in round ? 'mini-game' : undefined,
    votes: cast.filter((choice) => choice === seat).length,
    leads: seat === lead,
    marked: state.marker?.player === player,
  }));
}

function withFigure(state: EmotionsState, seat: number, change: Partial<Figure>): EmotionsState {
  return { ...state, figures: state.figures.with(seat, { ...(state.figures[seat] as Figure), ...change }) };
}

/** A player's points in a round are netted into one move. */
function moved(before: EmotionsState, seat: number, score: Score): EmotionsTurn {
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

function slipped(state: EmotionsState, player: string): EmotionsTurn {
  const seat = seatOf(playersOf(state), player);
  const { path, position: from, letter } = state.figures[seat] as Figure;
  const to = from === null ? null : Math.max(START, from - 1);
  return {
    state: withFigure(state, seat, { position: to }),
    events: [{ type: 'slip', player, route: routeOf(state, path), from, to, underLetter: letter !== undefined }],
  };
}
