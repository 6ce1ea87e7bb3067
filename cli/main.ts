import '../src/node/assets.ts';
import { constants } from 'node:os';
import { Failure, isError } from '../src/engine/core/problem.ts';
import { problemsIn } from '../src/engine/core/problem-report.ts';
import { language, languageCodes } from '../src/engine/language/built-in.ts';
import { languageFor } from '../src/node/flags.ts';
import { decksNamedIn } from './command.ts';
import { COMPLETE } from './commands/completion.ts';
import { type Invocation, parse } from './parse.ts';
import { openTerminal } from './view/terminal.ts';
import { TERMINAL } from './words.ts';

const words = process.argv.slice(2);

// `--lang` and `--json` are read before parsing, because they also apply to the parser's own errors.
const lang = language(
  languageCodes().find((each) => new RegExp(`(^| )--lang[ =]${each}( |$)`, 'i').test(words.join(' '))) ?? 'en',
);
const asJson = words.some((word) => word === '--json' || word === '--json=true');
let terminal = openTerminal(lang, asJson);
let invocation: Invocation | undefined;
let isOver = false;

// It is not an error when a program such as `head` closes the pipe early. The command still finishes its work.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', ({ code }: NodeJS.ErrnoException) => {
    if (code !== 'EPIPE') process.exitCode = 1;
  });
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => {
    if (invocation?.command.serves?.(invocation.args)) process.exit(0);
    // A signal that came while the files were being renamed is too late to stop anything.
    if (isOver) process.exit();
    terminal.note(TERMINAL.interrupted);
    process.exit(128 + constants.signals[signal]);
  });
}

function report(thrown: unknown): number {
  if (!(thrown instanceof Failure) && process.env.SHAPEDECK_DEBUG) console.error(thrown);
  const problems = problemsIn(thrown);
  const { jsonOnFailure, skipInvalidHint } = invocation?.command ?? {};
  terminal.show({ problems, json: () => ({ ok: false, ...jsonOnFailure }), lines: () => [] });
  const onlyCardErrors = problems.filter(isError).every(({ card }) => card !== undefined);
  if (skipInvalidHint && onlyCardErrors && !invocation?.args.skipInvalid) terminal.note(skipInvalidHint);
  return problems.some(({ code }) => code === 'usage') ? 2 : 1;
}

async function main(): Promise<number> {
  if (words[0] === COMPLETE) {
    const { completions } = await import('./completions.ts');
    process.stdout.write(completions(words.slice(1)).join('\n'));
    return 0;
  }
  invocation = parse(words, lang);
  if (words.length === 0) return 2;
  if (!invocation) return 0;
  if (typeof invocation.args.lang === 'string')
    terminal = openTerminal(languageFor(invocation.args.lang, decksNamedIn(invocation.args)), asJson);
  const outcome = await invocation.command.run(invocation.args, terminal);
  terminal.show(outcome);
  return outcome.failed ? 1 : 0;
}

main()
  .catch(report)
  .then((code) => {
    process.exitCode = code;
    isOver = true;
  });
