import { fail } from '../../src/core/problem.ts';
import { REMIX } from '../../src/i18n/mending.ts';
import { READING, WANTED } from '../../src/i18n/reading.ts';
import { quotable } from '../../src/i18n/suggest.ts';
import { type Command, DECK, valueFlag } from '../command.ts';
import { plain } from '../view/terminal.ts';

export const remixCommand: Command = {
  usage: 'remix <deck>',
  summary: 'Write a new deck: the same pictures, other answers',
  positionals: { deck: DECK },
  flags: {
    seed: { ...valueFlag('any whole number; the same one always gives the same deck'), demandOption: true },
    out: { ...valueFlag("the new deck's folder"), demandOption: true },
  },
  examples: [['remix shapes --seed 2 --out shapes-2', 'then print it with: shapedeck build shapes-2']],
  async run(args, terminal) {
    const [{ remix }, { locateDeck }] = await Promise.all([
      import('../../src/app/remix.ts'),
      import('../../src/app/locate.ts'),
    ]);
    const typed = args.seed as string;
    if (!/^-?\d{1,15}$/.test(typed))
      fail('usage', READING.wrongValue({ key: '--seed', value: quotable(typed), wanted: WANTED.whole }));
    const { problems, ...made } = await remix(
      locateDeck(args.deck as string),
      Number(typed),
      args.out as string,
      terminal.progress,
    );
    terminal.outcome(
      problems,
      () => ({ ok: true, ...made }),
      () => [plain(REMIX.done({ count: made.cards, path: made.folder })[terminal.lang])],
    );
    return 0;
  },
};
