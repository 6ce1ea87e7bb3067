import { deckOrDefault } from '../../src/node/locate.ts';
import { type Command, DECK_OR_SHAPES, switchFlag } from '../command.ts';

export const fixCommand: Command = {
  usage: 'fix [deck]',
  summary: 'Show up to three ways to make each card playable',
  positionals: { deck: DECK_OR_SHAPES },
  flags: { write: switchFlag('make the first mend in the file, if it only changes colours') },
  examples: [
    ['fix my-deck', 'see what would change'],
    ['fix cards/fox.yaml --write', 'recolour one card'],
  ],
  jsonOnFailure: { cards: [] },
  async run(args, terminal) {
    const { fix } = await import('../../src/commands/fix.ts');
    const { fixLines, fixReport } = await import('../../src/games/shapes/report/fix-report.ts');
    const write = args.write === true;
    const fixed = await fix(deckOrDefault(args.deck), { write });
    const { ok, cards, problems, names } = fixed;
    const json = () => ({ ok, cards: cards.map((card) => fixReport(card, names)) });
    return { failed: !ok, problems, json, lines: () => fixLines(fixed, terminal, write) };
  },
};
