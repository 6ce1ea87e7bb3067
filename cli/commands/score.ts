import type { Scored } from '../../src/commands/score.ts';
import { fail } from '../../src/engine/core/problem.ts';
import type { Text } from '../../src/engine/language/language.ts';
import { SCORE_COMMAND } from '../../src/engine/score/words.ts';
import { type Command, switchFlag, valueFlag } from '../command.ts';
import type { Terminal } from '../view/terminal.ts';

export const scoreCommand: Command = {
  usage: 'score <log..>',
  summary: 'Replay a game log, and explain each round',
  positionals: { log: 'the file that the score page saved, or with --final the piles' },
  flags: {
    deck: valueFlag('the deck whose cards the log names', 'this folder, or shapes'),
    final: switchFlag('tally a finished game of perception from NAME=PICTURES+CHOICES'),
  },
  examples: [
    ['score game.json', 'every round, and the standing'],
    ['score --final Katka=5+2 Petra=4+5', 'the points and the winner, from the piles'],
  ],
  async run(args, terminal) {
    const { scoreFile, scoreFinal, scoreReport } = await import('../../src/commands/score.ts');
    const words = args.log as string[];
    if (!args.final && words.length !== 1) fail('usage', SCORE_COMMAND.oneFile());
    const scored = args.final ? await scoreFinal(words) : await scoreFile(words[0] as string, args.deck);
    const { problems } = scored;
    return { problems, json: () => scoreReport(scored, terminal.lang), lines: () => gameLines(scored, terminal) };
  },
};

function gameLines({ scoring, log, state, lines }: Scored, terminal: Terminal): string[] {
  const { say, colours } = terminal;
  const bold = (words: Text): string => colours.bold(say(words));
  const rounds = lines.flatMap((round, index) => {
    const heading = scoring.heading(log, index);
    return heading && round.length > 0 ? [bold(heading), ...round.map((line) => `  ${say(line)}`)] : [];
  });
  return [
    bold(scoring.referee.variants[log.game] ?? log.game),
    '',
    ...(rounds.length > 0 ? [...rounds, ''] : []),
    ...scoring.table(state, terminal),
    '',
    bold(scoring.lastLine(state, lines.at(-1) ?? [])),
  ];
}
