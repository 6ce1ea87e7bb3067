import type { Options } from 'yargs';
import { languageCodes } from '../src/engine/language/built-in.ts';
import type { Text } from '../src/engine/language/language.ts';
import type { CommandOutput, Terminal } from './view/terminal.ts';

/** A parsed command line. Flags and positional arguments are both under their names in camel case. */
export type Arguments = Readonly<Record<string, unknown>> & {
  readonly [Name in 'deck' | 'out' | 'site' | 'host' | 'from']?: string;
} & { readonly decks?: readonly string[] };

export interface Command {
  /** The command's name and positional arguments in yargs's syntax, such as `check [deck]`. */
  readonly usage: string;
  readonly summary: string;
  readonly positionals?: Readonly<Record<string, string>>;
  readonly flags?: Readonly<Record<string, Options>>;
  readonly examples: readonly (readonly [command: string, meaning: string])[];
  /** What `--json` prints, beside `ok` and `problems`, when the command fails. */
  readonly jsonOnFailure?: object;
  /** A note that is printed after the errors, if `--skip-invalid` would have let the command succeed. */
  readonly skipInvalidHint?: Text;
  /** Whether it runs until it is stopped, so that Ctrl+C is its normal end. */
  serves?(args: Arguments): boolean;
  /** Each command imports its implementation inside `run`, so that starting one does not load the others' packages. */
  run(args: Arguments, terminal: Terminal): Promise<CommandOutput>;
}

/** A flag that takes exactly one value, even one that starts with a minus. */
export function valueFlag(describe: string, defaultDescription?: string): Options {
  return { type: 'string', nargs: 1, describe, defaultDescription };
}

/** A flag that takes a list, either separated by commas or by repeating the flag. */
export function listFlag(describe: string): Options {
  return { ...valueFlag(describe), array: true };
}

export function switchFlag(describe: string): Options {
  return { type: 'boolean', describe };
}

export const DECK = 'a folder, a card file, or a built-in deck';
export const DECK_OR_SHAPES = `${DECK}; if left out, the deck in this folder, or else shapes`;
export const DECK_OR_ALL = `${DECK}; if left out, the deck in this folder, or else the built-in games`;
export const FORCE = switchFlag('replace files that shapedeck did not write');

export const GLOBAL_FLAGS = {
  json: switchFlag('print one JSON value and nothing else'),
  lang: {
    ...valueFlag(
      `the language of the pieces and of messages: ${languageCodes().join(', ')}, or one that the deck brings`,
      'en',
    ),
    coerce: (typed: unknown) => String([typed].flat().at(-1)).toLowerCase(),
  },
};

export function nameOf({ usage }: Command): string {
  return usage.replace(/ .*/, '');
}

/** The decks that a command line names. A card's file counts too, since it may lie in a deck. */
export function decksNamedIn({ deck, decks = [], card }: Arguments): string[] {
  const cardFile = /[./\\]/.test(String(card)) ? String(card) : [];
  return [deck ?? [], decks, cardFile].flat();
}
