export const LEVELS = ['novice', 'enthusiast'] as const;
export const PATHS = ['green', 'red'] as const;

/** The first five are the published usual modes. */
export const USUAL_MODES = [
  'squats',
  'singing',
  'paper-plane',
  'closed-mouth',
  'drum-shop',
  'walking',
  'shuffling',
  'tapping',
  'touching',
  'mask',
] as const;
/** The modes that only Enthusiasts play. */
const STARRED_MODES = ['card-house', 'crazy-hands', 'kaleidoscope'] as const;
export const MODES = [...USUAL_MODES, ...STARRED_MODES] as const;

export type Level = (typeof LEVELS)[number];
export type PathName = (typeof PATHS)[number];
export type Mode = (typeof MODES)[number];
export type Special = 'laundress' | 'letter-p' | 'letter-k' | 'thirteen';

/** Each path's modes, by house number. A deck's board.yaml gives them. */
export type Board = Readonly<Record<PathName, Readonly<Partial<Record<number, Mode>>>>>;

export interface House {
  readonly path: PathName;
  /** From `START` to `TOWER`. */
  readonly number: number;
  readonly mode?: Mode;
  readonly special?: Special;
}

export const START = 0;
export const HOUSES = 20;
export const TOWER = HOUSES + 1;
/** The other path's START, where the long game ends. */
export const LONG_FINISH = 2 * TOWER;

export const EMOTIONS_RULES = {
  players: { least: 3, most: 7 },
  /** How many cards each player holds, unless the deck says otherwise. */
  hand: 8,
  /** How many votes in the opening put a player on START. */
  votesToStart: 2,
  /** How far the laundress sends a player back. */
  laundress: 3,
} as const;

export const SPECIALS: Readonly<Record<PathName, Readonly<Partial<Record<number, Special>>>>> = {
  green: { 13: 'thirteen', 14: 'letter-k' },
  red: { 9: 'laundress', 11: 'letter-p', 13: 'thirteen' },
};

export function isStarred(mode: Mode): boolean {
  return (STARRED_MODES as readonly Mode[]).includes(mode);
}

/**
 * The house at a position of a player who set out on `path`, as it counts at this level. Past the tower, positions
 * lead down the other path. The printed board and the scorer both read this.
 */
export function houseAt(board: Board, level: Level, path: PathName, position: number): House {
  const side = position > TOWER ? (path === 'green' ? 'red' : 'green') : path;
  const number = position > TOWER ? LONG_FINISH - position : position;
  const mode = board[side][number];
  if (level === 'novice') return { path: side, number, mode: mode && !isStarred(mode) ? mode : undefined };
  return { path: side, number, mode, special: SPECIALS[side][number] };
}
