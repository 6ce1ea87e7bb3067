import { type Hex, mix, WHITE } from '../../../../engine/core/colour.ts';
import { boxAround } from '../../../../engine/core/geometry.ts';
import type { Piece } from '../../../../engine/print/piece.ts';
import { at, group, path, polygon, rect } from '../../../../engine/scene/draw.ts';
import type { Block } from '../../../../engine/scene/flow.ts';
import type { Fonts } from '../../../../engine/scene/fonts.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { GREY, INK, MINT, MIST, ORANGE, TEAL } from '../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { banner } from '../../../common/banner.ts';
import { starCorners } from '../../../common/illustration.ts';
import { wallpaper } from '../../../common/wallpaper.ts';
import { SHAPES } from '../../rules/features.ts';
import { FINGERPRINT, sign } from '../cards/signs.ts';
import { shapeOutline } from '../cards/swatch.ts';

export function shapesBanner(
  fonts: Fonts,
  title: string,
  subtitle: string,
  cards: readonly Piece[],
  height: number,
): Block {
  const motifs = SHAPES.map((kind) => path(shapeOutline(kind, 70), { fill: mix(MINT, WHITE, 0.35), wash: true }));
  return banner(
    fonts,
    { title, subtitle, cards, accent: TEAL, ground: (size) => wallpaper(MINT, size, 0, 11, motifs) },
    height,
  );
}

const PALM =
  'M-3.6 7C-5 5.6-6.4 3-8.2 0.6A1.3 1.3 0 0 1-6.2-1L-4.4 1.2L-5.6-6.2A1.2 1.2 0 0 1-3.2-6.6L-2.2-1.8L-1.9-8.4A1.2 1.2 0 0 1 0.5-8.3L0.6-1.9' +
  'L2.1-7.3A1.2 1.2 0 0 1 4.4-6.7L3.2-1L5.3-4.2A1.1 1.1 0 0 1 7.2-3.1L4.8 2C4.4 4 4.2 5.6 3.2 7Z';

/** An open hand with its cuff, palm down at x, y, pointing up before it is turned. */
export function hand(x: number, y: number, rotate: number, skin: Hex, cuff: Hex): Drawing {
  const outline = { stroke: INK, width: 0.45 };
  return at(
    { x, y, rotate, scale: 0.85 },
    path(PALM, { fill: skin, ...outline }),
    rect({ x: -4.6, y: 6.8, width: 8.8, height: 3.6 }, { fill: cuff, ...outline }, 1),
  );
}

/** The dispenser from above, centred on 0,0, with the fingerprint in its window. */
export function dispenser(size: number): Drawing {
  const window = boxAround([0, size * 0.41], size * 0.4, size * 0.18);
  return group(
    rect(boxAround([0, 0], size), { fill: MINT, stroke: TEAL, width: 0.4 }, 1),
    SHAPES.map((kind, index) =>
      at({ x: (index - 1) * size * 0.27, y: -size * 0.1 }, path(shapeOutline(kind, size * 0.22), { fill: WHITE })),
    ),
    rect(window, { fill: MIST, stroke: TEAL, width: 0.4 }),
    sign(FINGERPRINT, 0, size * 0.41, size * 0.14),
  );
}

/** A pile of cards under a blank sheet of paper, centred on 0,0. */
export function coveredPile(size: number): Drawing {
  const card = rect(boxAround([0, 0], size * 0.9), { fill: MIST, stroke: GREY, width: 0.3 }, 1);
  const sheet = rect(boxAround([0, 0], size, size * 0.88), { fill: WHITE, stroke: TEAL, width: 0.4 });
  return group(
    [2, 1, 0].map((depth) => at({ x: depth * 0.5, y: size * 0.03 + depth * 0.7 }, card)),
    at({ y: -size * 0.05, rotate: -4 }, sheet),
  );
}

export function star(x: number, y: number, radius: number): Drawing {
  return polygon(starCorners(5, radius, radius / 2, [x, y]), { fill: ORANGE, stroke: ORANGE, width: radius / 5 });
}

/** An age such as "5+", in a rounded box centred on 0,0. */
export function ageBadge(age: number): Drawing {
  return group(
    rect(boxAround([0, 0], 9.5, 5.6), { fill: WHITE, stroke: GREY, width: 0.3 }, 2.8),
    label(NUNITO_ONLY, `${age}+`, [0, 0], centredBold(3.7)),
  );
}
