import { ENGLISH, type Text } from '../language/language.ts';
import type { Point } from './geometry.ts';

/** Where in a user's files something stands. */
export interface Place {
  readonly file?: string;
  /** The line of a text file or the row of a table, from 1. */
  readonly line?: number;
  /** A table's column, as a spreadsheet letters it. */
  readonly column?: string;
  readonly sheet?: string;
}

/** What is wrong, and what to do about it. */
export interface Advice {
  readonly message: Text;
  readonly hint?: Text;
}

/** A word as one encoding reads it. */
export interface Reading {
  readonly encoding: string;
  readonly word: string;
}

export interface Problem extends Place, Advice {
  readonly severity: 'error' | 'warning';
  /** Stable, for scripts. docs/commands.md leads to them all. */
  readonly code: string;
  readonly card?: string;
  /** The deck's folder, from which `file` starts. */
  readonly root?: string;
  /** The letters that no font has, so that each is reported only once. */
  readonly letters?: readonly string[];
  /** The offending shapes, as indexes into the card's picture. */
  readonly shapes?: readonly number[];
  /** Closed lines round offending objects that are no shapes of the picture, in the picture's units. */
  readonly outlines?: readonly (readonly Point[])[];
  /** For a file whose encoding is not known: one of its words in each encoding, for the user to choose from. */
  readonly readings?: readonly Reading[];
}

export function error(code: string, advice: Advice, place: Place = {}): Problem {
  return { severity: 'error', code, ...place, ...advice };
}

export function warning(code: string, advice: Advice, place: Place = {}): Problem {
  return { severity: 'warning', code, ...place, ...advice };
}

export function isError(problem: Pick<Problem, 'severity'>): boolean {
  return problem.severity === 'error';
}

/** Ends a piece of work that cannot go on. Whatever can go on collects its problems instead. */
export class Failure extends Error {
  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(({ message }) => ENGLISH.say(message)).join('\n'));
    this.name = 'Failure';
  }
}

export function fail(code: string, advice: Advice, place: Place = {}): never {
  throw new Failure([error(code, advice, place)]);
}

/** Runs `work`. If it fails, its problems join `problems` and there is no result. */
export function attempt<T>(problems: Problem[], work: () => T): T | undefined {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    problems.push(...thrown.problems);
    return undefined;
  }
}

/** Undefined if `work` throws anything at all, for where the cause makes no difference. */
export function unlessThrown<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
