import { type Hex, WHITE } from '../../../../../engine/core/colour.ts';
import type { Point } from '../../../../../engine/core/geometry.ts';
import { circle, ellipse, group, path, rect } from '../../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../../engine/scene/frame.ts';
import { CREAM, INK } from '../../../../../engine/scene/style.ts';
import { stroke, withMirrorImage } from '../../../face/pen.ts';
import { penOf } from '../palette.ts';

const OUTLINE = { stroke: INK, width: 3.5 };
const { shape } = penOf(OUTLINE.width);
const GOLD = '#ffd23f';
const ROSE = '#f0648c';
const SPRAY = '#bfe6f7';

function eye([x, y]: Point, radius = 4.6): Drawing {
  return group(
    circle([x, y], radius, { fill: INK }),
    circle([x + radius * 0.3, y - radius * 0.35], radius * 0.32, { fill: WHITE }),
  );
}

function eyes(x: number, y: number, radius?: number): Drawing {
  return group(eye([-x, y], radius), eye([x, y], radius));
}

export function fox(colour: Hex): Drawing {
  return group(
    withMirrorImage(
      shape('M8-22Q20-41 39-46Q45-25 35-4Z', colour),
      path('M21-24Q27-33 34-36Q36-26 33-17Z', { fill: INK }),
    ),
    shape(
      'M0-25C22-25 35-14 38 0Q42 8 48 12Q38 25 22 31Q10 45 0 45Q-10 45-22 31Q-38 25-48 12Q-42 8-38 0C-35-14-22-25 0-25Z',
      colour,
    ),
    shape('M48 12Q38 25 22 31Q10 45 0 45Q-10 45-22 31Q-38 25-48 12C-26 6-10 12-5 27H5C10 12 26 6 48 12Z', CREAM),
    eyes(16, 0),
    ellipse([0, 28], 7.5, 5.5, { fill: INK }),
  );
}

export function whale(colour: Hex): Drawing {
  return group(
    shape(
      'M-16-17C-18-29-23-30-30-29C-39-31-35-44-25-41Q-18-39-16-31Q-14-39-7-41C3-44 7-31-2-29C-9-30-14-29-16-17Z',
      SPRAY,
    ),
    shape(
      'M-48 14C-48-6-34-16-16-16C8-16 12 8 24 8Q31 7 30-4Q17-8 17-23Q29-23 33-15Q38-23 48-24Q51-9 41-4C44 24 22 41-12 41C-36 41-48 31-48 14Z',
      colour,
    ),
    shape('M-47 20Q-30 27-14 24Q2 27 8 39Q-1 41-12 41C-32 41-44 34-47 20Z', CREAM),
    shape('M-3 22Q0 36 14 35Q16 25 9 18', colour),
    circle([-24, 6], 8, { ...OUTLINE, width: 2.5, fill: WHITE }),
    eye([-25, 6.5]),
  );
}

export function frog(colour: Hex): Drawing {
  return group(
    shape('M-10-12L-13-41L-6-34L0-45L6-34L13-41L10-12Z', GOLD),
    shape(
      'M-10-13H10C10-35 44-35 42-9Q42-4 40-1C58 22 38 42 0 42C-38 42-58 22-40-1Q-42-4-42-9C-44-35-10-35-10-13Z',
      colour,
    ),
    withMirrorImage(circle([26, -12], 10, { ...OUTLINE, width: 2.5, fill: WHITE })),
    eyes(25, -11.5, 5.2),
    shape('M-29 11Q0 19 29 11C22 38-22 38-29 11Z', INK),
    path('M-12 28Q0 19 12 28Q0 33-12 28Z', { fill: ROSE }),
    withMirrorImage(circle([5, 4], 1.8, { fill: INK })),
  );
}

export function star(colour: Hex): Drawing {
  return group(
    shape(
      'M-4-44Q0-50 4-44L16-21L43-16Q50-14 46-9L27 11L31 39Q31 46 25 44L0 31L-25 44Q-31 46-31 39L-27 11L-46-9Q-50-14-43-16L-16-21Z',
      colour,
    ),
    eyes(11, -4, 4.3),
    shape('M-8 8H8C7 20-7 20-8 8Z', INK),
  );
}

export function robot(colour: Hex): Drawing {
  return group(
    stroke('M0-22V-36', 4),
    circle([0, -40], 7, { ...OUTLINE, fill: GOLD }),
    rect({ x: -47, y: -1, width: 94, height: 24 }, { ...OUTLINE, fill: GOLD }, 4),
    rect({ x: -37, y: -23, width: 74, height: 68 }, { ...OUTLINE, fill: colour }, 8),
    rect({ x: -28, y: -13, width: 56, height: 26 }, { fill: INK }, 10),
    withMirrorImage(path('M7 4C7-7 20-7 20 4', { stroke: WHITE, width: 4.5 })),
    shape('M-20 22H20Q20 36 10 36H-10Q-20 36-20 22Z', WHITE),
    stroke('M-7 22V36M7 22V36', 2.6),
  );
}

export function octopus(colour: Hex): Drawing {
  return group(
    withMirrorImage(
      shape('M18 2C28 16 37 14 37 4C37-4 48-4 48 5C48 28 24 31 12 16Z', colour),
      shape('M1 14C1 36 10 47 24 46C37 45 37 33 28 34C19 36 15 28 17 12Z', colour),
    ),
    shape('M0-46C20-46 31-32 31-15C31 6 22 21 0 21C-22 21-31 6-31-15C-31-32-20-46 0-46Z', colour),
    withMirrorImage(circle([12, -13], 9.5, { ...OUTLINE, width: 2.5, fill: WHITE })),
    eyes(10.5, -12),
    stroke('M-8 5Q0 13 8 5', 3),
  );
}

export function rabbit(colour: Hex): Drawing {
  return group(
    withMirrorImage(
      shape('M4 2C-1-22 4-48 17-48C31-48 28-18 19 4Z', colour),
      path('M13-10Q12-26 16-36', { stroke: WHITE, width: 5 }),
    ),
    shape('M0-5C19-5 31 9 31 25C31 41 16 47 0 47C-16 47-31 41-31 25C-31 9-19-5 0-5Z', colour),
    eyes(13, 16, 4.3),
    path('M-5 31V40H5V31L0 29Z', { ...OUTLINE, width: 2.2, fill: WHITE }),
    withMirrorImage(stroke('M0 25Q3 36 12 29M24 26L40 22M24 32L39 35', 2.6)),
    ellipse([0, 23.5], 4.4, 3.2, { fill: INK }),
  );
}
