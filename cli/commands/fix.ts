import { allOf } from '../../src/engine/language/messages.ts';
import { plain } from '../../src/engine/terminal/style.ts';
import { table } from '../../src/engine/terminal/table.ts';
import type { CardFix } from '../../src/games/shapes/mend/fix.ts';
import { FIX } from '../../src/games/shapes/mend/words.ts';
import { choiceName } from '../../src/games/shapes/names.ts';
import { featureCell } from '../../src/games/shapes/terminal-cells.ts';
import { type Command, DECK, switchFlag } from '../command.ts';
import type { Terminal } from '../view/terminal.ts';

export const fixCommand: Command = {
  usage: 'fix [deck]',
  summary: 'Show the fewest changes that make each card playable',
  positionals: { deck: `${DECK}; if left out, the deck in this folder` },
  flags: { write: switchFlag('change those colours in the files, and nothing else') },
  examples: [
    ['fix my-deck', 'see what would change'],
    ['fix cards/fox.yaml --write', 'recolour one card'],
  ],
  whenFailed: { cards: [] },
  async run(args, terminal) {
    const [{ fix }, { deckOrDefault }] = await Promise.all([
      import('../../src/commands/fix.ts'),
      import('../../src/node/locate.ts'),
    ]);
    const { lang } = terminal;
    const { ok, cards, problems } = await fix(deckOrDefault(args.deck as string | undefined), {
      write: args.write === true,
    });
    const waiting = !args.write && cards.some(({ recolour }) => recolour.length > 0);
    terminal.outcome(
      problems,
      () => ({ ok, cards }),
      () => [
        ...cards.flatMap((card) => describe(card, terminal)),
        ...(ok ? [lang.say(FIX.allPlayable)] : waiting ? [lang.say(FIX.toWrite)] : []),
      ],
    );
    return ok ? 0 : 1;
  },
};

function describe({ card, recolour, amend, written }: CardFix, terminal: Terminal): string[] {
  const { lang, colours } = terminal;
  const heading =
    amend.length > 0
      ? FIX.amend({ card })
      : (written ? FIX.recoloured : FIX.recolour)({ card, count: recolour.length });
  const rows = recolour.map(({ file, sheet, line, column, part, shape, count, from, to }) => [
    `  ${plain([file, sheet, column ? `${column}${line}` : line].filter(Boolean).join(':'))}`,
    plain(part ?? ''),
    `${count} × ${featureCell(shape, terminal)}`,
    `${featureCell(from, terminal)} → ${featureCell(to, terminal)}`,
  ]);
  const ways = amend.map((way, index) => {
    const steps = way.map(({ combination, by }) =>
      (by > 0 ? FIX.add : FIX.remove)({ count: Math.abs(by), shape: choiceName(combination) }),
    );
    return `  ${index > 0 ? `${lang.say(FIX.or)} ` : ''}${lang.say(allOf(steps))}`;
  });
  return [colours.bold(plain(lang.say(heading))), ...table(rows), ...ways, ''];
}
