import type { Text } from '../../../engine/language/language.ts';
import { playerLine } from '../../../engine/score/explain.ts';
import type { ByPlayer, GameLog } from '../../../engine/score/log.ts';

/** The answer of a player who took no card, or cast no vote. */
export const PASS = '';
/** The answer that marks a player, in a round that only records who was first. */
export const FIRST = 'first';

/** A round that is being entered. It joins the log when it is complete. A game may add fields of its own. */
export interface Draft {
  /** The round's number, or 0 for the start of the game. */
  readonly at: number;
  /** Which of its game's ways to enter a round this is. */
  readonly kind: string;
  /** By seat, and null for a player who has not been asked. */
  readonly answers: readonly (string | null)[];
  /** The seat that the host has selected to answer next, out of the usual order. */
  readonly turn?: number;
  /** Whether the round is inserted before round `at`, rather than replacing it. */
  readonly inserts?: true;
  /** Whether the host has set the draft aside, to finish it later. */
  readonly aside?: true;
  /** What was entered while the round was of another kind. */
  readonly otherKinds?: Readonly<Record<string, Draft>>;
}

export function blankDraft({ players }: GameLog, at: number, kind: string): Draft {
  return { at, kind, answers: players.map(() => null) };
}

/** The draft of a round that was played, from what each player answered. */
export function filledDraft(
  { players }: GameLog,
  at: number,
  kind: string,
  given: readonly (readonly [player: string, answer: string])[],
): Draft {
  const answers = new Map(given);
  return { at, kind, answers: players.map((player) => answers.get(player) ?? PASS) };
}

/** A line for each player who answered. */
export function answerLines(draft: Draft, { players }: GameLog, wordsFor: (answer: string) => Text): Text[] {
  return Object.entries(byPlayer(draft, players)).map(([player, answer]) => playerLine(player, wordsFor(answer)));
}

export function withAnswer<Own extends Draft>(draft: Own, seat: number, answer: string | null): Own {
  return { ...draft, answers: draft.answers.with(seat, answer) };
}

export function byPlayer({ answers }: Draft, players: readonly string[]): ByPlayer<string> {
  return Object.fromEntries(players.flatMap((player, seat) => (answers[seat] ? [[player, answers[seat]]] : [])));
}

export function playersMarked(mark: string, { answers }: Draft, players: readonly string[]): string[] {
  return players.filter((_, seat) => answers[seat] === mark);
}

/** Switches a draft to the kind of `blank`, and restores whatever was entered for that kind before. */
export function switchedKind({ otherKinds = {}, ...draft }: Draft, blank: Draft): Draft {
  const { [blank.kind]: entered = blank, ...rest } = otherKinds;
  return { ...entered, at: draft.at, inserts: draft.inserts, otherKinds: { ...rest, [draft.kind]: draft } };
}
