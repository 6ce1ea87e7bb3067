import type { Checked, CheckReport } from '../../src/app/check.ts';
import { sum } from '../../src/core/list.ts';
import { FAMILY_NAMES } from '../../src/i18n/emotions.ts';
import { EMOTIONS_CHECK } from '../../src/i18n/emotions-deck.ts';
import { choiceName, DIFFICULTY_NAMES } from '../../src/i18n/names.ts';
import { CARD_TABLE, CHECK } from '../../src/i18n/terminal.ts';
import { type Command, DECK } from '../command.ts';
import { choiceCell } from '../view/features.ts';
import { table } from '../view/table.ts';
import { plain, type Terminal, tallyOf } from '../view/terminal.ts';

type Balance = NonNullable<CheckReport['balance']>;
const ROLES = ['missing', 'unique', 'dominant'] as const;

export const checkCommand: Command = {
  usage: 'check [deck]',
  summary: "List a deck's problems, and show its balance",
  positionals: { deck: `${DECK}; if left out, the deck in this folder, or else shapes` },
  examples: [
    ['check my-deck', 'every card, problem and the balance'],
    ['check cards/fox.yaml --json', 'one card, for a script'],
  ],
  whenFailed: { cards: [] },
  async run(args, terminal) {
    const [{ check, checkReport }, { deckOrDefault }] = await Promise.all([
      import('../../src/app/check.ts'),
      import('../../src/app/locate.ts'),
    ]);
    const checked = await check(deckOrDefault(args.deck as string | undefined));
    const report = checkReport(checked, terminal.lang);
    terminal.result(
      () => report,
      () => [
        ...(report.emotions ? emotionsTable(report.emotions, terminal) : cardTable(report, terminal)),
        ...(report.balance && report.cards.filter((card) => card.playable).length > 1
          ? balanceTable(report.balance, terminal)
          : []),
        summary(checked, report, terminal),
      ],
    );
    terminal.problems(checked.problems);
    return report.ok ? 0 : 1;
  },
};

function cardTable({ cards }: CheckReport, terminal: Terminal): string[] {
  const { lang, colours } = terminal;
  const heads = (['card', 'category', 'shapes', 'difficulty', ...ROLES] as const).map((head) =>
    colours.bold(CARD_TABLE[head][lang]),
  );
  const rows = cards.map(({ card, category, counts, difficulty, missing, unique, dominant, playable, problems }) => [
    playable ? (problems.length > 0 ? colours.yellow('!') : '') : colours.red('x'),
    plain(card),
    plain(category ?? '?'),
    difficulty ? String(sum(Object.values(counts), (count) => count ?? 0)) : '?',
    difficulty ? DIFFICULTY_NAMES[difficulty][lang] : '?',
    ...[missing, unique, dominant.colour && dominant.shape && (`${dominant.colour}-${dominant.shape}` as const)].map(
      (answer) => choiceCell(answer, terminal),
    ),
  ]);
  return rows.length > 0 ? [...table([['', ...heads], ...rows], [3]), ''] : [];
}

function balanceTable(balance: Balance, terminal: Terminal): string[] {
  const { lang, colours } = terminal;
  const { least, most } = balance.fair;
  const cell = (count: number): string =>
    count < least || count > most ? colours.yellow(`! ${count}`) : String(count);
  const rows = (Object.keys(balance.missing) as (keyof Balance['missing'])[]).map((combination) => [
    choiceCell(combination, terminal),
    ...ROLES.map((role) => cell(balance[role][combination])),
  ]);
  const giveaways = balance.giveaways.map((found) =>
    colours.yellow(
      plain(
        CHECK.giveaway({ ...found, role: CARD_TABLE[found.role], combination: choiceName(found.combination) })[lang],
      ),
    ),
  );
  const levels = Object.entries(balance.difficulty).map(
    ([level, count]) => `${DIFFICULTY_NAMES[level as keyof Balance['difficulty']][lang]} ${count}`,
  );
  return [
    colours.bold(CHECK.balance({ least, most })[lang]),
    ...table([['', ...ROLES.map((role) => CARD_TABLE[role][lang])], ...rows], [1, 2, 3]),
    balance.even ? CHECK.even[lang] : colours.yellow(CHECK.uneven[lang]),
    ...(giveaways.length > 0 ? giveaways : [CHECK.noGiveaway[lang]]),
    `${CARD_TABLE.difficulty[lang]}: ${levels.join(', ')}`,
    '',
  ];
}

function emotionsTable(
  { families, phrases }: NonNullable<CheckReport['emotions']>,
  { lang, colours }: Terminal,
): string[] {
  const heads = [EMOTIONS_CHECK.family, ...[1, 2, 3].map((n) => EMOTIONS_CHECK.strength({ n })), EMOTIONS_CHECK.blends];
  const rows = Object.entries(families).map(([family, { strengths, blends }]) => [
    FAMILY_NAMES[family as keyof typeof families][lang],
    ...[...strengths, blends].map(String),
  ]);
  return [
    ...table([heads.map((head) => colours.bold(head[lang])), ...rows], [1, 2, 3, 4]),
    '',
    ...Object.entries(phrases).map(([language, counts]) => EMOTIONS_CHECK.phrases({ lang: language, ...counts })[lang]),
    '',
  ];
}

function summary({ problems }: Checked, { ok, cards, emotions }: CheckReport, { lang, colours }: Terminal): string {
  const playable = cards.filter((card) => card.playable).length;
  const tally = tallyOf(problems);
  const line = emotions
    ? EMOTIONS_CHECK.summary({ count: emotions.count, tally })
    : CHECK.summary({ cards: cards.length, playable, tally });
  return (ok ? colours.green : colours.red)(line[lang]);
}
