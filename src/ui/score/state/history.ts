import { isSameData } from '../../../engine/core/list.ts';
import type { GameLog } from '../../../engine/score/log.ts';
import type { Draft } from './draft.ts';
import type { Work } from './work.ts';

/** The most characters that one game's history takes in the browser's storage. The oldest steps go first. */
export const HISTORY_SIZE = 40_000;

/** One thing that the host did to round `at`, or to the start if `at` is 0. `RETRACING` has the words for each. */
export interface HostAction {
  readonly did: 'begin' | 'tap' | 'leave' | 'score' | 'correct' | 'remove';
  readonly at: number;
}

/** The change that undoes or redoes an action. It holds only the part of the log that differs. */
export interface HistoryStep extends HostAction {
  /** All of the log but its rounds, if that differs. */
  readonly start?: Omit<GameLog, 'rounds'>;
  /** The arguments of `toSpliced`, for the rounds. */
  readonly splice?: readonly [index: number, count: number, ...rounds: object[]];
  readonly drafts: readonly Draft[];
}

export type Direction = 'undo' | 'redo';

/** The steps to undo and to redo. The last step of each list is the one that is taken next. */
export type History = Readonly<Record<Direction, readonly HistoryStep[]>>;

export const NO_HISTORY: History = { undo: [], redo: [] };

function stepBetween(from: Work, to: Work, { did, at }: HostAction): HistoryStep {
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

export function applyStep({ log }: Work, { start, splice = [0, 0], drafts }: HistoryStep): Work {
  return { log: { ...(start ?? log), rounds: log.rounds.toSpliced(...splice) }, drafts };
}

/** Whether the log is a round shorter after this step. */
export function takesRoundOut({ splice }: HistoryStep): boolean {
  return splice !== undefined && splice[1] > splice.length - 2;
}

function trimmedToSize(history: History): History {
  const [undo, redo] = [[...history.undo], [...history.redo]];
  for (let size = JSON.stringify(history).length; size > HISTORY_SIZE; )
    size -= JSON.stringify((undo.length >= redo.length ? undo : redo).shift()).length;
  return { undo, redo };
}

/** The history once the host has done something new, after which there is nothing to redo. */
export function afterNewAction({ undo }: History, before: Work, after: Work, action: HostAction): History {
  return trimmedToSize({ undo: [...undo, stepBetween(after, before, action)], redo: [] });
}

/** The history after an undo or a redo has changed `before` into `after`. The reverse step joins the other list. */
export function afterUndoOrRedo(
  history: History,
  direction: Direction,
  before: Work,
  after: Work,
  action: HostAction,
): History {
  const other = direction === 'undo' ? 'redo' : 'undo';
  return trimmedToSize({
    ...history,
    [direction]: history[direction].slice(0, -1),
    [other]: [...history[other], stepBetween(after, before, action)],
  });
}
