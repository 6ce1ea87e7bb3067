import { DIFF } from '../../src/engine/build/words.ts';
import { isError } from '../../src/engine/core/problem.ts';
import { type Command, DECK, valueFlag } from '../command.ts';
import { changeLines } from '../view/changes.ts';

export const diffCommand: Command = {
  usage: 'diff [deck]',
  summary: 'Say which cards and answers changed since the last build',
  positionals: { deck: `${DECK}; if left out, the deck in this folder, or else shapes` },
  flags: { out: valueFlag('as it was given to build', 'out') },
  examples: [['diff my-deck', 'what build --changed would reprint']],
  whenFailed: { changes: [] },
  async run(args, terminal) {
    const [{ diff }, { deckOrDefault }] = await Promise.all([
      import('../../src/commands/diff.ts'),
      import('../../src/node/locate.ts'),
    ]);
    const { lang } = terminal;
    const { game, folder, changes, problems } = await diff(
      deckOrDefault(args.deck as string | undefined),
      args.out as string | undefined,
    );
    const ok = !problems.some(isError);
    const count = changes.filter(({ status }) => status !== 'removed').length;
    const last = count > 0 ? DIFF.toReprint({ count }) : changes.length > 0 ? DIFF.nothingToReprint : DIFF.none;
    terminal.outcome(
      problems,
      () => ({ ok, folder, changes }),
      () => [...changeLines(changes, game, terminal), ...(ok ? [lang.say(last)] : [])],
    );
    return ok ? 0 : 1;
  },
};
