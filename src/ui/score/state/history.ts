import { isSameData } from '../../../engine/core/list.ts';
import type { GameLog } from '../../../engine/score/log.ts';
import type { Draft } from './draft.ts';
import type { Work } from './work.ts';

/** The most characters that one game's history takes in the browser's storage. The oldest steps go first. */
export const HISTORY_SIZE = 40_000;

/** One thing that the host did, to round `at` or at 0 to the start. Its words are in `RETRACING`. */
export interface Deed {
  readonly did: 'begin' | 'tap' | 'leave' | 'score' | 'correct' | 'remove';
  readonly at: number;
}

/** What leads from one state of a game to the next or the last. It holds only the part of the log that differs. */
export interface Step extends Deed {
  /** All of the log but its rounds, if that differs. */
  readonly start?: Omit<GameLog, 'rounds'>;
  /** The arguments of `toSpliced`, for the rounds. */
  readonly splice?: readonly [index: number, count: number, ...rounds: object[]];
  readonly drafts: readonly Draft[];
}

export type Direction = 'undo' | 'redo';

/** The nearest step of each list is its last. */
export type History = Readonly<Record<Direction, readonly Step[]>>;

export const NO_HISTORY: History = { undo: [], redo: [] };

function stepBetween(from: Work, to: Work, { did, at }: Deed): Step {
  const [{ rounds: old, ...oldStart }, { rounds, ...start }] = [from.log, to.log];
  const shared = Math.min(old.length, rounds.length);
  let [head, tail] = [0, 0];
  while (head < shared && isSameData(old[head], rounds[head])) head++;
  while (head + tail < shared && isSameData(old.at(-1 - tail), rounds.at(-1 - tail))) tail++;
  const [count, put] = [old.length - head - tail, rounds.slice(head, rounds.length - tail)];
  return {
    did,
    at,
    start: isSameData(oldStart, start) ? undefined : start,
    splice: count + put.length > 0 ? [head, count, ...put] : undefined,
    drafts: to.drafts,
  };
}

export function afterStep({ log }: Work, { start, splice = [0, 0], drafts }: Step): Work {
  return { log: { ...(start ?? log), rounds: log.rounds.toSpliced(...splice) }, drafts };
}

/** Whether the log is a round shorter after this step. */
export function takesRoundOut({ splice }: Step): boolean {
  return splice !== undefined && splice[1] > splice.length - 2;
}

function bounded(history: History): History {
  const [undo, redo] = [[...history.undo], [...history.redo]];
  for (let size = JSON.stringify(history).length; size > HISTORY_SIZE; )
    size -= JSON.stringify((undo.length >= redo.length ? undo : redo).shift()).length;
  return { undo, redo };
}

/** The history once the host has done something new, after which there is nothing to redo. */
export function recorded({ undo }: History, before: Work, after: Work, deed: Deed): History {
  return bounded({ undo: [...undo, stepBetween(after, before, deed)], redo: [] });
}

/** The history once its nearest step in this direction has led from `before` to `after`. */
export function travelled(history: History, direction: Direction, before: Work, after: Work, deed: Deed): History {
  const other = direction === 'undo' ? 'redo' : 'undo';
  return bounded({
    ...history,
    [direction]: history[direction].slice(0, -1),
    [other]: [...history[other], stepBetween(after, before, deed)],
  });
}
