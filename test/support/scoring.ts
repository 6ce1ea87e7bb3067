import { builtInDeck } from '../../src/engine/deck/folder.ts';
import { ENGLISH } from '../../src/engine/language/language.ts';
import { sentence } from '../../src/engine/language/messages.ts';
import { play } from '../../src/engine/score/play.ts';
import { openLog } from '../../src/engine/score/read-log.ts';
import { emotionsScoring } from '../../src/games/emotions/report/score/index.ts';
import { shapes } from '../../src/games/shapes/index.ts';
import { shapesScoring } from '../../src/games/shapes/report/score/index.ts';
import { scoringDeck } from '../../src/games/shapes/report/score/scoring-deck.ts';
import { loadDeck } from '../../src/node/load.ts';

export const DECK = scoringDeck(await loadDeck(builtInDeck(shapes)));
export const SCORINGS = [shapesScoring, emotionsScoring];

/** A log's standing, its words and its problems, in English. */
export function replayed(log) {
  const { owner, read } = openLog({ version: 1, ...log }, SCORINGS);
  const { turns, lines, problems } = play(owner.referee, read(DECK), DECK);
  const state = turns.at(-1)?.state;
  return {
    ...(state && { finished: state.finished, winners: state.winners, ...owner.standing(state) }),
    state,
    said: lines.at(-1)?.map((line) => ENGLISH.say(line)),
    problems: problems.map((problem) => `${problem.severity}: ${sentence(problem, ENGLISH)}`),
  };
}
