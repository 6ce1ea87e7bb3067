import { choiceName, FEATURE_NAMES, type FeatureId } from '../../src/i18n/names.ts';
import type { Colours, Terminal } from './terminal.ts';

type Choice = `${FeatureId}-${FeatureId}`;

const SIGNS: Readonly<Partial<Record<FeatureId, string>>> = { triangle: '▲', circle: '●', square: '■' };

function tint(feature: FeatureId, { blueBright, magentaBright, yellow }: Colours): (words: string) => string {
  return feature === 'blue' ? blueBright : feature === 'pink' ? magentaBright : feature === 'yellow' ? yellow : String;
}

/** A shape's or a colour's name. In colour, a shape has its sign too. */
export function featureCell(feature: FeatureId, { lang, colours }: Terminal): string {
  const sign = colours.isColorSupported && SIGNS[feature];
  return tint(feature, colours)(`${sign ? `${sign} ` : ''}${FEATURE_NAMES[feature][lang]}`);
}

/** In English a choice is spelt as its id. "?" stands for no single answer. */
export function choiceCell(choice: Choice | null, { lang, colours }: Terminal): string {
  if (!choice) return '?';
  const name = lang === 'en' ? choice : choiceName(choice)[lang];
  if (!colours.isColorSupported) return name;
  const [a, b] = choice.split('-') as [FeatureId, FeatureId];
  const isCombination = !SIGNS[a] && SIGNS[b];
  const signs = isCombination
    ? `${tint(a, colours)(SIGNS[b] ?? '')} `
    : [a, b].map((feature) => tint(feature, colours)(SIGNS[feature] ?? '▒')).join('');
  return `${signs} ${name}`;
}
