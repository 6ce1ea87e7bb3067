import type { Hex } from '../../../../engine/core/colour.ts';
import { GREEN, RED } from '../../../../engine/scene/style.ts';
import type { PathName } from '../../rules/board.ts';
import type { Family } from '../../rules/cards.ts';

/** The colour of headings. */
export const PLUM = '#7652a8';
/** The background of backs and boxes. */
export const LILAC = '#d6c8ee';
export const STEP_COLOURS = { accent: PLUM, tint: LILAC };

export const PATH_COLOURS: Readonly<Record<PathName, Hex>> = { green: GREEN, red: RED };

export const FAMILY_COLOURS: Readonly<Record<Family, Hex>> = {
  joy: '#ffc928',
  anger: '#e2503c',
  surprise: '#35bcd4',
  sadness: '#3f7fd0',
  fear: '#9672cc',
  contempt: '#a9825c',
  disgust: '#7cb342',
  trust: '#f2799f',
  anticipation: '#f5933a',
};
