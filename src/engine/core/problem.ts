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
  /** The command's flag that the hint offers, so that a page can point to its own control instead. */
  readonly offeredFlag?: 'patterns' | 'scenery';
}

/** A word as one encoding reads it. */
export interface Reading {
  readonly encoding: string;
  readonly word: string;
}

export interface Problem extends Place, Advice {
  readonly severity: 'error' | 'warning';
  /** Scripts rely on this code, so it never changes. docs/commands.md links to the lists of codes. */
  readonly code: string;
  readonly card?: string;
  /** The deck's folder, to which `file` is relative. */
  readonly root?: string;
  /** Set on an error that only means that its card is not finished yet. The studio shows those as one calm note. */
  readonly unfinished?: boolean;
  /** The offending shapes, as indexes into the card's picture. */
  readonly shapes?: readonly number[];
  /** The outlines of offending objects that are not among the picture's shapes, in the picture's units. */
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

/** Thrown when work cannot continue. Code that can continue collects its problems in a list instead. */
export class Failure extends Error {
  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(({ message }) => ENGLISH.say(message)).join('\n'));
    this.name = 'Failure';
  }
}

export function fail(code: string, advice: Advice, place: Place = {}): never {
  throw new Failure([error(code, advice, place)]);
}

/** Fails with the errors among these problems, if there are any. */
export function requireNoErrors(problems: readonly Problem[]): void {
  if (problems.some(isError)) throw new Failure(problems.filter(isError));
}

/** Runs `work`. If it throws a `Failure`, this adds its problems to `problems` and returns undefined. */
export function collectingProblems<T>(problems: Problem[], work: () => T): T | undefined {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    problems.push(...thrown.problems);
    return undefined;
  }
}

/** As `collectingProblems`, for work that has to be awaited. */
export async function collectingProblemsAsync<T>(problems: Problem[], work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    problems.push(...thrown.problems);
    return undefined;
  }
}

/** Runs `work`, and returns undefined if it throws anything at all. Use it only where the cause does not matter. */
export function unlessThrown<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
