import { DIFF } from '../../src/engine/build/words.ts';
import { isError } from '../../src/engine/core/problem.ts';
import { deckOrDefault } from '../../src/node/locate.ts';
import { type Command, DECK_OR_SHAPES, valueFlag } from '../command.ts';
import { changeLines } from '../view/changes.ts';

export const diffCommand: Command = {
  usage: 'diff [deck]',
  summary: 'Say which cards and answers changed since the last build',
  positionals: { deck: DECK_OR_SHAPES },
  flags: { out: valueFlag('as it was given to build', 'out') },
  examples: [['diff my-deck', 'what build --changed would reprint']],
  jsonOnFailure: { changes: [] },
  async run(args, terminal) {
    const { diff } = await import('../../src/commands/diff.ts');
    const { game, folder, changes, problems } = await diff(deckOrDefault(args.deck), args.out);
    const ok = !problems.some(isError);
    const count = changes.filter(({ status }) => status !== 'removed').length;
    const last = count > 0 ? DIFF.toReprint({ count }) : changes.length > 0 ? DIFF.nothingToReprint : DIFF.none;
    // The warning about a taster or worksheets says what to do, even if no single card is to be reprinted.
    const hasSummary = ok && (count > 0 || !problems.some(({ code }) => code === 'stale'));
    const lines = () => [...changeLines(changes, game, terminal), ...(hasSummary ? [terminal.say(last)] : [])];
    return { failed: !ok, problems, json: () => ({ ok, folder, changes }), lines };
  },
};
