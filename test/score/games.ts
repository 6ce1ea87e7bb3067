import { builtInDeck } from '../../src/engine/deck/folder.ts';
import { sentence } from '../../src/engine/language/messages.ts';
import { play, standingOf } from '../../src/engine/score/game.ts';
import { readLog } from '../../src/engine/score/read-log.ts';
import { scoringDeck } from '../../src/games/shapes/score/scoring-deck.ts';
import { loadDeck } from '../../src/node/load.ts';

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
