import type { CardFix } from '../../src/app/fix.ts';
import { FIX } from '../../src/i18n/mending.ts';
import { allOf } from '../../src/i18n/message.ts';
import { choiceName } from '../../src/i18n/names.ts';
import { type Command, DECK, switchFlag } from '../command.ts';
import { featureCell } from '../view/features.ts';
import { table } from '../view/table.ts';
import { plain, type Terminal } from '../view/terminal.ts';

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
      import('../../src/app/fix.ts'),
      import('../../src/app/locate.ts'),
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
        ...(ok ? [FIX.allPlayable[lang]] : waiting ? [FIX.toWrite[lang]] : []),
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
    return `  ${index > 0 ? `${FIX.or[lang]} ` : ''}${allOf(steps)[lang]}`;
  });
  return [colours.bold(plain(heading[lang])), ...table(rows), ...ways, ''];
}
