import { inEachLang, type Text } from '../core/text.ts';
import { allOf, text } from './message.ts';

export const SHAPE_NAMES = {
  triangle: text('triangle', 'trojúhelník', 'треугольник'),
  circle: text('circle', 'kruh', 'круг'),
  square: text('square', 'čtverec', 'квадрат'),
} as const;

export const COLOUR_NAMES = {
  blue: text('blue', 'modrá', 'синий'),
  pink: text('pink', 'růžová', 'розовый'),
  yellow: text('yellow', 'žlutá', 'жёлтый'),
} as const;

export const FEATURE_NAMES = { ...SHAPE_NAMES, ...COLOUR_NAMES } as const;
export type FeatureId = keyof typeof FEATURE_NAMES;

export const DIFFICULTY_NAMES = {
  easy: text('easy', 'lehká', 'лёгкая'),
  medium: text('medium', 'střední', 'средняя'),
  hard: text('hard', 'těžká', 'трудная'),
} as const;

/** "blue circle", or "circle and square". */
export function choiceName(choice: `${FeatureId}-${FeatureId}`): Text {
  const [a, b] = choice.split('-') as [FeatureId, FeatureId];
  if (!(a in COLOUR_NAMES && b in SHAPE_NAMES)) return allOf([FEATURE_NAMES[a], FEATURE_NAMES[b]]);
  // A Czech colour alone is feminine, and all three shapes are masculine.
  return inEachLang((lang) => `${FEATURE_NAMES[a][lang].replace(/á$/, 'ý')} ${FEATURE_NAMES[b][lang]}`);
}
