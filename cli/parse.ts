import { readFileSync } from 'node:fs';
import yargs, { type Argv } from 'yargs';
import { fail } from '../src/engine/core/problem.ts';
import type { Text } from '../src/engine/language/language.ts';
import { oneOf } from '../src/engine/language/messages.ts';
import { quotable, suggestion } from '../src/engine/language/suggest.ts';
import { assetPath } from '../src/node/package-path.ts';
import { type Arguments, type Command, GLOBAL_FLAGS, nameOf } from './command.ts';
import { COMMANDS } from './commands/index.ts';
import { REFUSAL, TERMINAL } from './words.ts';

export interface Invocation {
  readonly command: Command;
  readonly args: Arguments;
}

const NO_COMMAND = 'name a command';

/** What the words ask for. Nothing if they only asked for help, which is then printed. */
export function parse(words: readonly string[]): Invocation | undefined {
  let invocation: Invocation | undefined;
  const named = words.flatMap((word) => COMMANDS.filter((command) => nameOf(command) === word))[0];
  const parser = yargs(words.length > 0 ? words : ['--help'])
    .scriptName('shapedeck')
    .locale('en')
    .usage('$0 <command>\n\nPrint-and-play table games from small text files.')
    .parserConfiguration({ 'parse-positional-numbers': false, 'greedy-arrays': false, 'dot-notation': false })
    .options(GLOBAL_FLAGS)
    .version(JSON.parse(readFileSync(assetPath('package.json'), 'utf8')).version)
    .alias('help', 'h')
    .epilogue('A length is in mm unless it ends in cm, in or pt.')
    .wrap(Math.min(110, process.stdout.columns || 100))
    .demandCommand(1, NO_COMMAND)
    .strict()
    .exitProcess(false)
    .fail((reason, thrown) => refuse(reason ?? thrown.message, named, words));
  for (const command of COMMANDS) {
    parser.command(
      command.usage,
      command.summary,
      (builder) => declare(builder, command),
      (args) => {
        invocation = { command, args: lastWins(args, command) };
        // After a handler returns, yargs lays out the help in case it is needed, which takes longer than `points` does.
        throw invocation;
      },
    );
  }
  try {
    parser.parseSync();
  } catch (thrown) {
    if (thrown !== invocation) throw thrown;
  }
  return invocation;
}

function declare(builder: Argv, { positionals = {}, flags = {}, examples }: Command): Argv {
  for (const [name, describe] of Object.entries(positionals)) builder.positional(name, { type: 'string', describe });
  return builder.options(flags).example(examples.map(([command, meaning]) => [`$0 ${command}`, meaning]));
}

/** A flag that is given twice keeps its last value, unless it is a list. */
function lastWins(args: Arguments, { flags = {} }: Command): Arguments {
  const camel = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const singles = Object.keys(flags)
    .filter((name) => !flags[name]?.array)
    .map(camel);
  return { ...args, ...Object.fromEntries(singles.map((name) => [name, [args[name]].flat().at(-1)])) };
}

function refuse(reason: string, command: Command | undefined, words: readonly string[]): never {
  const unknown = /^Unknown (?:argument|command)s?: ([^,]*)/.exec(reason)?.[1];
  if (unknown !== undefined && !command) {
    fail(
      'usage',
      TERMINAL.unknownCommand({ name: quotable(unknown), hint: suggestion(unknown, COMMANDS.map(nameOf)) }),
    );
  }
  if (
    unknown !== undefined &&
    words.some((word) => word.replace(/^--(no-)?|=.*/g, '') === unknown && word.startsWith('--'))
  ) {
    const known = Object.keys({ ...command?.flags, ...GLOBAL_FLAGS }).map((name) => `--${name}`);
    fail('usage', TERMINAL.unknownFlag({ name: `--${quotable(unknown)}`, hint: suggestion(`--${unknown}`, known) }));
  }
  const help = command ? `shapedeck ${nameOf(command)} --help` : 'shapedeck --help';
  return fail('usage', TERMINAL.wrongUsage({ reason: reworded(reason.replace(/\s+/g, ' '), command), help }));
}

/** yargs words its refusals for programmers, and in English alone. */
function reworded(reason: string, command: Command | undefined): Text | string {
  const [, extra] = /^Unknown arguments?: (.*)/.exec(reason) ?? [];
  if (extra) return REFUSAL.extra({ words: quotable(extra) });
  const [, bare] = /^Not enough arguments following: (.*)/.exec(reason) ?? [];
  if (bare) return REFUSAL.noValue({ flag: `--${bare}` });
  const [, name, given, known] = /^Invalid values: Argument: (\S+), Given: "(.*?)", Choices: (.*)/.exec(reason) ?? [];
  if (name && known)
    return REFUSAL.notAmong({ name, value: quotable(given), known: oneOf(known.replaceAll('"', '').split(', ')) });
  if (reason === NO_COMMAND) return REFUSAL.noCommand;
  if (command && reason.startsWith('Not enough non-option')) return REFUSAL.tooFew({ usage: command.usage });
  return reason;
}
