import type { GameLog } from '../../../engine/score/log.ts';
import { openLog } from '../../../engine/score/read-log.ts';
import type { Screens } from '../screens.ts';
import type { Draft } from './draft.ts';

export const SAVE_VERSION = 1;

/** A game as the browser keeps it. Every later page must open it. Only `version` and `log` are needed for that. */
export interface Save {
  readonly version: number;
  /** The name of the deck that it was played with. */
  readonly deck: string;
  /** The time of the last tap, in ISO form. */
  readonly saved: string;
  /** It holds each played card's answers, so it needs no deck. */
  readonly log: GameLog;
  /** In a game with figures: each seat's figure. */
  readonly heroes?: readonly string[];
  readonly draft?: Draft;
}

export function isWords(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

/** Whether a later page wrote it. */
export function isLater(text: string): boolean {
  try {
    return JSON.parse(text).version > SAVE_VERSION;
  } catch {
    return false;
  }
}

/** Undefined for one that is damaged, or from a later version. */
export function readSave(text: string, games: readonly Screens[]): Save | undefined {
  try {
    const { version, deck, saved, log: raw, heroes, draft } = JSON.parse(text);
    if (version !== SAVE_VERSION) return undefined;
    const { owner, read } = openLog(raw, games);
    const log = read();
    return {
      version,
      deck: String(deck ?? ''),
      saved: String(saved ?? ''),
      log,
      heroes: isWords(heroes) ? heroes : undefined,
      draft: draft && fits(draft, log) && owner.drafts.fits(draft, log) ? draft : undefined,
    };
  } catch {
    return undefined;
  }
}

function fits({ at, answers }: Draft, { players, rounds }: GameLog): boolean {
  return (
    Number.isInteger(at) &&
    at >= 0 &&
    at <= rounds.length + 1 &&
    Array.isArray(answers) &&
    answers.length === players.length &&
    isWords(answers.map((answer) => answer ?? ''))
  );
}
