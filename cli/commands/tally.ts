import { BUILD } from '../../src/i18n/terminal.ts';
import { type Command, DECK, FORCE, switchFlag, valueFlag } from '../command.ts';
import { plain } from '../view/terminal.ts';

export const tallyCommand: Command = {
  usage: 'tally [decks..]',
  summary: 'Write the page that keeps score on a phone',
  positionals: { decks: `${DECK}; if left out, the deck in this folder, or else the built-in games` },
  flags: {
    out: valueFlag('the file to write', 'out/tally.html'),
    patterns: switchFlag('give each colour a pattern, as on cards built with --patterns'),
    force: FORCE,
  },
  examples: [
    ['tally', 'one page for all five games'],
    ['tally my-deck --out score.html', 'a page with your own cards'],
  ],
  async run(args, terminal) {
    const [{ tally }, { parseFlags }, { decksOrDefault }, { problemReport }] = await Promise.all([
      import('../../src/app/tally.ts'),
      import('../../src/app/flags.ts'),
      import('../../src/app/locate.ts'),
      import('../../src/app/report.ts'),
    ]);
    const { lang } = terminal;
    const { path, problems } = await tally(decksOrDefault(args.decks as string[]), { ...parseFlags(args), lang });
    terminal.problems(problems);
    terminal.result(
      () => ({ ok: true, path, problems: problems.map((problem) => problemReport(problem, lang)) }),
      () => [plain(BUILD.wrote({ path })[lang])],
    );
    return 0;
  },
};
