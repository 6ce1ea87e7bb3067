import { unlessThrown } from '../../../engine/core/problem.ts';
import type { GameLog } from '../../../engine/score/log.ts';
import { openLog } from '../../../engine/score/read-log.ts';
import type { Screens } from '../contract.ts';
import type { Draft } from './draft.ts';
import type { Work } from './work.ts';

export const SAVE_VERSION = 2;

/**
 * A game as the browser keeps it. Every later page must open it. Only `version` and `log` are needed for that, since
 * the log holds each played card's answers.
 */
export interface Save extends Work {
  readonly version: number;
  /** The name of the deck that it was played with. */
  readonly deck: string;
  /** The time of the last tap, in ISO form. */
  readonly saved: string;
  /** In a game with figures: each seat's figure. */
  readonly heroes?: readonly string[];
  /** What the game has noted of its deck, in case that changes. */
  readonly noted?: unknown;
}

export function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

/** Whether a save was written by a later version of the score page. */
export function isFromLaterVersion(text: string): boolean {
  return unlessThrown(() => JSON.parse(text).version) > SAVE_VERSION;
}

/** Version 1 had room for one draft. */
function migrated({ draft, ...save }: Record<string, unknown>): Record<string, unknown> {
  return save.version === 1 ? { ...save, version: 2, drafts: draft ? [draft] : [] } : save;
}

/** Reads a save, or returns undefined if it is damaged or from a later version. A damaged draft is just left out. */
export function readSave(text: string, games: readonly Screens[]): Save | undefined {
  return unlessThrown(() => {
    const { version, deck, saved, log: raw, heroes, noted, drafts } = migrated(JSON.parse(text));
    if (version !== SAVE_VERSION) return undefined;
    const { owner, read } = openLog(raw, games);
    const log = read();
    const isValid = (draft: Draft): boolean =>
      fits(draft, log) &&
      owner.drafts.fits(draft, log) &&
      Object.values(draft.otherKinds ?? {}).every((other) => isValid({ ...other, at: draft.at }));
    return {
      version,
      deck: String(deck ?? ''),
      saved: String(saved ?? ''),
      log,
      heroes: isStrings(heroes) ? heroes : undefined,
      noted,
      drafts: Array.isArray(drafts) ? drafts.filter((draft) => draft && isValid(draft)) : [],
    };
  });
}

function fits({ at, answers, turn = 0 }: Draft, { players, rounds }: GameLog): boolean {
  return (
    Number.isInteger(at) &&
    at >= 0 &&
    at <= rounds.length + 1 &&
    Number.isInteger(turn) &&
    turn in players &&
    Array.isArray(answers) &&
    answers.length === players.length &&
    isStrings(answers.map((answer) => answer ?? ''))
  );
}
