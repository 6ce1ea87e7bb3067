import type { Colours, Style } from '../../engine/terminal/style.ts';
import { choiceWord, FEATURE_NAMES } from './names.ts';
import type { Choice, Feature } from './rules/features.ts';

const SIGNS: Readonly<Partial<Record<Feature, string>>> = { triangle: '▲', circle: '●', square: '■' };

function tint(feature: Feature, { blueBright, magentaBright, yellow }: Colours): (words: string) => string {
  return feature === 'blue' ? blueBright : feature === 'pink' ? magentaBright : feature === 'yellow' ? yellow : String;
}

/** A shape's or a colour's name. In colour, a shape has its sign too. */
export function featureCell(feature: Feature, { lang, colours }: Style): string {
  const sign = colours.isColorSupported && SIGNS[feature];
  return tint(feature, colours)(`${sign ? `${sign} ` : ''}${lang.say(FEATURE_NAMES[feature])}`);
}

/**  "?" stands for no single answer. */
export function choiceCell(choice: Choice | null, { lang, colours }: Style): string {
  if (!choice) return '?';
  const name = choiceWord(choice, lang);
  if (!colours.isColorSupported) return name;
  const [a, b] = choice.split('-') as [Feature, Feature];
  const isCombination = !SIGNS[a] && SIGNS[b];
  const signs = isCombination
    ? `${tint(a, colours)(SIGNS[b] ?? '')} `
    : [a, b].map((feature) => tint(feature, colours)(SIGNS[feature] ?? '▒')).join('');
  return `${signs} ${name}`;
}
