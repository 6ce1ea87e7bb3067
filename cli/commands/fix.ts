import { allOf } from '../../src/engine/language/messages.ts';
import { plain } from '../../src/engine/terminal/style.ts';
import { table } from '../../src/engine/terminal/table.ts';
import type { CardFix } from '../../src/games/shapes/mend/fix.ts';
import { FIX } from '../../src/games/shapes/mend/words.ts';
import type { Names } from '../../src/games/shapes/names.ts';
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
    const { ok, cards, problems, names } = await fix(deckOrDefault(args.deck as string | undefined), {
      write: args.write === true,
    });
    const waiting = !args.write && cards.some(({ recolour }) => recolour.length > 0);
    terminal.outcome(
      problems,
      () => ({ ok, cards: cards.map((card) => fixReport(card, names)) }),
      () => [
        ...cards.flatMap((card) => describe(card, terminal, names)),
        ...(ok ? [lang.say(FIX.allPlayable)] : waiting ? [lang.say(FIX.toWrite)] : []),
      ],
    );
    return ok ? 0 : 1;
  },
};

function fixReport(fix: CardFix, names: Names): object {
  const recolour = fix.recolour.map((each) => ({ ...each, from: names.id(each.from), to: names.id(each.to) }));
  return { ...fix, recolour, amend: names.published(fix.amend) };
}

function describe({ card, recolour, amend, written }: CardFix, terminal: Terminal, names: Names): string[] {
  const { lang, colours } = terminal;
  const heading =
    amend.length > 0
      ? FIX.amend({ card })
      : (written ? FIX.recoloured : FIX.recolour)({ card, count: recolour.length });
  const rows = recolour.map(({ file, sheet, line, column, part, shape, count, from, to }) => [
    `  ${plain([file, sheet, column ? `${column}${line}` : line].filter(Boolean).join(':'))}`,
    plain(part ?? ''),
    `${count} × ${featureCell(shape, terminal, names)}`,
    `${featureCell(from, terminal, names)} → ${featureCell(to, terminal, names)}`,
  ]);
  const ways = amend.map((way, index) => {
    const steps = way.map(({ combination, by }) =>
      (by > 0 ? FIX.add : FIX.remove)({ count: Math.abs(by), shape: names.name(combination) }),
    );
    return `  ${index > 0 ? `${lang.say(FIX.or)} ` : ''}${lang.say(allOf(steps))}`;
  });
  return [colours.bold(plain(lang.say(heading))), ...table(rows), ...ways, ''];
}
