import type { ByPlayer, EmotionsRound, GameLog, ShapesRound } from '../../../engine/score/log.ts';

export const KINDS = {
  shapes: ['picks', 'winners', 'final'],
  emotions: ['opening', 'votes', 'miniGame', 'correct', 'slip'],
} as const;
export type Kind = (typeof KINDS)[keyof typeof KINDS][number];
export type Round = ShapesRound | EmotionsRound;

/** The answer of a player who took no card, or cast no vote. */
export const PASS = '';
/** The answers in a round that only marks some players. */
export const FIRST = 'first';
export const SECOND = 'second';

/** A round that is being entered. It joins the log when it is complete. */
export interface Draft {
  /** The round's number, or 0 for the start of the game. */
  readonly at: number;
  readonly kind: Kind;
  readonly card?: string;
  /** The owners of the emotion cards, by number. The log does not keep it, so a correction has none. */
  readonly row?: readonly string[];
  /** By seat, and null for a player who has not been asked. */
  readonly answers: readonly (string | null)[];
}

export function blankDraft({ players }: GameLog, at: number, kind: Kind): Draft {
  return { at, kind, answers: players.map(() => null), row: kind === 'votes' ? [] : undefined };
}

export function kindOf(round: Round): Kind {
  return [...KINDS.shapes, ...KINDS.emotions].find((kind) => kind in round) as Kind;
}

/** Whether the opening vote, or the final piles, are still to be entered. */
export function needsStart(log: GameLog): boolean {
  return log.game === 'emotions' ? !log.opening && !log.start : !!log.final && Object.keys(log.final).length === 0;
}

export function isCorrection({ at }: Draft, log: GameLog): boolean {
  return at === 0 ? !needsStart(log) : at <= log.rounds.length;
}

function answersIn(round: Round): [player: string, answer: string][] {
  const marked = (players: readonly string[], mark: string): [string, string][] =>
    players.map((player) => [player, mark]);
  if ('picks' in round) return Object.entries(round.picks);
  if ('votes' in round) return Object.entries(round.votes);
  if ('winners' in round)
    return [...marked(round.winners, FIRST), ...marked(round.second === undefined ? [] : [round.second], SECOND)];
  return marked('correct' in round ? round.correct : 'slip' in round ? [round.slip] : [], FIRST);
}

/** A round of the log, or its start, opened again. */
export function draftOf(log: GameLog, at: number): Draft {
  const opening = log.game === 'emotions' ? log.opening : undefined;
  const round = at > 0 ? log.rounds[at - 1] : opening;
  const kind = at > 0 ? kindOf(round as Round) : log.game === 'emotions' ? 'opening' : 'final';
  if (!round) return blankDraft(log, at, kind);
  const given = new Map(answersIn(round));
  return {
    at,
    kind,
    card: 'card' in round ? round.card : undefined,
    answers: log.players.map((player) => given.get(player) ?? PASS),
  };
}

export function answered(draft: Draft, seat: number, answer: string | null): Draft {
  return { ...draft, answers: draft.answers.with(seat, answer) };
}

export function byPlayer({ answers }: Draft, players: readonly string[]): ByPlayer<string> {
  return Object.fromEntries(players.flatMap((player, seat) => (answers[seat] ? [[player, answers[seat]]] : [])));
}

export function markedAs(mark: string, { answers }: Draft, players: readonly string[]): string[] {
  return players.filter((_, seat) => answers[seat] === mark);
}

/** The log with this round in place of the one at `at`, or with that one taken out. */
export function withRound(log: GameLog, at: number, round?: Round): GameLog {
  const rounds: readonly Round[] = log.rounds;
  return { ...log, rounds: rounds.toSpliced(at - 1, 1, ...(round ? [round] : [])) } as GameLog;
}
