import { type Hex, WHITE } from '../../../engine/core/colour.ts';
import { type Point, polar } from '../../../engine/core/geometry.ts';
import { range } from '../../../engine/core/list.ts';
import { at, circle, group, type Layers, path, reusable } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import type { Face } from '../rules/faces.ts';
import { curls, FINE, outlined, puff, stroke, withMirrorImage } from './pen.ts';

/** Hair is drawn with the middle of the head at 0,0. Every fringe ends above the highest brows. */
interface Hair {
  readonly back?: Drawing;
  readonly front: Drawing;
}

export interface Child {
  readonly skin: Hex;
  readonly hair: Hair;
  readonly shirt: Hex;
  /** The collar and trimmings, drawn with the pit of the neck at 0,0. */
  readonly trim: Drawing;
  readonly freckles?: boolean;
}

const SKIN = {
  fair: '#fde0c8',
  peach: '#fbd3b0',
  golden: '#f2c391',
  tan: '#dfa674',
  brown: '#c58a5c',
  deep: '#ad744c',
};
const HAIR = { black: '#40363f', dark: '#573a2e', brown: '#8d5a38', ginger: '#e57d35', blond: '#f5cb5c' };
const CLOTH = {
  teal: '#5cc2b5',
  orange: '#f7a04b',
  coral: '#f0786a',
  sky: '#6fb1e8',
  yellow: '#ffd45e',
  green: '#8cc66a',
  violet: '#a98bdc',
  pink: '#f59db8',
};

const CROWN = 'M-27.4 0C-35 -22 -21 -36 0 -36C21 -36 35 -22 27.4 0';
const SPIKES =
  'M-27.4 0Q-31 -8 -30.4 -15L-35 -18L-29 -22Q-30 -28 -32 -31L-22 -30Q-20 -36 -15 -39L-12 -35Q-5 -40 3 -40.4L1 -36Q10 -39 19 -37L16 -33Q25 -33 31 -28L27 -25Q32 -21 34 -15L30.4 -15Q31 -8 27.4 0';
const FRINGES = {
  swept: 'C25 -5 24.6 -12 23 -18Q16 -21 13 -27C5 -21.4 -10 -20 -22.6 -20.6C-24.6 -13 -25 -5 -27.4 0Z',
  parted: 'C26 -19 13 -21 0 -28C-13 -21 -26 -19 -27.4 0Z',
  straight:
    'Q24.4 -8 23.6 -19.6Q17 -21.4 11 -21.6L9.6 -26L8 -21.8Q-2 -22.4 -12 -21.4L-13.4 -25L-15 -21L-23.6 -19.6Q-24.4 -8 -27.4 0Z',
  ragged:
    'Q24.6 -7 24 -17L19 -22.6L17.6 -19.6L10 -24.6L8 -21L1 -25.4L-2 -21.4L-9 -25L-13 -20.6L-18 -23L-24 -17Q-24.6 -7 -27.4 0Z',
  round: 'C25 -6 26 -24 0 -24C-26 -24 -25 -6 -27.4 0Z',
};
const CURLY_FRINGE: readonly Point[] = [
  [27, -2],
  [25, -12],
  [20, -21],
  [11, -24.4],
  [0, -25],
  [-11, -24.4],
  [-20, -21],
  [-25, -12],
  [-27, -2],
];

function hair(colour: Hex, fringe: keyof typeof FRINGES, back: Layers = [], ...ornaments: Layers): Hair {
  const shine = path('M-21 -25Q-17 -30.4 -11 -32', { stroke: WHITE, width: 0.9 });
  return { back: reusable(back), front: reusable(path(CROWN + FRINGES[fringe], outlined(colour)), shine, ornaments) };
}

function curly(colour: Hex, radius: number, count: number, ...ornaments: Layers): Hair {
  const crown = range(count).map((index) => polar([0, -6], radius, 180 + (180 * index) / (count - 1)));
  return { front: reusable(path(curls([...crown, ...CURLY_FRINGE]), outlined(colour)), ornaments) };
}

function shape(outline: string, colour: Hex): Drawing {
  return path(outline, outlined(colour));
}

function bead(centre: Point, colour: Hex): Drawing {
  return circle(centre, 2.6, outlined(colour, 1));
}

function bow(x: number, y: number, rotate: number, colour: Hex): Drawing {
  return at(
    { x, y, rotate },
    withMirrorImage(shape('M0 0C8 -9 10 8 0 0Z', colour)),
    circle([0, 0], 1.7, outlined(colour, 1)),
  );
}

function plaits(colour: Hex, tie: Hex): Drawing {
  return withMirrorImage(
    shape('M29 27Q24 33 27 37Q30 35 33 36.4Q35 31 29 27Z', colour),
    [22, 16, 10].map((y) => circle([29.4, y], 4.4, outlined(colour))),
    bead([29.4, 27.4], tie),
  );
}

const HAIRDOS = {
  bunches: withMirrorImage(shape('M26 -20C38 -27 43 -10 39 2Q38 6 40 9C30 8 29 -6 26 -20Z', HAIR.ginger)),
  tuft: shape('M-6 -34Q-6 -39 -11 -39.6Q-3 -42 1 -36Q3 -40.4 9 -39.6Q6 -38 6 -34Z', HAIR.brown),
  puffs: withMirrorImage(shape(puff([25, -26], 9.6, 9), HAIR.black)),
  bob: shape('M-29 -16C-35 -2 -37 14 -31 22Q-25 26 -14 23H14Q25 26 31 22C37 14 35 -2 29 -16Z', HAIR.black),
  long: shape('M-29 -16C-35 0 -31 10 -35 22Q-37 34 -22 34H22Q37 34 35 22C31 10 35 0 29 -16Z', HAIR.brown),
  ponytail: shape('M18 -29C28 -42 43 -29 39 -12Q37 -3 40 3C28 0 30 -16 18 -29Z', HAIR.blond),
  cap: group(
    shape('M-29.4 -17C-29 -43.6 29 -43.6 29.4 -17Q0 -31 -29.4 -17Z', CLOTH.coral),
    stroke('M0 -37Q-9 -33 -11 -23.4M0 -37Q9 -33 11 -23.4', FINE),
    shape('M8 -24Q26 -29 38 -21Q40 -16 30 -16.6Q20 -22 8 -24Z', CLOTH.yellow),
  ),
};

const TRIMS = {
  crew: (colour: Hex): Drawing => shape('M-7 -3Q0 5 7 -3L10 -1.6Q0 10 -10 -1.6Z', colour),
  collar: (colour: Hex): Drawing =>
    withMirrorImage(shape('M0 2.4L7 -3L12 -1C12 8 2 9 0 2.4Z', colour), circle([0, 11], 1.1, outlined(colour, 0.7))),
  polo: (colour: Hex): Drawing => withMirrorImage(shape('M0 3L7 -3.4L11 -1L7 8Z', colour), stroke('M0 3V15', FINE)),
  dungarees: (colour: Hex): Drawing =>
    group(
      stroke('M-7 -3Q0 6 7 -3'),
      shape('M-13 40V13H13V40Z', colour),
      withMirrorImage(
        shape('M8 15L9.6 -1.6L14 0L12.6 15Z', colour),
        circle([10.2, 15], 1.7, outlined(CLOTH.yellow, FINE)),
      ),
    ),
  hood: (colour: Hex): Drawing =>
    withMirrorImage(stroke('M3.6 5V15', FINE), shape('M0 3L8 -5Q17 -5 15 1Q10 8 0 5.6Z', colour)),
};

function child(skin: Hex, hairdo: Hair, shirt: Hex, trim: Drawing, freckles = false): Child {
  return { skin, hair: hairdo, shirt, trim: reusable(trim), freckles };
}

export const CAST: Readonly<Record<Face['look'], Child>> = {
  ada: child(
    SKIN.fair,
    hair(HAIR.ginger, 'parted', [HAIRDOS.bunches], withMirrorImage(bead([28.4, -19], CLOTH.teal))),
    CLOTH.teal,
    TRIMS.collar(WHITE),
    true,
  ),
  ben: child(SKIN.peach, hair(HAIR.brown, 'swept', [HAIRDOS.tuft]), CLOTH.sky, TRIMS.hood(CLOTH.sky)),
  cleo: child(
    SKIN.deep,
    hair(HAIR.black, 'round', [HAIRDOS.puffs], bow(20, -27, 40, CLOTH.pink)),
    CLOTH.yellow,
    TRIMS.collar(WHITE),
  ),
  dan: child(SKIN.brown, curly(HAIR.black, 30, 12), CLOTH.orange, TRIMS.crew(WHITE)),
  eva: child(
    SKIN.peach,
    hair(HAIR.blond, 'parted', [plaits(HAIR.blond, CLOTH.coral)]),
    CLOTH.pink,
    TRIMS.dungarees(CLOTH.sky),
  ),
  finn: child(SKIN.fair, curly(HAIR.ginger, 30, 9), CLOTH.green, TRIMS.polo(WHITE), true),
  gita: child(
    SKIN.tan,
    hair(HAIR.black, 'parted', [plaits(HAIR.black, CLOTH.yellow)]),
    CLOTH.coral,
    TRIMS.crew(CLOTH.yellow),
  ),
  hugo: child(SKIN.tan, hair(HAIR.dark, 'ragged', [], HAIRDOS.cap), CLOTH.teal, TRIMS.crew(WHITE)),
  ivy: child(
    SKIN.golden,
    hair(HAIR.black, 'straight', [HAIRDOS.bob], bow(19, -28, 30, CLOTH.coral)),
    CLOTH.violet,
    TRIMS.collar(WHITE),
  ),
  jun: child(SKIN.golden, hair(HAIR.black, 'ragged'), CLOTH.coral, TRIMS.hood(CLOTH.coral)),
  kira: child(
    SKIN.fair,
    hair(HAIR.blond, 'swept', [HAIRDOS.ponytail], bead([23, -28], CLOTH.violet)),
    CLOTH.violet,
    TRIMS.hood(CLOTH.violet),
  ),
  leo: child(
    SKIN.peach,
    { front: shape(SPIKES + FRINGES.ragged, HAIR.blond) },
    CLOTH.orange,
    TRIMS.dungarees(CLOTH.teal),
  ),
  mia: child(
    SKIN.tan,
    hair(
      HAIR.brown,
      'swept',
      [HAIRDOS.long],
      shape(puff([21, -24], 3.4, 5), WHITE),
      circle([21, -24], 1.6, outlined(CLOTH.yellow, 0.7)),
    ),
    CLOTH.green,
    TRIMS.crew(WHITE),
  ),
  noah: child(SKIN.deep, curly(HAIR.dark, 29.6, 18), CLOTH.sky, TRIMS.polo(CLOTH.yellow)),
};
