import type { GameLog } from '../../../engine/score/log.ts';
import { readLog } from '../../../engine/score/read-log.ts';
import { type Draft, KINDS } from './draft.ts';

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
  /** In Emotions: each seat's figure. */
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
export function readSave(text: string): Save | undefined {
  try {
    const { version, deck, saved, log: raw, heroes, draft } = JSON.parse(text);
    if (version !== SAVE_VERSION) return undefined;
    const log = readLog(raw, { cards: [], categories: [] });
    return {
      version,
      deck: String(deck ?? ''),
      saved: String(saved ?? ''),
      log,
      heroes: isWords(heroes) ? heroes : undefined,
      draft: draft && fits(draft, log) ? draft : undefined,
    };
  } catch {
    return undefined;
  }
}

function fits({ at, kind, card, row = [], answers }: Draft, { game, players, rounds }: GameLog): boolean {
  const kinds: readonly string[] = KINDS[game === 'emotions' ? game : 'shapes'];
  return (
    kinds.includes(kind) &&
    (kind === 'opening' || kind === 'final' ? at === 0 : Number.isInteger(at) && at > 0 && at <= rounds.length + 1) &&
    typeof (card ?? '') === 'string' &&
    isWords(row) &&
    row.every((owner) => players.includes(owner)) &&
    Array.isArray(answers) &&
    answers.length === players.length &&
    isWords(answers.map((answer) => answer ?? ''))
  );
}
