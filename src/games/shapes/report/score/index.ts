import { FORMAT_VERSION } from '../../../../engine/core/generator.ts';
import { fail } from '../../../../engine/core/problem.ts';
import { joined } from '../../../../engine/language/messages.ts';
import { quotable } from '../../../../engine/language/suggest.ts';
import type { ByPlayer } from '../../../../engine/score/log.ts';
import type { Scoring } from '../../../../engine/score/scoring.ts';
import { SCORE, SCORE_COMMAND } from '../../../../engine/score/words.ts';
import { withoutControlCharacters } from '../../../../engine/terminal/style.ts';
import { table } from '../../../../engine/terminal/table.ts';
import type { ShapesDeck } from '../../deck/deck.ts';
import type { Pile } from '../../rules/games.ts';
import type { ShapesLog, ShapesVariant } from '../../rules/log/log.ts';
import { shapesReferee } from '../../rules/log/referee.ts';
import { PILE_NAMES, SHAPES_REPORT } from '../../rules/log/words.ts';
import { pointsOf, type ShapesState } from '../../rules/scoring.ts';
import { scoringDeck } from './scoring-deck.ts';

export interface ShapesStanding {
  readonly game: ShapesVariant;
  readonly players: ByPlayer<Pile & { readonly points: number }>;
  readonly box: number;
  readonly choicesLeft: number;
}

function withPoints({ game, players, piles }: ShapesState): [string, Pile & { points: number }][] {
  return piles.map((pile, seat) => [players[seat] as string, { ...pile, points: pointsOf(game, pile) }]);
}

export const shapesScoring: Scoring<ShapesLog, ShapesState, ShapesDeck> = {
  referee: shapesReferee,
  cardsOf: scoringDeck,

  /** A game of perception, from words such as `Katka=5+2`. */
  finalLog(words) {
    const piles = words.map((typed) => {
      const [, name, pictures, choices = '0'] =
        /^\s*(.*\S)\s*=\s*(\d{1,6})\s*(?:\+\s*(\d{1,6})\s*)?$/su.exec(typed) ?? [];
      return name
        ? ([name, { pictures: Number(pictures), choices: Number(choices) }] as const)
        : fail('usage', SHAPES_REPORT.pile({ typed: quotable(typed) }));
    });
    return {
      version: FORMAT_VERSION,
      game: 'perception',
      players: piles.map(([name]) => name),
      final: Object.fromEntries(piles),
    };
  },

  standing: (state): Omit<ShapesStanding, 'game'> => ({
    players: Object.fromEntries(withPoints(state)),
    box: state.box,
    choicesLeft: state.choicesLeft,
  }),

  table(state, { lang, colours }) {
    const columns =
      state.game === 'perception' ? (['pictures', 'choices', 'points'] as const) : (['pictures'] as const);
    const heads = [SCORE_COMMAND.player, ...columns.map((column) => PILE_NAMES[column])];
    const rows = withPoints(state).map(([player, pile]) => [
      withoutControlCharacters(player),
      ...columns.map((column) => String(pile[column])),
    ]);
    return table([heads.map((head) => colours.bold(lang.say(head))), ...rows], [1, 2, 3]);
  },

  heading: ({ rounds }, n) => (n > 0 ? joined(': ', [SCORE.round({ n }), rounds[n - 1]?.card]) : undefined),
  lastLine: ({ finished, box }, lastRound) => (finished && lastRound.at(-1)) || SHAPES_REPORT.goesOn({ count: box }),
  forPage: async (deck, art, options) => (await import('./page-deck.ts')).packShapes(deck, art, options),
};
