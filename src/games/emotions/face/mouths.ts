import { WHITE } from '../../../engine/core/colour.ts';
import { parsePathData } from '../../../engine/core/path-data.ts';
import { at, clipped, ellipse, group, type Layers, path, reusable } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import type { Face } from '../rules/faces.ts';
import { FINE, outlined, stroke, withMirrorImage } from './pen.ts';

const THROAT = '#6b2433';
const TONGUE = '#f2808a';
const LIPS = 1.5;

export const NOSES: Readonly<Record<Face['nose'], Drawing>> = {
  plain: stroke('M-2.2 7Q0 9.4 2.2 7', 1.1),
  flared: withMirrorImage(stroke('M0 8.4Q1.2 8.4 1.8 7.4Q4.6 8.4 3.6 5.2', 1.1)),
  wrinkled: withMirrorImage(
    stroke('M0 7.4Q1.2 7.4 1.8 6.4Q4.6 7.2 3.6 4.4', 1.1),
    stroke('M0 -1.2Q1.6 -1.2 2.8 -.2M0 1.6Q1.4 1.6 2.4 2.6', FINE),
  ),
};

function closed(lips: string, creases?: string): Drawing {
  return reusable(stroke(lips, LIPS), creases !== undefined && stroke(creases, FINE));
}

function opened(lips: string, ...inside: Layers): Drawing {
  const opening = parsePathData(lips);
  return reusable(path(opening, { fill: THROAT }), clipped(opening, inside), stroke(opening));
}

function upperTeeth(edge: number): Drawing {
  return path(`M-16 -10H16V${edge - 0.8}Q0 ${edge + 0.8} -16 ${edge - 0.8}Z`, { fill: WHITE });
}

function lowerTeeth(edge: number): Drawing {
  return path(`M-16 14H16V${edge + 0.8}Q0 ${edge - 0.8} -16 ${edge + 0.8}Z`, { fill: WHITE });
}

function tongue(top: number, width = 6): Drawing {
  return ellipse([0, top + 4], width, 4, { fill: TONGUE });
}

function clenched(bite: string): Drawing {
  return group(upperTeeth(14), stroke(`${bite}M-6.6 -8V9M-2.2 -8V9M2.2 -8V9M6.6 -8V9`, 0.6));
}

function hangingTongue(outline: string, groove: string): Drawing {
  return group(path(outline, outlined(TONGUE, 1.1)), stroke(groove, 0.7));
}

/** Each mouth is drawn with the middle of the closed lips at 0,0. */
export const MOUTHS: Readonly<Record<Face['mouth'], Drawing>> = {
  level: closed('M-5 0Q0 .8 5 0'),
  smile: closed('M-9 -2.6Q0 6.6 9 -2.6', 'M-10.4 -1.8Q-9.6 -3.4 -8 -3.8M10.4 -1.8Q9.6 -3.4 8 -3.8'),
  grin: opened('M-11 -3.6Q0 -1.4 11 -3.6C9 8.4 -9 8.4 -11 -3.6Z', tongue(2.6), upperTeeth(0.4)),
  laugh: opened('M-12.4 -4.8Q0 -3 12.4 -4.8C12 12.6 -12 12.6 -12.4 -4.8Z', tongue(2.8, 7), upperTeeth(-1.2)),
  licking: reusable(
    at({ x: 5, y: 0.4, rotate: 155 }, hangingTongue('M-3 0C-3.6 6.4 3.6 6.4 3 0Z', 'M0 0V2.4')),
    stroke('M-8.6 -2Q0 5.4 9.4 -2.2', LIPS),
  ),
  'small-o': opened('M-3 .8C-3 -4 3 -4 3 .8C3 5.4 -3 5.4 -3 .8Z', tongue(2.2, 3)),
  open: opened('M-4.8 1.6C-4.8 -5.6 4.8 -5.6 4.8 1.6C4.8 8.6 -4.8 8.6 -4.8 1.6Z', tongue(3.4, 4)),
  gaping: opened('M-6.4 2.4C-6.4 -7.4 6.4 -7.4 6.4 2.4C6.4 11.8 -6.4 11.8 -6.4 2.4Z', tongue(5, 5), upperTeeth(-3)),
  downturned: closed('M-6 2.6Q0 -2.6 6 2.6'),
  frown: closed('M-8.4 4Q0 -5.6 8.4 4', 'M-2.6 4Q0 2.6 2.6 4'),
  pout: closed('M-4 2.4C-3 -2.4 3 -2.4 4 2.4', 'M-2.2 4.2Q0 5.4 2.2 4.2'),
  wail: opened(
    'M-11 5.6C-10 -7.6 10 -7.6 11 5.6Q11 8.6 7 7.8Q0 6.4 -7 7.8Q-11 8.6 -11 5.6Z',
    tongue(3),
    upperTeeth(-2.2),
  ),
  wobbly: closed('M-8 1.6Q-6 -1.4 -4 .6T0 .6T4 .6T8 1.6'),
  ajar: opened('M-8.6 2.6C-7 -3 7 -3 8.6 2.6Q9 5 6 4.4Q0 3 -6 4.4Q-9 5 -8.6 2.6Z', upperTeeth(0.4)),
  chattering: opened(
    'M-11 1Q-10.6 -3 -6 -2.2Q0 -3.2 6 -2.2Q10.6 -3 11 1Q12 7 6 5Q0 3.6 -6 5Q-12 7 -11 1Z',
    clenched('M-11 1.8L-8.8 .4L-6.6 2L-4.4 0L-2.2 1.6L0 -.2L2.2 1.6L4.4 0L6.6 2L8.8 .4L11 1.8'),
  ),
  scream: opened(
    'M-6 -3.6Q0 -5.4 6 -3.6C10 -2 12.4 9 7 8.6Q0 7.4 -7 8.6C-12.4 9 -10 -2 -6 -3.6Z',
    tongue(4),
    upperTeeth(-2),
  ),
  pressed: closed('M-6.6 1.4Q0 -1 6.6 1.4', 'M-7 -.4Q-8.4 1.2 -7.8 3.2M7 -.4Q8.4 1.2 7.8 3.2M-2.6 3.8H2.6'),
  gritted: opened(
    'M-8 -2.8H8Q10 -2.8 10.4 0L10.8 3Q11 5.4 8 5.2H-8Q-11 5.4 -10.8 3L-10.4 0Q-10 -2.8 -8 -2.8Z',
    clenched('M-11 1.2H11'),
  ),
  shout: opened(
    'M-6 -3H6Q8 -3 8.4 -1L9.4 4Q9.8 6.6 7 6.6H-7Q-9.8 6.6 -9.4 4L-8.4 -1Q-8 -3 -6 -3Z',
    upperTeeth(-0.8),
    lowerTeeth(4.2),
  ),
  roar: opened(
    'M-8.6 -5Q0 -3.4 8.6 -5Q11 -5 11.4 -2L12 4Q12 8 8 8.4Q0 9.4 -8 8.4Q-12 8 -12 4L-11.4 -2Q-11 -5 -8.6 -5Z',
    tongue(2.6),
    upperTeeth(-1.6),
    lowerTeeth(6),
  ),
  smirk: closed('M-5.4 1.2Q4 2.4 9.4 -3.8', 'M7.8 -5.4Q10.6 -5 11.4 -2.4'),
  'crooked-grin': reusable(
    opened('M-6.6 1Q3 .6 10.6 -5C11.4 3.6 2 6 -6.6 1Z', clenched('')),
    stroke('M9.4 -6.6Q12.2 -6 12.8 -3.6', FINE),
  ),
  sneer: reusable(
    opened('M-6.6 1.4Q0 1 3.6 -2.4Q8.6 -6 9.4 -1.6Q9.6 1.4 5 1.8Z', clenched('')),
    stroke('M9.6 -6Q12 -4.6 12 -2', FINE),
  ),
  curled: reusable(
    opened(
      'M-8.6 3.4C-6 -1 -2 .4 1 -2.4C5 -6.4 9.6 -2 9.2 3.6Q8.6 5 6 3.8Q0 1.4 -6.6 4.4Q-8.8 5 -8.6 3.4Z',
      upperTeeth(0),
    ),
    stroke('M-2.6 6.4Q.6 5 3.6 6.2', FINE),
  ),
  'tongue-out': reusable(
    opened('M-8.6 3C-7 -5 7 -5.6 8.6 2.4Q0 1.4 -8.6 3Z'),
    hangingTongue('M-4.4 .4Q0 -1.4 4.4 .2C6.4 11.4 -5 11.8 -4.4 .4Z', 'M0 .6L.3 5'),
  ),
  retching: reusable(
    opened('M-11 4C-11 -8 11 -8 11 4Q10.6 6.6 7 5.4H-7Q-10.6 6.6 -11 4Z', upperTeeth(-2.6)),
    hangingTongue('M-5.4 1.6Q0 -1.4 5.4 1.6C8.4 17 -7.4 17 -5.4 1.6Z', 'M0 1.6L.3 8.6'),
  ),
  skewed: closed('M-6.6 2.4Q-1 -.4 5.4 -.4', 'M5.6 -2.2Q7.2 -.6 6.4 1.4'),
  'small-smile': closed('M-4.6 -.6Q0 3.6 4.6 -.6'),
  cheeky: reusable(
    opened('M-11.4 -3.8Q0 -1.4 11.4 -3.8C9 6.6 -9 6.6 -11.4 -3.8Z', upperTeeth(-0.4)),
    at({ x: 0.6, rotate: -14 }, hangingTongue('M-5 1.4Q0 -.4 5 1.4C7.6 15.4 -7 15.4 -5 1.4Z', 'M0 1.2L.2 7.6')),
  ),
  yawn: reusable(
    opened('M-6 1C-5 -7.4 5 -7.4 6 1C8 13.4 -8 13.4 -6 1Z', tongue(5.4, 5)),
    withMirrorImage(stroke('M7.4 -5Q10.4 -1 10 4', FINE)),
  ),
  puffed: closed('M-4 1.6Q-2 -.6 0 .8T4 .6', 'M-8.6 -5Q-2.6 1 -8.6 7M8.6 -5Q2.6 1 8.6 7'),
};
