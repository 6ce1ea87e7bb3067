import { sum } from '../../src/engine/core/list.ts';
import { table } from '../../src/engine/terminal/table.ts';
import type { CardFacts } from '../../src/games/shapes/report/card-report.ts';
import { choiceCell, featureCell } from '../../src/games/shapes/report/terminal-cells.ts';
import { CARD_TABLE } from '../../src/games/shapes/report/words.ts';
import { COLOURS, type Colour, SHAPES, type ShapeKind } from '../../src/games/shapes/rules/features.ts';
import type { Names } from '../../src/games/shapes/rules/names.ts';
import { DIFFICULTY_NAMES } from '../../src/games/shapes/rules/words.ts';
import { type Command, DECK, valueFlag } from '../command.ts';
import { paragraphs, type Terminal } from '../view/terminal.ts';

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
    const { findCard, parseChoices } = await import('../../src/commands/points.ts');
    const { cardFacts, cardReport } = await import('../../src/games/shapes/report/card-report.ts');
    const { card, settings } = await findCard(args.card as string, args.deck);
    const { names } = settings;
    const asked = parseChoices(args.choices as string[], names);
    const facts = cardFacts(card, terminal.lang, asked);
    const lines = (): string[] => {
      if (!card.answers) return [];
      const scores = scoreRows(facts, terminal, names);
      if (asked.length > 0) return table(scores, [1]);
      const { say, colours } = terminal;
      const about = [facts.card, card.category?.name, facts.difficulty && DIFFICULTY_NAMES[facts.difficulty]];
      const heading = [CARD_TABLE.choice, CARD_TABLE.points].map(say).map(colours.bold);
      return paragraphs([
        [
          `${colours.bold(say(facts.name))}  ${colours.dim(about.flatMap((each) => (each ? say(each) : [])).join(' · '))}`,
        ],
        back(facts, terminal, names),
        table([heading, ...scores], [1]),
      ]);
    };
    const { problems } = card;
    return { failed: !facts.playable, problems, problemsLast: true, json: () => cardReport(facts, names), lines };
  },
};

function back({ counts, points, missing, unique, dominant }: CardFacts, terminal: Terminal, names: Names): string[] {
  const { say, colours } = terminal;
  const count = (colour: Colour, shape: ShapeKind): number => counts[`${colour}-${shape}`] ?? 0;
  const worth = (value: number | null): string => colours.bold(String(value ?? '?'));
  const [total, score] = [colours.dim(say(CARD_TABLE.total)), colours.bold(say(CARD_TABLE.points))];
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
    [say(CARD_TABLE.missing), choiceCell(missing, terminal, names)],
    [say(CARD_TABLE.unique), choiceCell(unique, terminal, names)],
    [
      say(CARD_TABLE.dominant),
      choiceCell(dominant.colour && dominant.shape && `${dominant.colour}-${dominant.shape}`, terminal, names),
    ],
  ];
  return [...table(grid, [1, 2, 3, 4, 5]), '', ...table(answers)];
}

function scoreRows({ choices }: CardFacts, terminal: Terminal, names: Names): string[][] {
  return Object.entries(choices).map(([choice, points]) => [
    choiceCell(choice as keyof typeof choices, terminal, names),
    String(points ?? '?'),
  ]);
}
