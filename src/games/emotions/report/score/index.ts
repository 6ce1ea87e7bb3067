import { joined } from '../../../../engine/language/messages.ts';
import { winnersLine } from '../../../../engine/score/explain.ts';
import type { ByPlayer } from '../../../../engine/score/log.ts';
import type { Scoring } from '../../../../engine/score/scoring.ts';
import { SCORE, SCORE_COMMAND } from '../../../../engine/score/words.ts';
import { withoutControlCharacters } from '../../../../engine/terminal/style.ts';
import { table } from '../../../../engine/terminal/table.ts';
import type { EmotionsDeck } from '../../deck/deck.ts';
import type { PathName } from '../../rules/board.ts';
import { letterName } from '../../rules/letters.ts';
import { placeName } from '../../rules/log/explain.ts';
import type { EmotionsLog, Letter } from '../../rules/log/log.ts';
import { emotionsReferee } from '../../rules/log/referee.ts';
import { EMOTIONS_EVENTS, EMOTIONS_REPORT, EMOTIONS_SCORE } from '../../rules/log/words.ts';
import { type EmotionsState, routeOf } from '../../rules/scoring.ts';
import { PATH_NAMES } from '../../rules/words.ts';

export interface EmotionsStanding {
  readonly game: 'emotions';
  readonly players: ByPlayer<{ readonly position: number | null; readonly marker: boolean }>;
  readonly lead: string | null;
  readonly paths: ByPlayer<PathName>;
  readonly letters: ByPlayer<Letter>;
}

export const emotionsScoring: Scoring<EmotionsLog, EmotionsState, EmotionsDeck> = {
  referee: emotionsReferee,

  standing: ({ figures, marker, lead }): Omit<EmotionsStanding, 'game'> => ({
    players: Object.fromEntries(
      figures.map(({ player, position }) => [player, { position, marker: marker?.player === player }]),
    ),
    lead,
    paths: Object.fromEntries(figures.map(({ player, path }) => [player, path])),
    letters: Object.fromEntries(figures.flatMap(({ player, letter }) => (letter ? [[player, letter]] : []))),
  }),

  table(state, { lang, colours }) {
    const rows = state.figures.map(({ player, position, path, letter }) => [
      withoutControlCharacters(player),
      lang.say(position === null ? EMOTIONS_SCORE.off : placeName(position, routeOf(state, path))),
      // In the long game, the name of the position already includes the path.
      routeOf(state, path) ? '' : lang.say(PATH_NAMES[path]),
      lang.say(joined(', ', [state.marker?.player === player && EMOTIONS_EVENTS.marked, letter && letterName(letter)])),
    ]);
    return table([
      [SCORE_COMMAND.player, EMOTIONS_REPORT.position].map((head) => colours.bold(lang.say(head))),
      ...rows,
    ]);
  },

  heading: (_, n) => (n > 0 ? SCORE.round({ n }) : EMOTIONS_SCORE.opening),
  lastLine: ({ lead, winners }) => (lead === null ? winnersLine(winners) : EMOTIONS_REPORT.next({ player: lead })),
  forPage: async (deck, art, options) => (await import('./page-deck.ts')).packEmotions(deck, art, options),
};
