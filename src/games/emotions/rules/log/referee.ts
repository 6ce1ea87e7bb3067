import type { Referee } from '../../../../engine/score/scoring.ts';
import { type EmotionsEvent, type EmotionsState, emotionsRules } from '../scoring.ts';
import { explainEmotions } from './explain.ts';
import type { EmotionsLog } from './log.ts';
import { readEmotionsLog } from './read-log.ts';
import { EMOTIONS_SCORE } from './words.ts';

export const emotionsReferee: Referee<EmotionsLog, EmotionsState, EmotionsEvent> = {
  ...emotionsRules,
  variants: { emotions: EMOTIONS_SCORE.name },
  read: readEmotionsLog,
  startKey: ({ start }) => (start ? 'start' : 'opening'),
  explain: explainEmotions,
  doubtOf: (event) =>
    event.type === 'slip' && !event.underLetter ? EMOTIONS_SCORE.doubtfulSlip({ player: event.player }) : undefined,
};
