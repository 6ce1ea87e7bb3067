import { quotable } from '../../../../engine/language/suggest.ts';
import type { Referee } from '../../../../engine/score/scoring.ts';
import { type ShapesEvent, type ShapesState, shapesRules } from '../scoring.ts';
import { explainShapes } from './explain.ts';
import type { ScoringDeck, ShapesLog } from './log.ts';
import { readShapesLog } from './read-log.ts';
import { DOUBTS, GAME_NAMES } from './words.ts';

export const shapesReferee: Referee<ShapesLog, ShapesState, ShapesEvent, ScoringDeck> = {
  ...shapesRules,
  variants: GAME_NAMES,
  read: readShapesLog,
  startKey: () => 'final',
  explain: explainShapes,
  doubtOf(event) {
    if (event.type === 'card-again') return DOUBTS['card-again']({ card: quotable(event.card) });
    return event.type === 'too-many-kept' ? DOUBTS['too-many-kept'](event) : undefined;
  },
};
