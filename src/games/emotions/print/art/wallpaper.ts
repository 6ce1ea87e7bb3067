import { mix, WHITE } from '../../../../engine/core/colour.ts';
import type { Size } from '../../../../engine/core/geometry.ts';
import { circle, path, reusable } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { wallpaper } from '../../../common/wallpaper.ts';
import { LILAC, PLUM } from './style.ts';

const SHADE = mix(LILAC, PLUM, 0.42);
const LIGHT = mix(LILAC, WHITE, 0.55);
const EYES = 'M-17 -14v7M17 -14v7';

/** The strokes of tiny faces, centred on 0,0 and 100 across. */
export const TINY_FACES = {
  glad: `${EYES}M-23 12Q0 38 23 12`,
  cross: 'M-16 -6v5M16 -6v5M-27 -22L-9 -14M27 -22L9 -14M-15 23Q0 16 15 23',
  amazed: `${EYES}M0 10a9 11 0 1 0 0.01 0`,
  merry: 'M-26 -8Q-17 -22 -8 -8M8 -8Q17 -22 26 -8M-20 10H20Q18 30 0 30T-20 10',
  sad: `${EYES}M-18 25Q0 7 18 25`,
  sly: 'M-17 -14v7M9 -10H26M-14 21Q8 26 22 11',
} as const;

const MOTIFS = Object.values(TINY_FACES).map((strokes) =>
  reusable(circle([0, 0], 48, { fill: LIGHT, wash: true }), path(strokes, { stroke: SHADE, width: 7, wash: true })),
);

/** The game's wallpaper: tiny faces in shades of the background colour, `pitch` apart. */
export function faceWallpaper(size: Size, bleed: number, pitch = 9): Drawing {
  return wallpaper(LILAC, size, bleed, pitch, MOTIFS);
}
