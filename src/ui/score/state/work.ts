import type { GameLog } from '../../../engine/score/log.ts';
import type { Draft } from './draft.ts';

/** All that the host has entered of a game. */
export interface Work {
  readonly log: GameLog;
  /**
   * The rounds that are half entered, the latest last. Starting a correction does not discard the draft of a new round.
   */
  readonly drafts: readonly Draft[];
}

/** The round of the log that this draft corrects, if it corrects one. */
export function correctedRound<Round extends object>(
  { rounds }: GameLog<Round>,
  { at, inserts }: Draft,
): Round | undefined {
  return inserts ? undefined : rounds[at - 1];
}

/** The draft that is already open for the same round. */
export function begunDraft({ drafts }: Work, { at, inserts }: Pick<Draft, 'at' | 'inserts'>): Draft | undefined {
  return drafts.findLast((other) => other.at === at && other.inserts === inserts);
}

export function withoutDraft(work: Work, draft: Pick<Draft, 'at' | 'inserts'>): Work {
  const begun = begunDraft(work, draft);
  return { log: work.log, drafts: work.drafts.filter((other) => other !== begun) };
}

export function withDraft(work: Work, draft: Draft): Work {
  return { log: work.log, drafts: [...withoutDraft(work, draft).drafts, draft] };
}

/** Replaces `count` rounds, from round `at` on, with `rounds`. Drafts of later rounds are renumbered to match. */
export function spliced({ log, drafts }: Work, at: number, count: number, ...rounds: object[]): Work {
  return {
    log: { ...log, rounds: log.rounds.toSpliced(at - 1, count, ...rounds) },
    drafts: drafts.map((draft) => (draft.at < at + count ? draft : { ...draft, at: draft.at + rounds.length - count })),
  };
}
