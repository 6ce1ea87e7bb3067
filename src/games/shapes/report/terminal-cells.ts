import { type Style, withoutControlCharacters } from '../../../engine/terminal/style.ts';
import { type Choice, type Feature, featuresOf, isColour, isCombination } from '../rules/features.ts';
import type { Names } from '../rules/names.ts';

const SIGNS: Readonly<Partial<Record<Feature, string>>> = { triangle: '▲', circle: '●', square: '■' };

/** Tints the words if the feature is a colour that terminals have, and otherwise leaves them plain. */
function tinted(words: string, feature: Feature, { colours }: Style, names: Names): string {
  const { red, green, yellow, blueBright: blue, magentaBright: pink, magenta: purple, gray: grey } = colours;
  const tints: Record<string, (words: string) => string> = { red, green, yellow, blue, pink, purple, grey };
  return (isColour(feature) && tints[names.colours[feature].everyday ?? '']?.(words)) || words;
}

/** A shape's or a colour's name. On a terminal with colours, a shape's symbol comes before it. */
export function featureCell(feature: Feature, style: Style, names: Names): string {
  const sign = style.colours.isColorSupported && SIGNS[feature];
  return tinted(
    `${sign ? `${sign} ` : ''}${withoutControlCharacters(style.lang.say(names.name(feature)))}`,
    feature,
    style,
    names,
  );
}

/** A choice's name, or "?" where there is no single answer. */
export function choiceCell(choice: Choice | null, style: Style, names: Names): string {
  if (!choice) return '?';
  const name = withoutControlCharacters(names.word(choice, style.lang));
  if (!style.colours.isColorSupported) return name;
  const [a, b] = featuresOf(choice);
  const signs = isCombination(choice)
    ? `${tinted(SIGNS[b] ?? '', a, style, names)} `
    : [a, b].map((feature) => tinted(SIGNS[feature] ?? '▒', feature, style, names)).join('');
  return `${signs} ${name}`;
}
