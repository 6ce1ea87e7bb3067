import { readdirSync } from 'node:fs';
import { recordOf } from '../src/engine/core/list.ts';
import { builtInNames } from '../src/engine/deck/built-in.ts';
import { gameFlags, kebab } from '../src/engine/deck/flags.ts';
import { FORMATS } from '../src/engine/export/options.ts';
import { languageCodes } from '../src/engine/language/built-in.ts';
import { INKS, LAYOUTS, MARKS, PAPERS, SIDES } from '../src/engine/print/options.ts';
import { GAMES } from '../src/games/index.ts';
import { type Command, GLOBAL_FLAGS, nameOf } from './command.ts';
import { SHELLS } from './commands/completion.ts';
import { COMMANDS, commandIn } from './commands/index.ts';

/** The values to offer for each flag or positional argument, by its name. A deck may also be a path. */
const FLAG_VALUES: Readonly<Record<string, readonly string[]>> = {
  lang: languageCodes(),
  paper: Object.keys(PAPERS),
  layout: LAYOUTS,
  sides: SIDES,
  ink: INKS,
  marks: MARKS,
  ...Object.fromEntries(gameFlags(GAMES).map(([name, { values = [] }]) => [kebab(name), values])),
  scene: ['1', '2', '3'],
  format: FORMATS,
  shell: SHELLS,
  ...recordOf(['from', 'deck', 'decks'], () => builtInNames(GAMES)),
};

/** The completions of the last word typed. If there are none, the shell completes a file name instead. */
export function completions(typed: readonly string[]): string[] {
  // bash splits --ink=mono into three words, while zsh passes it as one.
  const words = typed.flatMap((word, index) => {
    if (word === '=') return index === typed.length - 1 ? '' : [];
    return /^(--[^=]+)=(.*)/.exec(word)?.slice(1) ?? word;
  });
  const last = words.pop() ?? '';
  return offered(words, last).filter((word) => word.startsWith(last));
}

function offered(before: readonly string[], last: string): readonly string[] {
  const command = commandIn(before);
  const flags: Command['flags'] = { ...GLOBAL_FLAGS, ...command?.flags };
  const takesValue = (word = ''): boolean => word.startsWith('--') && Boolean(flags[word.slice(2)]?.nargs);
  const flag = before.at(-1);
  if (flag && takesValue(flag)) return valuesOf(flag.slice(2), last);
  if (last.startsWith('-')) return [...Object.keys(flags), 'help', 'version'].map((name) => `--${name}`);
  if (!command) return COMMANDS.map(nameOf);
  const given = before.filter((word, index) => !word.startsWith('-') && !takesValue(before[index - 1])).length - 1;
  const names = Object.keys(command.positionals ?? {});
  return valuesOf(names[given] ?? (command.usage.includes('..') ? names.at(-1) : '') ?? '', last);
}

function valuesOf(name: string, last: string): readonly string[] {
  const values = FLAG_VALUES[name] ?? [];
  // Once a built-in deck is offered, the shell no longer completes file names, so they are added here.
  if (name.startsWith('deck') && values.some((value) => value.startsWith(last)))
    return [...new Set([...values, ...readdirSync('.').filter((file) => !file.startsWith('.'))])];
  const earlierItems = last.slice(0, last.lastIndexOf(',') + 1);
  return values.map((value) => earlierItems + value);
}
