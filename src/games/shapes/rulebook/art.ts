import { type Hex, mix, WHITE } from '../../../core/colour.ts';
import { boxAround, type Point, polar } from '../../../core/geometry.ts';
import { cyclic, range } from '../../../core/list.ts';
import { boxOutline } from '../../../core/path.ts';
import type { Card } from '../../../print/piece.ts';
import { SHAPES } from '../../../rules/features.ts';
import { at, circle, clipped, group, line, path, polygon, rect } from '../../../scene/draw.ts';
import type { Block } from '../../../scene/flow.ts';
import type { Drawing } from '../../../scene/frame.ts';
import { GREEN, GREY, INK, MINT, MIST, ORANGE, TEAL } from '../../../scene/style.ts';
import { fitText, label } from '../../../scene/text.ts';
import { shown } from '../../common/illustration.ts';
import { wallpaper } from '../../common/wallpaper.ts';
import { FINGERPRINT, sign } from '../signs.ts';
import { shapeOutline } from '../swatch.ts';

/** A card that fits a square of side `size`. */
export function cardWithin(card: Card, side: 'front' | 'back', size: number, x = 0, y = 0, rotate = 0): Drawing {
  return shown(card, side, (size * card.width) / Math.max(card.width, card.height), { x, y, rotate });
}

/** The game's name on its wallpaper, beside a fan of real cards. */
export function banner(title: string, subtitle: string, cards: readonly Card[], height: number): Block {
  return (width) => {
    const box = { x: 0, y: 0, width, height };
    const motifs = SHAPES.map((kind) => path(shapeOutline(kind, 70), { fill: mix(MINT, WHITE, 0.35), wash: true }));
    const size = height * 0.7;
    const fan = [0, 2, 1].map((index) =>
      cardWithin(
        cyclic(cards, index),
        'front',
        size,
        width - size * (2.4 - index * 0.86),
        height * (index === 1 ? 0.47 : 0.52),
        (index - 1) * 9,
      ),
    );
    const plate = { x: 6, y: height * 0.18, width: width - size * 3.1 - 8, height: height * 0.64 };
    const words = { x: plate.x + 3, width: plate.width - 6 };
    return {
      height,
      drawing: group(
        clipped(boxOutline(box, 5), wallpaper(MINT, box, 0, 11, motifs)),
        rect(plate, { fill: WHITE }, 4),
        fitText(
          title,
          { ...words, y: plate.y + 2, height: plate.height * 0.54 },
          { size: 15, weight: 'bold', align: 'centre', fill: TEAL, leading: 1.05 },
        ).drawing,
        fitText(
          subtitle,
          { ...words, y: plate.y + plate.height * 0.6, height: plate.height * 0.32 },
          { size: 5, weight: 'bold', align: 'centre', leading: 1.15 },
        ).drawing,
        fan,
      ),
    };
  };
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

/** The dispenser from above, about 0,0, with the fingerprint in its window. */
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

export function tick(x: number, y: number): Drawing {
  return at(
    { x, y },
    circle([0, 0], 2.8, { fill: GREEN, stroke: WHITE, width: 0.5 }),
    line(
      [
        [-1.3, 0.1],
        [-0.4, 1.1],
        [1.4, -1],
      ],
      { stroke: '#fffffe', width: 0.75 },
    ),
  );
}

export function star(x: number, y: number, radius: number): Drawing {
  const points = range(10).map((index): Point => polar([x, y], index % 2 ? radius * 0.5 : radius, index * 36 - 90));
  return polygon(points, { fill: ORANGE, stroke: ORANGE, width: radius / 5 });
}

/** Such as "5+", in a lozenge about 0,0. */
export function ageBadge(age: number): Drawing {
  return group(
    rect(boxAround([0, 0], 9.5, 5.6), { fill: WHITE, stroke: GREY, width: 0.3 }, 2.8),
    label(`${age}+`, [0, 0], { size: 3.7, weight: 'bold', align: 'centre' }),
  );
}
