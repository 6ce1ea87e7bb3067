import { join } from 'node:path';
import picocolors from 'picocolors';
import { isError, type Problem } from '../../src/engine/core/problem.ts';
import { problemReports } from '../../src/engine/core/problem-report.ts';
import { PROBLEMS } from '../../src/engine/core/words.ts';
import type { Language, Text } from '../../src/engine/language/language.ts';
import { sentence } from '../../src/engine/language/messages.ts';
import { type Colours, type Style, withoutControlCharacters } from '../../src/engine/terminal/style.ts';

/** What a command prints when its work is done. */
export interface CommandOutput {
  /** If true, the exit code is 1. */
  readonly failed?: boolean;
  readonly problems?: readonly Problem[];
  /** Prints the problems after the lines, since a long report would scroll them out of sight. */
  readonly problemsLast?: boolean;
  /** The value to print for `--json`. The key `problems` is added to it. */
  json(): object;
  lines(): readonly string[];
}

/** Where a command's words go: results to stdout, progress and problems to stderr. */
export interface Terminal extends Style {
  /** Translates a text, and makes it safe to print even if it includes a user's input. */
  say(words: Text): string;
  show(outcome: CommandOutput): void;
  note(words: Text): void;
  /** Draws a progress bar, but only if stderr is a terminal and the work has already taken a while. */
  progress(what: string, done: number, total: number): void;
}

const BAR = 24;
const REDRAW_MS = 80;

function coloursFor(stream: NodeJS.WriteStream): Colours {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return picocolors.createColors(
    !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : Boolean(stream.isTTY) && TERM !== 'dumb'),
  );
}

export function problemCounts(problems: readonly Problem[]): Text {
  const errors = problems.filter(isError).length;
  return PROBLEMS.tally({ errors, warnings: problems.length - errors });
}

export function openTerminal(lang: Language, asJson: boolean): Terminal {
  const { stdout, stderr } = process;
  const { bold, dim, red, yellow } = coloursFor(stderr);
  let drawnAt = performance.now();
  let barShown = false;
  const print = (stream: NodeJS.WriteStream, lines: readonly string[]): void => {
    if (barShown) stderr.write('\r\x1b[K');
    barShown = false;
    if (lines.length > 0) stream.write(`${lines.join('\n')}\n`);
  };
  const describe = (problem: Problem): string => {
    const { root, file, sheet, line, column, card, severity, code } = problem;
    const place = [file && (root ? join(root, file) : file), sheet, line, column].filter(Boolean).join(':');
    const whose = card !== undefined && !file?.includes(`${card}.`) ? `${card}: ` : '';
    const grade = (severity === 'error' ? red : yellow)(`${lang.say(PROBLEMS[severity])}:`);
    return `${place && `${bold(withoutControlCharacters(place))}: `}${grade} ${withoutControlCharacters(whose + sentence(problem, lang))}${code === 'usage' ? '' : dim(` [${code}]`)}`;
  };
  return {
    lang,
    colours: coloursFor(stdout),
    say: (words) => withoutControlCharacters(lang.say(words)),
    show({ problems = [], problemsLast, json, lines }) {
      const report = () => JSON.stringify({ ...json(), problems: problemReports(problems, lang) }, null, 2);
      if (!problemsLast) print(stderr, problems.map(describe));
      print(stdout, asJson ? [report()] : lines());
      if (problemsLast) print(stderr, problems.map(describe));
    },
    note: (words) => print(stderr, [withoutControlCharacters(lang.say(words))]),
    progress(what, done, total) {
      if (!stderr.isTTY || performance.now() - drawnAt < REDRAW_MS) return;
      const filled = Math.round((BAR * done) / total);
      const line = `${'█'.repeat(filled)}${'░'.repeat(BAR - filled)} ${done}/${total} ${withoutControlCharacters(what)}`;
      stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
      drawnAt = performance.now();
      barShown = true;
    },
  };
}

/** Groups of lines, with an empty line between them. */
export function paragraphs(groups: readonly (readonly string[])[]): string[] {
  return groups.flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}
