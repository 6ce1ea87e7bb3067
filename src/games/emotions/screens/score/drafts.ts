import type { Drafts } from '../../../../ui/score/contract.ts';
import { blankDraft, type Draft, FIRST, filledDraft } from '../../../../ui/score/state/draft.ts';
import { isStrings } from '../../../../ui/score/state/save.ts';
import { type EmotionsLog, type EmotionsRound, ROUND_KINDS } from '../../rules/log/log.ts';
import { EMOTIONS_SCORE } from '../../rules/log/words.ts';
import { lacksFirstLead } from '../../rules/scoring.ts';

export interface EmotionsDraft extends Draft {
  /** The owners of the cards, in the order of the row. The log does not keep the row, so a correction has none. */
  readonly row?: readonly string[];
  /** While two cards are being swapped: the owner of the first, once it is tapped. */
  readonly swapping?: readonly string[];
  /** In the opening: whether the page is asking who leads first. */
  readonly naming?: boolean;
}

export function newRound(log: EmotionsLog, at: number, kind: (typeof ROUND_KINDS)[number]): EmotionsDraft {
  return { ...blankDraft(log, at, kind), row: kind === 'votes' ? [] : undefined };
}

/** The draft as if each of these two players had played the other's card. */
export function withCardsSwapped(draft: EmotionsDraft, one: string, other: string): EmotionsDraft {
  const swapped = (owner: string): string => (owner === one ? other : owner === other ? one : owner);
  const answers = draft.answers.map((vote) => vote && swapped(vote));
  return { ...draft, answers, row: draft.row?.map(swapped), swapping: undefined };
}

function answersIn(round: EmotionsRound): [player: string, answer: string][] {
  if ('votes' in round) return Object.entries(round.votes);
  return ('correct' in round ? round.correct : 'slip' in round ? [round.slip] : []).map((player) => [player, FIRST]);
}

export const emotionsDrafts: Drafts<EmotionsLog> = {
  startName: EMOTIONS_SCORE.opening,
  hasStart: () => true,
  needsStart: ({ opening, start }) => !opening && !start,
  canMendStart: lacksFirstLead,
  reopen(log, at) {
    const round = at > 0 ? log.rounds[at - 1] : log.opening;
    if (!round) return blankDraft(log, at, 'opening');
    return filledDraft(log, at, (at > 0 && ROUND_KINDS.find((kind) => kind in round)) || 'opening', answersIn(round));
  },
  // The cards of a forgotten round are no longer on the table, so its votes are asked for by owner instead of by
  // number.
  forgotten: (log, at) => blankDraft(log, at, 'votes'),
  closeSideScreen: (draft: EmotionsDraft) =>
    draft.swapping || draft.naming ? { ...draft, swapping: undefined, naming: undefined } : undefined,
  fits: ({ at, kind, row = [], swapping = [] }: EmotionsDraft, { players }) =>
    (at === 0 ? ['opening'] : ROUND_KINDS).some((known) => known === kind) &&
    [row, swapping].every((owners) => isStrings(owners) && owners.every((owner) => players.includes(owner))),
};
