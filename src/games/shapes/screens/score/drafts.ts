import type { Drafts } from '../../../../ui/score/contract.ts';
import { blankDraft, type Draft, FIRST, filledDraft, withAnswer } from '../../../../ui/score/state/draft.ts';
import type { Pile } from '../../rules/games.ts';
import type { ShapesLog, ShapesRound } from '../../rules/log/log.ts';
import { ENTRY_NAMES } from './words.ts';

export const ROUND_KINDS = ['picks', 'winners'] as const;
export const SECOND = 'second';

export interface ShapesDraft extends Draft {
  readonly card?: string;
  /** Whether the page is asking for another picture in place of `card`. */
  readonly changingCard?: boolean;
  /** The final piles, by seat, once one has been changed. */
  readonly piles?: readonly Pile[];
}

export function kindOf(round: ShapesRound): (typeof ROUND_KINDS)[number] {
  return 'picks' in round ? 'picks' : 'winners';
}

function answersIn(round: ShapesRound): (readonly [player: string, answer: string])[] {
  if ('picks' in round) return Object.entries(round.picks);
  const firsts = round.winners.map((player) => [player, FIRST] as const);
  return round.second === undefined ? firsts : [...firsts, [round.second, SECOND]];
}

/** The draft after a tap on a player's "1st" or "2nd" in a quick round of perception. */
export function withPlaceTapped(draft: Draft, seat: number, place: string): Draft {
  const again = draft.answers[seat] === place;
  if (draft.answers.length > 2) return withAnswer(draft, seat, again ? null : place);
  // With two players, whoever is not first is second, so one tap sets both places. Tapping a place that already follows
  // from the other player's leaves it selected.
  const otherFirst = place === SECOND || draft.answers[1 - seat] === FIRST;
  const firsts = draft.answers.map((_, each) =>
    each === seat ? place === FIRST && !(again && otherFirst) : otherFirst,
  );
  return { ...draft, answers: firsts.map((first) => (first ? FIRST : SECOND)) };
}

function isPile(pile: Pile | null): boolean {
  return [pile?.pictures, pile?.choices].every((count) => Number.isInteger(count) && Number(count) >= 0);
}

/** A game that is entered only as its final piles uses the step before round 1, the "start", to ask for them. */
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
  forgotten: (log, at) => blankDraft(log, at, kindOf(log.rounds[at - 1] as ShapesRound)),
  closeSideScreen: (draft: ShapesDraft) => (draft.changingCard ? { ...draft, changingCard: undefined } : undefined),
  fits: ({ at, kind, card, piles }: ShapesDraft, { players }) =>
    (at === 0 ? ['final'] : ROUND_KINDS).some((known) => known === kind) &&
    typeof (card ?? '') === 'string' &&
    (!piles || (Array.isArray(piles) && piles.length === players.length && piles.every(isPile))),
};
