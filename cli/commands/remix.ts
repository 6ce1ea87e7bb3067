import { fail } from '../../src/engine/core/problem.ts';
import { READING, WANTED } from '../../src/engine/formats/words.ts';
import { quotable } from '../../src/engine/language/suggest.ts';
import { REMIX } from '../../src/games/shapes/edit/fix/words.ts';
import { locateDeck } from '../../src/node/locate.ts';
import { type Command, DECK, valueFlag } from '../command.ts';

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
    const { remix } = await import('../../src/commands/remix.ts');
    const typed = args.seed as string;
    if (!/^-?\d{1,15}$/.test(typed))
      fail('usage', READING.wrongValue({ key: '--seed', value: quotable(typed), wanted: WANTED.whole }));
    const source = locateDeck(args.deck as string);
    const { problems, ...made } = await remix(source, Number(typed), args.out as string, terminal.progress);
    const done = REMIX.done({ count: made.cards, path: made.folder });
    return { problems, json: () => ({ ok: true, ...made }), lines: () => [terminal.say(done)] };
  },
};
