import { loadDeck } from '../../src/app/load.ts';
import { builtInDeck } from '../../src/app/locate.ts';
import { scoringDeck } from '../../src/app/score.ts';
import { sentence } from '../../src/i18n/message.ts';
import { play, standingOf } from '../../src/score/game.ts';
import { readLog } from '../../src/score/read-log.ts';

export const DECK = scoringDeck(await loadDeck(builtInDeck('shapes')));

/** A log's standing, its words and its problems, in English. */
export function replayed(log) {
  const { turns, lines, problems } = play(readLog({ version: 1, ...log }, DECK), DECK.categories);
  const state = turns.at(-1)?.state;
  return {
    ...(state && standingOf(state)),
    state,
    said: lines.at(-1)?.map(({ en }) => en),
    problems: problems.map((problem) => `${problem.severity}: ${sentence(problem, 'en')}`),
  };
}
