import { mix, WHITE } from '../../../engine/core/colour.ts';
import { type Box, boxAround, boxOf, centreOf, grow, type Size } from '../../../engine/core/geometry.ts';
import { memoize } from '../../../engine/core/list.ts';
import type { Language } from '../../../engine/language/language.ts';
import { at, circle, group, rect, reusable } from '../../../engine/scene/draw.ts';
import { textWidth } from '../../../engine/scene/font.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { GREEN, MINT, RED, SOFT_INK, TEAL } from '../../../engine/scene/style.ts';
import { label, shortened } from '../../../engine/scene/text.ts';
import { wallpaper } from '../../common/wallpaper.ts';
import type { Answers } from '../rules/answers.ts';
import { COLOURS, type Combination, type Feature, SHAPES } from '../rules/features.ts';
import { SHAPES_PIECES } from '../words.ts';
import type { Emblem } from './category-art.ts';
import { MISSING_SIGN, sign, UNIQUE_SIGN } from './signs.ts';
import { combinationToken, featureToken, type Look } from './swatch.ts';

/** Backs drift by up to 4 mm, so no answer lies nearer than this to the cut. */
export const SAFE = 5;
/** The back is designed on a square of this side, then scaled to the safe area and spread over it. */
const DESIGN = 70;
const PANEL = 23;
const LONGEST_ID = 26;
/** The size of an answer's word on the design. */
const WORD = 2.7;
/** In mm. Smaller words are left out. */
const LEAST_TEXT = 2;
const TRAY = mix(MINT, WHITE, 0.72);

export type BackPainter = (id: string, answers: Answers, emblem: Emblem, bleed: number) => Drawing;

/**
 * Draws the backs of cards of one size. Shapes and colours keep their places whatever they score, so that what shows
 * through the paper gives no points away. Whatever several cards share is drawn once.
 */
export function backPainter(card: Size, look: Look, lang: Language): BackPainter {
  const safe = grow(boxOf(card), -SAFE);
  const unit = Math.min(safe.width, safe.height) / DESIGN;
  const spare = safe.height - DESIGN * unit;
  const tray: Box = {
    x: card.width / 2 - 35 * unit,
    y: safe.y + spare * 0.2,
    width: 70 * unit,
    height: 41 * unit + spare * 0.25,
  };
  const [middle] = centreOf(safe);
  const foot = safe.y + safe.height - (PANEL / 2 + 0.3) * unit;
  const inset = (PANEL / 2 + 0.3) * unit;
  const worded = WORD * unit >= LEAST_TEXT;
  const tag = worded
    ? boxAround([middle, foot + 9.6 * unit], 20 * unit, 3.8 * unit)
    : tagBetween(tray, foot - 14.3 * unit);

  const ground = memoize((bleed: number) =>
    memoize((emblem: Emblem) =>
      reusable(
        wallpaper(MINT, card, bleed, 10 * unit, look.ink === 'mono' ? [] : [emblem.toned]),
        rect(tray, { fill: look.ink === 'saver' ? WHITE : TRAY }, 5 * unit),
        at({ x: middle, y: foot, scale: unit }, medallion(emblem, worded ? -2.6 : 0)),
        tag && rect(tag, { fill: TRAY }, tag.height / 2),
      ),
    ),
  );
  const token = memoize((feature: Feature) =>
    memoize((points: number | null) => reusable(featureToken(feature, 16.5, look, points))),
  );
  const missing = memoize((combination: Combination | null) => panel(combination, 'missing', look, worded && lang));
  const unique = memoize((combination: Combination | null) => panel(combination, 'unique', look, worded && lang));

  return (id, answers, emblem, bleed) => {
    const row = (features: readonly Feature[], share: number): Drawing[] =>
      features.map((feature, index) =>
        at(
          { x: middle + (index - 1) * 21.5 * unit, y: tray.y + tray.height * share, scale: unit },
          token(feature)(answers.points[feature]),
        ),
      );
    return group(
      ground(bleed)(emblem),
      row(SHAPES, 0.275),
      row(COLOURS, 0.735),
      at({ x: safe.x + inset, y: foot, scale: unit }, missing(answers.missing)),
      at({ x: safe.x + safe.width - inset, y: foot, scale: unit }, unique(answers.unique)),
      tag && idLabel(id, tag),
    );
  };
}

/** On a small card the id has no room under the category, but may have some between the tray and the answers. */
function tagBetween(tray: Box, answersTop: number): Box | undefined {
  const [top, height] = [tray.y + tray.height, 4];
  if (answersTop - top < height) return undefined;
  return boxAround([centreOf(tray)[0], (top + answersTop) / 2], tray.width * 0.7, height);
}

/** A long id shrinks as far as it can be read, and then loses its middle. */
function idLabel(id: string, tag: Box): Drawing {
  const room = tag.width - tag.height * 0.66;
  let letters = LONGEST_ID;
  while (letters > 5 && textWidth(shortened(id, letters), LEAST_TEXT, 'regular') > room) letters--;
  const size = Math.max(LEAST_TEXT, tag.height * 0.605);
  return label(shortened(id, letters), centreOf(tag), { size, align: 'centre', fill: SOFT_INK }, room);
}

function medallion({ full }: Emblem, y: number): Drawing {
  return group(
    circle([0, y], 8.6, { fill: WHITE, stroke: mix(MINT, TEAL, 0.5), width: 0.4 }),
    at({ y: y - 0.1, scale: 0.118 }, full),
  );
}

/** An answer in its frame, about 0,0. The missing one's frame is dashed, like a place where something should be. */
function panel(
  combination: Combination | null,
  answer: 'missing' | 'unique',
  look: Look,
  wordIn: Language | false,
): Drawing {
  const missing = answer === 'missing';
  const colour = missing ? RED : GREEN;
  const box = boxAround([0, 0], PANEL);
  return reusable(
    rect(box, { fill: WHITE }, 4),
    rect(box, { stroke: colour, width: 0.6, dash: missing ? [1.4, 1.5] : undefined }, 4),
    at(
      { y: wordIn ? -0.4 : 0.6 },
      combination
        ? combinationToken(combination, wordIn ? 14 : 15.5, look)
        : label('?', [0, 0], { size: 12, weight: 'bold', align: 'centre' }),
    ),
    wordIn &&
      label(
        wordIn.say(SHAPES_PIECES[answer]),
        [0, 8.7],
        { size: WORD, weight: 'bold', align: 'centre', fill: colour },
        18,
      ),
    sign(missing ? MISSING_SIGN : UNIQUE_SIGN, missing ? 9.6 : -9.6, -10.6, 7.4),
  );
}
