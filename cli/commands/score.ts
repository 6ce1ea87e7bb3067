import type { Scored, ScoreReport } from '../../src/commands/score.ts';
import { fail } from '../../src/engine/core/problem.ts';
import type { Text } from '../../src/engine/language/language.ts';
import { EMOTIONS_EVENTS, GAME_NAMES, LOG, SCORE, SHAPES_EVENTS } from '../../src/engine/score/words.ts';
import { plain } from '../../src/engine/terminal/style.ts';
import { table } from '../../src/engine/terminal/table.ts';
import { letterName } from '../../src/games/emotions/letters.ts';
import { EMOTIONS_TERMS, PATH_NAMES } from '../../src/games/emotions/words.ts';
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
    if (!args.final && words.length !== 1) fail('usage', LOG.oneFile());
    const scored = args.final
      ? scoreFinal(words)
      : await scoreFile(words[0] as string, args.deck as string | undefined);
    const report = scoreReport(scored, terminal.lang);
    terminal.problems(scored.problems);
    terminal.result(
      () => report,
      () => [
        ...story(scored, terminal),
        ...standing(report, scored, terminal),
        '',
        terminal.colours.bold(plain(terminal.lang.say(lastLine(scored)))),
      ],
    );
    return 0;
  },
};

function story({ log, lines }: Scored, { lang, colours }: Terminal): string[] {
  const rounds = lines.flatMap((round, index) => {
    const played = log.rounds[index - 1];
    if (round.length === 0 || (!played && log.game !== 'emotions')) return [];
    const title = lang.say(played ? SCORE.round({ n: index }) : SCORE.opening);
    const card = played && 'card' in played && played.card ? `: ${plain(played.card)}` : '';
    return [colours.bold(title + card), ...round.map((line) => `  ${plain(lang.say(line))}`)];
  });
  return [colours.bold(lang.say(GAME_NAMES[log.game])), '', ...rounds, ...(rounds.length > 0 ? [''] : [])];
}

function standing(report: ScoreReport, { log, state }: Scored, { lang, colours }: Terminal): string[] {
  const heads = (...words: readonly Text[]): string[] => words.map((word) => colours.bold(lang.say(word)));
  if (state.game === 'emotions') {
    const rows = state.figures.map(({ player, position, path, letter }) => [
      plain(player),
      position === null ? lang.say(SCORE.off) : position === 0 ? lang.say(EMOTIONS_TERMS.start) : String(position),
      lang.say(PATH_NAMES[path]),
      [state.marker?.player === player && lang.say(EMOTIONS_EVENTS.marked), letter && lang.say(letterName(letter))]
        .filter(Boolean)
        .join(', '),
    ]);
    return table([heads(SCORE.player, SCORE.position), ...rows]);
  }
  const columns = state.game === 'perception' ? (['pictures', 'choices', 'points'] as const) : (['pictures'] as const);
  const piles = new Map('box' in report ? Object.entries(report.players) : []);
  const rows = log.players.map((player) => [
    plain(player),
    ...columns.map((column) => String(piles.get(player)?.[column])),
  ]);
  return table([heads(SCORE.player, ...columns.map((column) => SCORE[column])), ...rows], [1, 2, 3]);
}

/** The end of a game is the last thing that its last round says. */
function lastLine({ state, lines }: Scored): Text {
  if (state.game === 'emotions')
    return state.lead === null
      ? SHAPES_EVENTS.wins({ player: state.winners.join() })
      : SCORE.next({ player: state.lead });
  return (state.finished && lines.at(-1)?.at(-1)) || SCORE.goesOn({ count: state.box });
}
