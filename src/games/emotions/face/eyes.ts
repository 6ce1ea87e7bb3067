import { WHITE } from '../../../engine/core/colour.ts';
import type { Point } from '../../../engine/core/geometry.ts';
import { parsePathData } from '../../../engine/core/path-data.ts';
import { at, circle, clipped, group, path, reusable } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { INK } from '../../../engine/scene/style.ts';
import type { Face } from '../rules/faces.ts';
import { brush, FINE, stroke, withMirrorImage } from './pen.ts';

/** How far each eye is from the middle of the face. */
export const EYE_X = 12;

/** The eye on the right of the picture, about its own centre. The other is its mirror image. */
interface Eye {
  /** The upper lid, as path data from the inner corner to the outer. A closed eye has only this line. */
  readonly upper: string;
  /** The lower lid, which continues the path from the outer corner back to the inner. */
  readonly lower?: string;
  readonly pupil?: number;
  readonly creases?: string;
  readonly glints?: boolean;
}

const OPEN = { upper: 'M-5.8 .5C-5.8 -8 5.8 -8 5.8 .5', lower: 'C5.8 7.6 -5.8 7.6 -5.8 .5', pupil: 4.4 };
const WIDE = { upper: 'M-6.5 0C-6.5 -10 6.5 -10 6.5 0', lower: 'C6.5 9.4 -6.5 9.4 -6.5 0', pupil: 3.2 };
const SMILING = { upper: 'M-6 3.4C-6.8 -8.2 6.8 -8.2 6 3.4', lower: 'Q0 .8 -6 3.4', pupil: 4.5 };
const LAUGHING = { upper: 'M-5.4 2C-3.5 -4.8 3.5 -4.8 5.4 2' };
const SQUEEZED = { upper: 'M4.6 -3Q0 -1.2 -4.4 1.6Q1 1.4 5.4 3.8' };
const SQUINT = { upper: 'M-5.4 2Q0 -6.4 6.2 1', lower: 'L5.8 3Q0 1.6 -5.2 3.4', pupil: 3 };

const LIDS: Readonly<Record<Face['lids'], Eye | readonly [left: Eye, right: Eye]>> = {
  open: OPEN,
  smiling: SMILING,
  laughing: LAUGHING,
  shining: { ...WIDE, pupil: 5.2, glints: true },
  winking: [OPEN, LAUGHING],
  wide: WIDE,
  tense: { upper: 'M-6.2 3C-8 -10.5 6.5 -8.5 6.6 3', lower: 'Q6 5.4 0 5.2Q-5.6 5.4 -6.2 3', pupil: 2.6 },
  staring: { ...WIDE, pupil: 1.8, creases: 'M-2.5 9.2Q2.5 9.8 6 6.8' },
  drooping: { upper: 'M-5.4 -3.8Q1 -3.6 6.6 .6', lower: 'C5 7.6 -8.2 7.8 -5.4 -3.8', pupil: 3.9 },
  shut: { upper: 'M-5.4 .4Q0 5.8 5.8 .8' },
  half: {
    upper: 'M-6.2 -1H6.4',
    lower: 'C6 6.6 -6 6.6 -6.2 -1',
    pupil: 3.6,
    creases: 'M-5.6 -2C-4 -6.4 4 -6.4 5.8 -2',
  },
  glaring: { upper: 'M-6.2 -.4L5.8 -5', lower: 'C9 6.6 -5 8 -6.2 -.4', pupil: 2.7 },
  narrowed: { upper: 'M-6.2 -.2L6.4 -2.6', lower: 'C6 4.8 -4.4 4.8 -6.2 -.2', pupil: 2.9 },
  wincing: [SQUINT, SQUEEZED],
  squeezed: SQUEEZED,
  sidelong: { upper: 'M-6.6 -2.6Q0 -3.6 6.8 -2.8', lower: 'C7.4 7 -7.2 7 -6.6 -2.6', pupil: 3.7, glints: true },
};

/** Where the pupil of the eye on the right is. The other eye looks the same way, unless the eyes are crossed. */
const GAZES: Readonly<Record<Face['gaze'], Point>> = {
  ahead: [0, 0],
  left: [-3, 0.2],
  right: [3, 0.2],
  up: [1.4, -2.8],
  down: [0, 2.6],
  'down-aside': [-2.4, 2],
  crossed: [-3.2, 0.8],
};

function pupil(radius: number, glints = false): Drawing {
  return group(
    circle([0, 0], radius, { fill: INK }),
    circle([0.34 * radius, -0.3 * radius], (glints ? 0.36 : 0.29) * radius, { fill: WHITE }),
    glints && circle([-0.36 * radius, 0.42 * radius], 0.19 * radius, { fill: WHITE }),
  );
}

function eye({ upper, lower, pupil: radius, creases, glints }: Eye, [x, y]: Point, flip: boolean): Drawing {
  const opening = parsePathData(`${upper}${lower ?? ''}Z`);
  // The pupil is flipped a second time to undo the mirroring, so that both eyes look the same way.
  const ball = radius !== undefined && at({ flip }, at({ x, y }, pupil(radius, glints)));
  return at(
    { x: flip ? -EYE_X : EYE_X, flip },
    ball && [path(opening, { fill: WHITE }), clipped(opening, ball), stroke(opening, FINE)],
    stroke(upper, ball ? 1.5 : 1.9),
    creases !== undefined && stroke(creases, 0.7),
  );
}

export function drawEyes({ lids, gaze }: Face): Drawing {
  const form = LIDS[lids];
  const [left, right] = 'upper' in form ? [form, form] : form;
  const [x, y] = GAZES[gaze];
  return group(eye(left, [gaze === 'crossed' ? -x : x, y], true), eye(right, [x, y], false));
}

function brows(right: string, width: number, creases?: string): Drawing {
  return reusable(withMirrorImage(brush(right, width), creases !== undefined && stroke(creases, FINE)));
}

export const BROWS: Readonly<Record<Face['brows'], Drawing>> = {
  relaxed: brows('M7 -10.4Q12.5 -13 18 -9.8', 2),
  lifted: brows('M6.6 -12.4Q12.5 -17 18.4 -11.6', 2),
  raised: brows('M6 -14Q12.5 -21 19 -12.8', 2.2),
  sad: brows('M5 -12.4Q10 -7.6 19 -6.4', 2.3),
  anguished: brows('M4 -14.4Q8 -7.6 19.5 -6', 2.6, 'M1.2 -15.4Q1.6 -12.4 1.4 -11'),
  worried: brows('M4.4 -14.6C8 -11 13 -12 19 -9.4', 2.3),
  frightened: brows('M4 -16.6C7 -11.6 13 -14.6 19.4 -10.4', 2.5, 'M0 -19.4Q2.5 -19.4 5 -20'),
  firm: brows('M5.6 -8.8Q12 -11.6 18.6 -11.4', 2.5),
  lowered: brows('M4.8 -5.6Q12 -7.4 19 -10', 2.9),
  knitted: brows('M4.2 -4.2Q12 -7.4 19 -12', 3.3, 'M1.6 -9.6Q1.9 -7.6 1.3 -6'),
  furious: brows('M3.8 -2.8Q12 -7 19.4 -14', 4, 'M2.4 -11Q2.4 -7.6 1.2 -5.4'),
  pinched: reusable(
    brush('M4.6 -6C8 -5 13 -8.4 18.6 -6.6', 2.5),
    brush('M-4.6 -7.4C-8 -7 -12 -13.4 -18.6 -9.4', 2.5),
    withMirrorImage(stroke('M1.9 -11.4Q1 -9.4 1.4 -7', FINE)),
  ),
  cocked: reusable(brush('M6 -11Q13 -19 19 -11.6', 2.3), brush('M-6 -7.4Q-12 -8.8 -18.4 -7.6', 2.3)),
  scornful: reusable(brush('M5 -8.6Q14 -21 19.6 -12.6', 2.9), brush('M-4.6 -5.4Q-12 -7.4 -19 -10', 2.9)),
};
