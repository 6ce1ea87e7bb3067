import type { Blurbs } from '../../../../ui/studio/covers.ts';
import { DISPENSER } from '../../print/box/words.ts';
import { SHAPES_DECK } from './words.ts';

export const blurbs: Blurbs = {
  shapes: { summary: SHAPES_DECK.summary, audience: [DISPENSER.ages, DISPENSER.players] },
  'shapes-junior': { summary: SHAPES_DECK.juniorSummary, audience: [DISPENSER.ages, DISPENSER.players] },
};
