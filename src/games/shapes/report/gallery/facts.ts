import { svgAddress } from '../../../../engine/preview/gallery.ts';
import { at, group } from '../../../../engine/scene/draw.ts';
import { inked } from '../../../../engine/scene/ink.ts';
import { combinationToken, featureToken, type Look } from '../../print/cards/swatch.ts';
import type { Answers } from '../../rules/answers.ts';
import { COMBINATIONS, type Combination, FEATURES, type Feature } from '../../rules/features.ts';

/** What the gallery shows under a card's pictures. */
export interface Facts {
  readonly answers: Answers;
  /** All the cards of a deck share this object, so that it is sent to the page only once. */
  readonly names: Readonly<Record<Feature | Combination, string>>;
}

/** The pictures of the features and combinations, as one style sheet for all the tables that show them. */
export function tokenStyles(look: Look): string {
  const [size, side] = [10, 12];
  const tokens = [
    ...COMBINATIONS.map((id) => ({ id, drawing: combinationToken(id, size, look) })),
    ...FEATURES.map((id) => ({ id, drawing: featureToken(id, size, look) })),
  ];
  // All the tokens are in one image, since a browser makes a whole document for each SVG image.
  const placed = tokens.map(({ drawing }, index) => at({ x: (index + 0.5) * side, y: side / 2 }, drawing));
  const strip = svgAddress({ width: tokens.length * side, height: side, content: inked(group(placed), look.ink) });
  const places = tokens.map(
    ({ id }, index) => `i.token.${id}{background-position-x:${(100 * index) / (tokens.length - 1)}%}`,
  );
  return `i.token{background-image:url("${strip}")}${places.join('')}`;
}
