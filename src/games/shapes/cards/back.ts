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
/** The side of the frame round the missing or the unique answer. */
const PANEL = 23;
/** From the edges of the safe area to the middle of a panel, with room for its outline. */
const PANEL_INSET = PANEL / 2 + 0.3;
/** The badge that sits on a panel's top corner. */
const BADGE = { x: 9.6, y: -10.6, size: 7.4 };
/** The pale field under the points. On a tall card it moves down and stretches by these shares of the spare height. */
const TRAY = { height: 41, radius: 5, drop: 0.2, stretch: 0.25 };
/** The two rows of tokens lie at these shares of the tray's height. */
const TOKENS = { size: 16.5, pitch: 21.5, shapesAt: 0.275, coloursAt: 0.735 };
/** The category's disc, between the panels. It is lifted where the id's tag goes under it. */
const MEDALLION = { radius: 8.6, lift: 2.6, emblemScale: 0.118 };
const TAG = { drop: 9.6, width: 20, height: 3.8 };
const WALLPAPER_PITCH = 10;
const ID_LETTERS = { least: 5, most: 26 };
/** The size of an answer's word on the design. */
const WORD = 2.7;
/** In mm. Smaller words are left out. */
const LEAST_TEXT = 2;
const PALE = mix(MINT, WHITE, 0.72);

type Answer = 'missing' | 'unique';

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
    x: card.width / 2 - (DESIGN / 2) * unit,
    y: safe.y + spare * TRAY.drop,
    width: DESIGN * unit,
    height: TRAY.height * unit + spare * TRAY.stretch,
  };
  const [middle] = centreOf(safe);
  const inset = PANEL_INSET * unit;
  const foot = safe.y + safe.height - inset;
  const worded = WORD * unit >= LEAST_TEXT;
  const tag = worded
    ? boxAround([middle, foot + TAG.drop * unit], TAG.width * unit, TAG.height * unit)
    : tagBetween(tray, foot + (BADGE.y - BADGE.size / 2) * unit);

  const ground = memoize((bleed: number) =>
    memoize((emblem: Emblem) =>
      reusable(
        wallpaper(MINT, card, bleed, WALLPAPER_PITCH * unit, look.ink === 'mono' ? [] : [emblem.toned]),
        rect(tray, { fill: look.ink === 'saver' ? WHITE : PALE }, TRAY.radius * unit),
        at({ x: middle, y: foot, scale: unit }, medallion(emblem, worded ? -MEDALLION.lift : 0)),
        tag && rect(tag, { fill: PALE }, tag.height / 2),
      ),
    ),
  );
  const token = memoize((feature: Feature) =>
    memoize((points: number | null) => reusable(featureToken(feature, TOKENS.size, look, points))),
  );
  const word = (answer: Answer): string | undefined => (worded ? lang.say(SHAPES_PIECES[answer]) : undefined);
  const missing = memoize((combination: Combination | null) => panel(combination, 'missing', look, word('missing')));
  const unique = memoize((combination: Combination | null) => panel(combination, 'unique', look, word('unique')));

  return (id, answers, emblem, bleed) => {
    const row = (features: readonly Feature[], share: number): Drawing[] =>
      features.map((feature, index) =>
        at(
          { x: middle + (index - 1) * TOKENS.pitch * unit, y: tray.y + tray.height * share, scale: unit },
          token(feature)(answers.points[feature]),
        ),
      );
    return group(
      ground(bleed)(emblem),
      row(SHAPES, TOKENS.shapesAt),
      row(COLOURS, TOKENS.coloursAt),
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
  let letters = ID_LETTERS.most;
  while (letters > ID_LETTERS.least && textWidth(shortened(id, letters), LEAST_TEXT, 'regular') > room) letters--;
  const size = Math.max(LEAST_TEXT, tag.height * 0.605);
  return label(shortened(id, letters), centreOf(tag), { size, align: 'centre', fill: SOFT_INK }, room);
}

function medallion({ full }: Emblem, y: number): Drawing {
  return group(
    circle([0, y], MEDALLION.radius, { fill: WHITE, stroke: mix(MINT, TEAL, 0.5), width: 0.4 }),
    at({ y: y - 0.1, scale: MEDALLION.emblemScale }, full),
  );
}

/** An answer in its frame, about 0,0. The missing one's frame is dashed, like a place where something should be. */
function panel(combination: Combination | null, answer: Answer, look: Look, word?: string): Drawing {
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
        : label('?', [0, 0], { size: 12, weight: 'bold', align: 'centre' }),
    ),
    word !== undefined && label(word, [0, 8.7], { size: WORD, weight: 'bold', align: 'centre', fill: colour }, 18),
    sign(missing ? MISSING_SIGN : UNIQUE_SIGN, missing ? BADGE.x : -BADGE.x, BADGE.y, BADGE.size),
  );
}
