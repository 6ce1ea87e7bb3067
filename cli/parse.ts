import { readFileSync } from 'node:fs';
import yargs, { type ArgumentsCamelCase, type Argv } from 'yargs';
import { fail } from '../src/engine/core/problem.ts';
import { ENGLISH, type Language, type Text } from '../src/engine/language/language.ts';
import { quotable, suggestion } from '../src/engine/language/suggest.ts';
import { assetPath } from '../src/node/package-path.ts';
import { type Arguments, type Command, GLOBAL_FLAGS, nameOf } from './command.ts';
import { COMMANDS, commandIn } from './commands/index.ts';
import { REFUSAL, TERMINAL } from './words.ts';

export interface Invocation {
  readonly command: Command;
  readonly args: Arguments;
}

/** The keys that yargs itself adds to the parsed arguments. */
const YARGS_KEYS = ['_', '--', '$0', 'help', 'h', 'version'];

/** Parses the command line. If it only asks for help or the version, prints that and returns undefined. */
export function parse(words: readonly string[], lang: Language = ENGLISH): Invocation | undefined {
  let invocation: Invocation | undefined;
  const named = commandIn(words);
  const parser = yargs(words.length > 0 ? words : ['--help'])
    .scriptName('shapedeck')
    .locale('en')
    .updateStrings(refusalsIn(lang, named))
    .usage('$0 <command>\n\nPrint-and-play table games from small text files.')
    .parserConfiguration({
      'parse-positional-numbers': false,
      'greedy-arrays': false,
      'dot-notation': false,
      'populate--': true,
    })
    .options(GLOBAL_FLAGS)
    .version(JSON.parse(readFileSync(assetPath('package.json'), 'utf8')).version)
    .alias('help', 'h')
    .epilogue('A length is in mm unless it ends in cm, in or pt.')
    .wrap(Math.min(110, process.stdout.columns || 100))
    .demandCommand(1, lang.say(REFUSAL.noCommand))
    .middleware((args) => requireKnown(args, named, words))
    .exitProcess(false)
    .fail((reason, thrown) => refuse((reason ?? thrown.message).replace(/\s+/g, ' '), named));
  for (const command of COMMANDS) {
    parser.command(
      command.usage,
      command.summary,
      (builder) => declare(builder, command),
      (args) => {
        invocation = { command, args: keepLastValues(args, command) };
      },
    );
  }
  parser.parseSync();
  return invocation;
}

function declare(builder: Argv, { positionals = {}, flags = {}, examples }: Command): Argv {
  for (const [name, describe] of Object.entries(positionals)) builder.positional(name, { type: 'string', describe });
  return builder.options(flags).example(examples.map(([command, meaning]) => [`$0 ${command}`, meaning]));
}

/** A flag that is given twice keeps its last value, unless it is a list. */
function keepLastValues(args: Arguments, { flags = {} }: Command): Arguments {
  const singles = Object.keys(flags)
    .filter((name) => !flags[name]?.array)
    .map(camel);
  return { ...args, ...Object.fromEntries(singles.map((name) => [name, [args[name]].flat().at(-1)])) };
}

function camel(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** Our wording of yargs's errors, under the keys of its locale files. A `%c` uses up a value without printing it. */
function refusalsIn(lang: Language, command: Command | undefined): Record<string, string> {
  const tooFew = `${lang.say(REFUSAL.tooFew({ usage: command?.usage ?? '' }))}%c%c`;
  return {
    'Not enough arguments following: %s': lang.say(REFUSAL.noValue({ flag: '--%s' })),
    // yargs's types leave out the plural forms that its manual describes.
    'Not enough non-option arguments: got %s, need at least %s': { one: tooFew, other: tooFew } as unknown as string,
  };
}

/**
 * Rejects unknown commands, flags and extra words. yargs's strict mode would too, but cannot suggest what was meant.
 */
function requireKnown(args: ArgumentsCamelCase, command: Command | undefined, words: readonly string[]): void {
  // yargs runs its middleware even after it has printed the help or the version.
  if (args._.length === 0 || args.help || args.version) return;
  const [first = '', ...spare] = args._.map(String);
  if (!command || first !== nameOf(command))
    fail('usage', TERMINAL.unknownCommand({ name: quotable(first), hint: suggestion(first, COMMANDS.map(nameOf)) }));
  const flags = Object.keys({ ...command.flags, ...GLOBAL_FLAGS });
  const known = [...flags, ...flags.map(camel), ...Object.keys(command.positionals ?? {}), ...YARGS_KEYS];
  const unknown = Object.keys(args).filter((key) => !known.includes(key));
  const typed = words.map((word) => word.replace(/^--no-/, '--').replace(/=.*/s, ''));
  const name = `--${unknown[0]}`;
  const knownFlags = flags.map((flag) => `--${flag}`);
  if (unknown.length > 0 && typed.includes(name))
    fail('usage', TERMINAL.unknownFlag({ name: quotable(name), hint: suggestion(name, knownFlags) }));
  const extra = [...unknown, ...spare].map((word) => (word.trim() ? word : `"${word}"`));
  if (extra.length > 0) refuse(REFUSAL.extra({ words: quotable(extra.join(', ')) }), command);
}

function refuse(reason: Text, command: Command | undefined): never {
  const help = command ? `shapedeck ${nameOf(command)} --help` : 'shapedeck --help';
  return fail('usage', TERMINAL.wrongUsage({ reason, help }));
}
