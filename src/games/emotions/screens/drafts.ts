import type { Drafts } from '../../../ui/score/screens.ts';
import type { Draft } from '../../../ui/score/state/draft.ts';
import { blankDraft, FIRST, filledDraft } from '../../../ui/score/state/draft.ts';
import { isWords } from '../../../ui/score/state/save.ts';
import { TIED_OPENING } from '../rules/scoring.ts';
import type { EmotionsLog, EmotionsRound } from '../score/log.ts';
import { EMOTIONS_SCORE } from '../score/words.ts';

const KINDS = ['votes', 'miniGame', 'correct', 'slip'] as const;

export interface EmotionsDraft extends Draft {
  /** The owners of the emotion cards, by number. The log does not keep it, so a correction has none. */
  readonly row?: readonly string[];
}

export function newRound(log: EmotionsLog, at: number, kind: (typeof KINDS)[number]): EmotionsDraft {
  return { ...blankDraft(log, at, kind), row: kind === 'votes' ? [] : undefined };
}

function answersIn(round: EmotionsRound): [player: string, answer: string][] {
  if ('votes' in round) return Object.entries(round.votes);
  return ('correct' in round ? round.correct : 'slip' in round ? [round.slip] : []).map((player) => [player, FIRST]);
}

export const emotionsDrafts: Drafts<EmotionsLog> = {
  startName: EMOTIONS_SCORE.opening,
  hasStart: () => true,
  needsStart: ({ opening, start }) => !opening && !start,
  canMendStart: (why) => why === TIED_OPENING,
  reopen(log, at) {
    const round = at > 0 ? log.rounds[at - 1] : log.opening;
    if (!round) return blankDraft(log, at, 'opening');
    return filledDraft(log, at, (at > 0 && KINDS.find((kind) => kind in round)) || 'opening', answersIn(round));
  },
  fits: ({ at, kind, row = [] }: EmotionsDraft, { players }) =>
    (at === 0 ? ['opening'] : KINDS).some((known) => known === kind) &&
    isWords(row) &&
    row.every((owner) => players.includes(owner)),
};
