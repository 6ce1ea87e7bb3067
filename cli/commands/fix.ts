import { type Command, DECK, switchFlag } from '../command.ts';

export const fixCommand: Command = {
  usage: 'fix [deck]',
  summary: 'Show up to three ways to make each card playable',
  positionals: { deck: `${DECK}; if left out, the deck in this folder` },
  flags: { write: switchFlag('make the first mend in the file, if it only changes colours') },
  examples: [
    ['fix my-deck', 'see what would change'],
    ['fix cards/fox.yaml --write', 'recolour one card'],
  ],
  whenFailed: { cards: [] },
  async run(args, terminal) {
    const [{ fix }, { fixLines, fixReport }, { deckOrDefault }] = await Promise.all([
      import('../../src/commands/fix.ts'),
      import('../../src/games/shapes/mend/fix-report.ts'),
      import('../../src/node/locate.ts'),
    ]);
    const write = args.write === true;
    const fixed = await fix(deckOrDefault(args.deck as string | undefined), { write });
    const { ok, cards, problems, names } = fixed;
    terminal.outcome(
      problems,
      () => ({ ok, cards: cards.map((card) => fixReport(card, names)) }),
      () => fixLines(fixed, terminal, write),
    );
    return ok ? 0 : 1;
  },
};
