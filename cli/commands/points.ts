import { sum } from '../../src/engine/core/list.ts';
import { plain } from '../../src/engine/terminal/style.ts';
import { table } from '../../src/engine/terminal/table.ts';
import type { CardFacts } from '../../src/games/shapes/card-report.ts';
import type { Names } from '../../src/games/shapes/names.ts';
import { CARD_TABLE } from '../../src/games/shapes/report-words.ts';
import { COLOURS, type Colour, SHAPES, type ShapeKind } from '../../src/games/shapes/rules/features.ts';
import { choiceCell, featureCell } from '../../src/games/shapes/terminal-cells.ts';
import { DIFFICULTY_NAMES } from '../../src/games/shapes/words.ts';
import { type Command, DECK, valueFlag } from '../command.ts';
import type { Terminal } from '../view/terminal.ts';

export const pointsCommand: Command = {
  usage: 'points <card> [choices..]',
  summary: "Show a card's back, and what each choice scores",
  positionals: { card: 'an id, a name or a card file', choices: 'only these, such as blue-circle or square+circle' },
  flags: { deck: valueFlag(DECK, 'this folder, or shapes') },
  examples: [
    ['points cat', 'the back, and all 15 choices'],
    ['points cat blue-circle "circle and square"', 'just these choices'],
    ['points cards/fox.yaml --json', 'a card file, for a script'],
  ],
  async run(args, terminal) {
    const [{ findCard, parseChoices }, { cardFacts, cardReport }] = await Promise.all([
      import('../../src/commands/points.ts'),
      import('../../src/games/shapes/card-report.ts'),
    ]);
    const { card, settings } = await findCard(args.card as string, args.deck as string | undefined);
    const { names } = settings;
    const asked = parseChoices(args.choices as string[], names);
    const report = cardFacts(card, terminal.lang, asked);
    const facts = [card.category?.name, report.difficulty && DIFFICULTY_NAMES[report.difficulty]].flatMap((fact) =>
      fact ? terminal.lang.say(fact) : [],
    );
    const title = `${terminal.colours.bold(plain(report.name))}  ${terminal.colours.dim(plain([report.card, ...facts].join(' · ')))}`;
    terminal.result(
      () => cardReport(report, names),
      () =>
        !card.answers
          ? []
          : asked.length > 0
            ? choices(report, terminal, names)
            : [title, '', ...back(report, terminal, names), '', ...choices(report, terminal, names, true)],
    );
    terminal.problems(card.problems);
    return report.playable ? 0 : 1;
  },
};

function back({ counts, points, missing, unique, dominant }: CardFacts, terminal: Terminal, names: Names): string[] {
  const { lang, colours } = terminal;
  const count = (colour: Colour, shape: ShapeKind): number => counts[`${colour}-${shape}`] ?? 0;
  const worth = (value: number | null): string => colours.bold(String(value ?? '?'));
  const [total, score] = [colours.dim(lang.say(CARD_TABLE.total)), colours.bold(lang.say(CARD_TABLE.points))];
  const grid = [
    ['', ...SHAPES.map((shape) => featureCell(shape, terminal, names)), total, score],
    ...COLOURS.map((colour) => [
      featureCell(colour, terminal, names),
      ...SHAPES.map((shape) => String(count(colour, shape))),
      colours.dim(sum(SHAPES, (shape) => count(colour, shape))),
      worth(points[colour]),
    ]),
    [total, ...SHAPES.map((shape) => colours.dim(sum(COLOURS, (colour) => count(colour, shape))))],
    [score, ...SHAPES.map((shape) => worth(points[shape]))],
  ];
  const answers = [
    [lang.say(CARD_TABLE.missing), choiceCell(missing, terminal, names)],
    [lang.say(CARD_TABLE.unique), choiceCell(unique, terminal, names)],
    [
      lang.say(CARD_TABLE.dominant),
      choiceCell(dominant.colour && dominant.shape && `${dominant.colour}-${dominant.shape}`, terminal, names),
    ],
  ];
  return [...table(grid, [1, 2, 3, 4, 5]), '', ...table(answers)];
}

function choices(report: CardFacts, terminal: Terminal, names: Names, headed = false): string[] {
  const { lang, colours } = terminal;
  const rows = Object.entries(report.choices).map(([choice, points]) => [
    choiceCell(choice as keyof CardFacts['choices'], terminal, names),
    String(points ?? '?'),
  ]);
  return table(
    [...(headed ? [[lang.say(CARD_TABLE.choice), lang.say(CARD_TABLE.points)].map(colours.bold)] : []), ...rows],
    [1],
  );
}
