import { mix, WHITE } from '../../../../engine/core/colour.ts';
import { type Box, boxAround, boxOf, centreOf, grow, type Size } from '../../../../engine/core/geometry.ts';
import { memoize } from '../../../../engine/core/list.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { at, circle, group, rect, reusable } from '../../../../engine/scene/draw.ts';
import type { Fonts } from '../../../../engine/scene/fonts.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import type { Drawing, Group } from '../../../../engine/scene/frame.ts';
import { GREEN, MINT, RED, TEAL } from '../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { wallpaper } from '../../../common/wallpaper.ts';
import type { Answers } from '../../rules/answers.ts';
import { COLOURS, type Combination, type Feature, SHAPES } from '../../rules/features.ts';
import { SHAPES_PIECES } from '../../rules/words.ts';
import { type Caption, captionLabel, LEAST_TEXT } from './caption.ts';
import type { Emblem } from './category-art.ts';
import { MISSING_SIGN, sign, UNIQUE_SIGN } from './signs.ts';
import { combinationToken, featureToken, type Look } from './swatch.ts';

/** A printer may shift a back by up to 4 mm, so no answer lies nearer to the cut than this. */
export const SAFE = 5;
/** The back is designed on a square of this side, then scaled to the safe area and spread over it. */
const DESIGN = 70;
/** The side of the frame round the missing or the unique answer. */
const PANEL = 23;
/** From the edges of the safe area to the middle of a panel, with room for its outline. */
const PANEL_INSET = PANEL / 2 + 0.3;
/** The badge that sits on a panel's top corner. */
const BADGE = { x: 9.6, y: -10.6, size: 7.4 };
/** The pale field under the points. On a tall card it moves down and stretches by these shares of the spare height. */
const TRAY = { height: 43, radius: 5, drop: 0.2, stretch: 0.25 };
/** The room for the caption, which heads the tray. */
const TITLE = { top: 1, height: 8, width: 64 };
/** The two rows of tokens lie at these shares of the height below the name. */
const TOKENS = { size: 15.6, pitch: 21.5, shapesAt: 0.235, coloursAt: 0.735 };
/** The category's disc, between the panels. */
const MEDALLION = { radius: 9.4, drop: 1.4, emblemScale: 0.13 };
const WALLPAPER_PITCH = 10;
/** The text size, in the design's units, of the word under the missing or the unique answer. */
const WORD = 2.7;
const PALE = mix(MINT, WHITE, 0.72);

type Answer = 'missing' | 'unique';

/**
 * Draws one back. The first child of the result is the background, which depends on neither the caption nor the answers.
 */
export type BackPainter = (caption: Caption, answers: Answers, emblem: Emblem, bleed: number) => Group;

/**
 * Draws the backs of cards of one size. Shapes and colours keep their places whatever they score, so that what shows
 * through the paper gives no points away. Whatever several cards share is drawn once.
 */
export function backPainter(card: Size, look: Look, lang: Language): BackPainter {
  const { safe, unit, tray, title } = layoutOf(card);
  const [middle] = centreOf(safe);
  const inset = PANEL_INSET * unit;
  const foot = safe.y + safe.height - inset;
  const hasLabels = WORD * unit >= LEAST_TEXT;
  const below = title.y + title.height;

  const ground = memoize((bleed: number) =>
    memoize((emblem: Emblem) =>
      reusable(
        wallpaper(MINT, card, bleed, WALLPAPER_PITCH * unit, look.ink === 'mono' ? [] : [emblem.toned]),
        rect(tray, { fill: look.ink === 'saver' ? WHITE : PALE }, TRAY.radius * unit),
        at({ x: middle, y: foot, scale: unit }, medallion(emblem, MEDALLION.drop)),
      ),
    ),
  );
  const token = memoize((feature: Feature) =>
    memoize((points: number | null) => reusable(featureToken(feature, TOKENS.size, look, points))),
  );
  const word = (answer: Answer): string | undefined => (hasLabels ? lang.say(SHAPES_PIECES[answer]) : undefined);
  const missing = memoize((combination: Combination | null) =>
    panel(lang.fonts, combination, 'missing', look, word('missing')),
  );
  const unique = memoize((combination: Combination | null) =>
    panel(lang.fonts, combination, 'unique', look, word('unique')),
  );

  return (caption, answers, emblem, bleed) => {
    const row = (features: readonly Feature[], share: number): Drawing[] =>
      features.map((feature, index) =>
        at(
          {
            x: middle + (index - 1) * TOKENS.pitch * unit,
            y: below + (tray.y + tray.height - below) * share,
            scale: unit,
          },
          token(feature)(answers.points[feature]),
        ),
      );
    return group(
      ground(bleed)(emblem),
      row(SHAPES, TOKENS.shapesAt),
      row(COLOURS, TOKENS.coloursAt),
      at({ x: safe.x + inset, y: foot, scale: unit }, missing(answers.missing)),
      at({ x: safe.x + safe.width - inset, y: foot, scale: unit }, unique(answers.unique)),
      captionLabel(lang.fonts, title, caption, unit).drawing,
    );
  };
}

/** A caption as it is printed on the back of a card of this size, where a text that is too long loses its middle. */
export function printedCaption(card: Size, fonts: Fonts, caption: Caption): Caption {
  const { title, unit } = layoutOf(card);
  return captionLabel(fonts, title, caption, unit).printed;
}

/** `unit` is the length, in mm, of one unit of the design. */
function layoutOf(card: Size): { safe: Box; unit: number; tray: Box; title: Box } {
  const safe = grow(boxOf(card), -SAFE);
  const unit = Math.min(safe.width, safe.height) / DESIGN;
  const spare = safe.height - DESIGN * unit;
  const tray: Box = {
    x: card.width / 2 - (DESIGN / 2) * unit,
    y: safe.y + spare * TRAY.drop,
    width: DESIGN * unit,
    height: TRAY.height * unit + spare * TRAY.stretch,
  };
  const [middle] = centreOf(safe);
  const depth = TITLE.height * unit + Math.min(3 * unit, spare * TRAY.stretch * 0.5);
  const title = boxAround([middle, tray.y + TITLE.top * unit + depth / 2], TITLE.width * unit, depth);
  return { safe, unit, tray, title };
}

function medallion({ full }: Emblem, y: number): Drawing {
  return group(
    circle([0, y], MEDALLION.radius, { fill: WHITE, stroke: mix(MINT, TEAL, 0.5), width: 0.4 }),
    at({ y: y - 0.1, scale: MEDALLION.emblemScale }, full),
  );
}

/**
 * An answer in its frame, centred on 0,0. The missing answer's frame is dashed, like a place where something should be.
 */
function panel(fonts: Fonts, combination: Combination | null, answer: Answer, look: Look, word?: string): Drawing {
  const missing = answer === 'missing';
  const colour = missing ? RED : GREEN;
  const box = boxAround([0, 0], PANEL);
  return reusable(
    rect(box, { fill: WHITE }, 4),
    rect(box, { stroke: colour, width: 0.6, dash: missing ? [1.4, 1.5] : undefined }, 4),
    at(
      { y: word ? -0.4 : 0.6 },
      combination
        ? combinationToken(combination, word ? 14 : 15.5, look)
        : label(NUNITO_ONLY, '?', [0, 0], centredBold(12)),
    ),
    word !== undefined && label(fonts, word, [0, 8.7], centredBold(WORD, colour), 18),
    sign(missing ? MISSING_SIGN : UNIQUE_SIGN, missing ? BADGE.x : -BADGE.x, BADGE.y, BADGE.size),
  );
}
