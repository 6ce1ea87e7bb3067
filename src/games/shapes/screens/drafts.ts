import type { Drafts } from '../../../ui/score/screens.ts';
import type { Draft } from '../../../ui/score/state/draft.ts';
import { blankDraft, FIRST, filledDraft } from '../../../ui/score/state/draft.ts';
import type { ShapesLog, ShapesRound } from '../score/log.ts';
import { ENTRY_NAMES } from './words.ts';
export const ROUND_KINDS = ['picks', 'winners'] as const;
export const SECOND = 'second';

export interface ShapesDraft extends Draft {
  readonly card?: string;
}

export function kindOf(round: ShapesRound): (typeof ROUND_KINDS)[number] {
  return 'picks' in round ? 'picks' : 'winners';
}

function answersIn(round: ShapesRound): (readonly [player: string, answer: string])[] {
  if ('picks' in round) return Object.entries(round.picks);
  const firsts = round.winners.map((player) => [player, FIRST] as const);
  return round.second === undefined ? firsts : [...firsts, [round.second, SECOND]];
}

/** The final piles take the place of a start. */
export const shapesDrafts: Drafts<ShapesLog> = {
  startName: ENTRY_NAMES.final,
  hasStart: ({ final }) => !!final,
  needsStart: ({ final }) => !!final && Object.keys(final).length === 0,
  reopen(log, at): ShapesDraft {
    const round = log.rounds[at - 1];
    return round
      ? { ...filledDraft(log, at, kindOf(round), answersIn(round)), card: round.card }
      : blankDraft(log, at, 'final');
  },
  fits: ({ at, kind, card }: ShapesDraft) =>
    (at === 0 ? ['final'] : ROUND_KINDS).some((known) => known === kind) && typeof (card ?? '') === 'string',
};
