import { LANGUAGE_FILE } from '../../src/engine/language/file-words.ts';
import { deckOrDefault } from '../../src/node/locate.ts';
import { type Command, DECK_OR_SHAPES, switchFlag } from '../command.ts';
import { problemCounts } from '../view/terminal.ts';

export const checkCommand: Command = {
  usage: 'check [deck]',
  summary: "List a deck's problems, and show its balance",
  positionals: { deck: DECK_OR_SHAPES },
  flags: {
    fair: switchFlag('also warn of picture cards that are hard to judge at a glance'),
    strict: switchFlag('exit with 1 on a warning too'),
  },
  examples: [
    ['check my-deck', 'every card, problem and the balance'],
    ['check my-deck --fair --strict', 'fail unless every card is fair'],
    ['check cards/fox.yaml --json', 'one card, for a script'],
  ],
  jsonOnFailure: { cards: [] },
  async run(args, terminal) {
    const { check, checkReport } = await import('../../src/commands/check.ts');
    const checked = await check(deckOrDefault(args.deck), { fair: args.fair === true, strict: args.strict === true });
    const { lang, say, colours } = terminal;
    const { ok, problems } = checked;
    return {
      failed: !ok,
      problems,
      problemsLast: true,
      json: () => checkReport(checked, lang),
      lines: () => [
        ...checked.lines(terminal),
        ...checked.languages.map(({ file, texts, english }) =>
          say(LANGUAGE_FILE.left({ file, count: english, total: texts })),
        ),
        (ok ? colours.green : colours.red)(say(checked.summary(problemCounts(problems)))),
      ],
    };
  },
};
