import type { Blurbs } from '../../../../ui/studio/covers.ts';
import { TUCK_BOX } from '../../print/box/words.ts';
import { EMOTIONS_RULES } from '../../rules/board.ts';
import { EMOTIONS_STUDIO } from './words.ts';

export const blurbs: Blurbs = {
  emotions: {
    summary: EMOTIONS_STUDIO.summary,
    audience: [EMOTIONS_STUDIO.ages, TUCK_BOX.players(EMOTIONS_RULES.players), TUCK_BOX.time],
  },
  'emotions-junior': {
    summary: EMOTIONS_STUDIO.juniorSummary,
    audience: [TUCK_BOX.players(EMOTIONS_RULES.players), TUCK_BOX.time],
  },
};
