import { mix, WHITE } from '../../../../engine/core/colour.ts';
import { boxAround, boxOf, centreOf, grow, type Size } from '../../../../engine/core/geometry.ts';
import type { Card } from '../../../../engine/print/piece.ts';
import { at, group, path, rect } from '../../../../engine/scene/draw.ts';
import type { Fonts } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { MINT, MIST } from '../../../../engine/scene/style.ts';
import { centredBold, fitText } from '../../../../engine/scene/text.ts';
import { wallpaper } from '../../../common/wallpaper.ts';
import type { ShapesSettings } from '../../deck/settings.ts';
import { CHOICES, type Choice, featuresOf, isCombination, SHAPES } from '../../rules/features.ts';
import type { Names } from '../../rules/names.ts';
import type { Emblem } from './category-art.ts';
import { combinationToken, featureToken, type Look, shapeOutline } from './swatch.ts';

/**
 * The usual side of a choice card, in mm. For any other size, the art is drawn with this as its shorter side, and then
 * scaled.
 */
const SIDE = 50;
const WALLPAPER_PITCH = 8.4;

export interface CategoryFace {
  readonly name: string;
  readonly emblem: Emblem;
}

/** The size of the choice cards. Unless the deck sets it, they are smaller than the picture cards. */
export function choiceSize({ card, choiceCard }: Pick<ShapesSettings, 'card' | 'choiceCard'>): Size {
  if (choiceCard) return choiceCard;
  const side = Math.min(SIDE, Math.floor(Math.min(card.width, card.height) * 0.85));
  return { width: side, height: side };
}

/** The 15 choice cards. The 9 that show one shape in one colour have the categories on their backs. */
export function choiceCards(
  fonts: Fonts,
  size: Size,
  categories: readonly CategoryFace[],
  look: Look,
  names: Names,
): Card[] {
  const least = Math.min(size.width, size.height);
  const scale = least / SIDE;
  const face = { width: (SIDE * size.width) / least, height: (SIDE * size.height) / least };
  return CHOICES.map((choice, index) => {
    const category = isCombination(choice) ? categories[index] : undefined;
    return {
      id: names.id(choice),
      kind: 'choice',
      ...size,
      front: { draw: (bleed) => at({ scale }, front(choice, face, look, bleed / scale)) },
      back: {
        draw: (bleed) =>
          at(
            { scale },
            category ? categoryBack(fonts, category, face, look, bleed / scale) : plainBack(face, bleed / scale),
          ),
      },
    };
  });
}

/** What a choice card shows, centred on 0,0 and at most 38 wide and high. */
export function choiceSign(choice: Choice, look: Look): Drawing {
  if (isCombination(choice)) return combinationToken(choice, 31, look);
  const [first, second] = featuresOf(choice);
  return group(
    at({ x: -8.7, y: -8.7 }, featureToken(first, 19, look)),
    at({ x: 8.7, y: 8.7 }, featureToken(second, 19, look)),
  );
}

function front(choice: Choice, face: Size, look: Look, bleed: number): Drawing {
  return group(
    rect(grow(boxOf(face), bleed), { fill: MIST, wash: true }),
    rect(grow(boxOf(face), -3), { fill: WHITE }, 5),
    at({ x: face.width / 2, y: face.height / 2 }, choiceSign(choice, look)),
  );
}

function categoryBack(fonts: Fonts, { name, emblem }: CategoryFace, face: Size, look: Look, bleed: number): Drawing {
  const [x, y] = centreOf(boxOf(face));
  return group(
    wallpaper(MINT, face, bleed, WALLPAPER_PITCH, look.ink === 'mono' ? [] : [emblem.toned]),
    rect(boxAround([x, y], 37), { fill: WHITE }, 6),
    at({ x, y: y - 3.4, scale: 0.25 }, emblem.full),
    fitText(fonts, name, boxAround([x, y + 13.6], 32, 7), { ...centredBold(4), leading: 1.1 }).drawing,
  );
}

function plainBack(face: Size, bleed: number): Drawing {
  const motifs = SHAPES.map((kind) => path(shapeOutline(kind, 78), { fill: mix(MINT, WHITE, 0.55), wash: true }));
  return wallpaper(MINT, face, bleed, WALLPAPER_PITCH, motifs);
}
