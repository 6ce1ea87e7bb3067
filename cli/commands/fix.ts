import { fail } from '../../src/engine/core/problem.ts';
import { SCENERY } from '../../src/games/shapes/edit/scenery/words.ts';
import { deckOrDefault } from '../../src/node/locate.ts';
import { type Arguments, type Command, DECK_OR_SHAPES, FORCE, switchFlag, valueFlag } from '../command.ts';
import type { CommandOutput, Terminal } from '../view/terminal.ts';

export const fixCommand: Command = {
  usage: 'fix [deck]',
  summary: 'Show up to three ways to make each card playable',
  positionals: { deck: DECK_OR_SHAPES },
  flags: {
    write: switchFlag('make the first mend in the file, if it only changes colours; with --scenery, add the scene'),
    scenery: switchFlag('leave each drawing as it is, and put a scene round it that makes the card playable'),
    scene: valueFlag('with --scenery, the number of the scene to add, or of the first to list', '1'),
    out: valueFlag('with --scenery, a PDF file in which to show the scenes'),
    force: FORCE,
  },
  examples: [
    ['fix my-deck', 'see what would change'],
    ['fix cards/fox.yaml --write', 'recolour one card'],
    ['fix my-deck --scenery --out scenes.pdf', 'look at three scenes for each unplayable card'],
    ['fix cards/fox.yaml --scenery --scene 2 --write', 'give one card its second scene'],
  ],
  jsonOnFailure: { cards: [] },
  async run(args, terminal) {
    if (args.scenery) return runScenery(args, terminal);
    const stray = ['scene', 'out', 'force'].find((flag) => args[flag] !== undefined);
    if (stray) fail('usage', SCENERY.needsFlag({ flag: `--${stray}` }));
    const { fix } = await import('../../src/commands/fix.ts');
    const { fixLines, fixReport } = await import('../../src/games/shapes/report/fix-report.ts');
    const write = args.write === true;
    const fixed = await fix(deckOrDefault(args.deck), { write });
    const { ok, cards, problems, names } = fixed;
    const json = () => ({ ok, cards: cards.map((card) => fixReport(card, names)) });
    return { failed: !ok, problems, json, lines: () => fixLines(fixed, terminal, write) };
  },
};

async function runScenery(args: Arguments, terminal: Terminal): Promise<CommandOutput> {
  const { scenery, sceneNumber, writeScenerySheet } = await import('../../src/commands/scenery.ts');
  const { sceneryLines, sceneryReport } = await import('../../src/games/shapes/report/scenery-report.ts');
  const { lang, progress } = terminal;
  const options = { write: args.write === true, scene: sceneNumber(args.scene, '--scene'), lang, progress };
  const found = await scenery(deckOrDefault(args.deck), options);
  const sheet =
    args.out !== undefined && found.cards.length > 0
      ? await writeScenerySheet(found, args.out, { lang, force: args.force === true })
      : undefined;
  return {
    failed: !found.ok,
    problems: found.problems,
    json: () => ({ ...sceneryReport(found, lang), sheet }),
    lines: () => sceneryLines(found, terminal, sheet),
  };
}
