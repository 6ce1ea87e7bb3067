import { mix, WHITE } from '../../../../engine/core/colour.ts';
import { type Box, boxAround, boxOf, centreOf, grow, polar } from '../../../../engine/core/geometry.ts';
import { memoize } from '../../../../engine/core/list.ts';
import { polygonOutline } from '../../../../engine/core/path.ts';
import type { Side } from '../../../../engine/print/piece.ts';
import { at, circle, clipped, group, polygon, rect, reusable } from '../../../../engine/scene/draw.ts';
import type { Fonts } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { starCorners } from '../../../common/illustration.ts';
import { wallpaper } from '../../../common/wallpaper.ts';
import { FAMILY_COLOURS, LILAC, PLUM } from '../art/style.ts';
import { faceWallpaper, TINY_FACES } from '../art/wallpaper.ts';
import { bubble, smiley } from './art.ts';
import type { CardLayout } from './layout.ts';

export const SAND = '#fbe3a6';
const PITCH = 9;
const WHEEL = [
  smiley(FAMILY_COLOURS.joy, TINY_FACES.merry),
  smiley(FAMILY_COLOURS.surprise, TINY_FACES.amazed),
  smiley(FAMILY_COLOURS.anger, TINY_FACES.cross),
];

/** A back that is drawn once and shared by every card that has it. */
function sharedBack(key: unknown, draw: (bleed: number) => Drawing): Side {
  return { draw: memoize((bleed: number) => reusable(draw(bleed))), key: () => key };
}

function plate(fonts: Fonts, words: string, box: Box, unit: number): Drawing {
  return group(
    rect(box, { fill: WHITE, stroke: PLUM, width: 0.5 * unit }, box.height / 2),
    label(fonts, words, centreOf(box), centredBold(5 * unit, PLUM), box.width - 6 * unit),
  );
}

/**
 * The back of the emotion cards. One half is drawn and then repeated upside down, so that players cannot recognise a
 * card by which way round it lies.
 */
export function emotionBack(title: string, { card, unit, fonts }: CardLayout): Side {
  const [x, y] = centreOf(boxOf(card));
  const pitch = PITCH * unit;
  const bothWays = (half: Drawing): Drawing => group([0, 180].map((rotate) => at({ x, y, rotate }, half)));
  return sharedBack(['secret', title], (bleed) => {
    const [side, top] = [x + bleed, -y - bleed];
    // The two halves divide the middle row of faces under the wheel, so that no visible face is cut in two.
    const upperHalf = polygonOutline([
      [-side, top],
      [side, top],
      [side, -pitch / 2],
      [0, -pitch / 2],
      [0, pitch / 2],
      [-side, pitch / 2],
    ]);
    const faces = WHEEL.map((face, index) => {
      const [across, down] = polar([0, 0], 11.4 * unit, index * 60 - 90);
      return at({ x: across, y: down, rotate: index * 60, scale: 0.108 * unit }, face);
    });
    return group(
      rect(grow(boxOf(card), bleed), { fill: LILAC, wash: true }),
      bothWays(clipped(upperHalf, at({ x: -x, y: -y }, faceWallpaper(card, bleed, pitch)))),
      circle([x, y], 18.6 * unit, { fill: WHITE, stroke: PLUM, width: 0.7 * unit }),
      at({ x, y, scale: unit }, polygon(starCorners(12, 4.8, 3.4), { fill: PLUM })),
      bothWays(group(faces, plate(fonts, title, boxAround([0, -27 * unit], 35 * unit, 9 * unit), unit))),
    );
  });
}

export function phraseBack(title: string, { card, unit, fonts }: CardLayout): Side {
  const [x, y] = centreOf(boxOf(card));
  const motif = reusable(bubble(boxAround([0, -6], 92, 62), 24, 22, 0.6, { fill: mix(SAND, WHITE, 0.6), wash: true }));
  const speech = boxAround([x, y - 2 * unit], 38 * unit, 24 * unit);
  return sharedBack(['phrase', title], (bleed) =>
    group(
      wallpaper(SAND, card, bleed, PITCH * unit, [motif]),
      bubble(speech, 8 * unit, 7 * unit, 0.55, { fill: WHITE, stroke: PLUM, width: 0.7 * unit }),
      label(fonts, title, centreOf(speech), centredBold(8 * unit, PLUM), 31 * unit),
    ),
  );
}
