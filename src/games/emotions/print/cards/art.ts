import { type Hex, mix, WHITE } from '../../../../engine/core/colour.ts';
import { type Box, boxAround } from '../../../../engine/core/geometry.ts';
import { at, circle, group, type Layers, path, polygon, rect } from '../../../../engine/scene/draw.ts';
import { NUNITO_ONLY } from '../../../../engine/scene/fonts.ts';
import type { Drawing, Paint } from '../../../../engine/scene/frame.ts';
import { INK } from '../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../engine/scene/text.ts';
import { starCorners } from '../../../common/illustration.ts';
import type { ActionCard } from '../../rules/cards.ts';
import { FAMILY_COLOURS, LILAC, PLUM } from '../art/style.ts';
import { TINY_FACES } from '../art/wallpaper.ts';

/** Every illustration stays within this square. */
export const ART_BOX: Box = boxAround([0, 0], 100);

const { joy: YELLOW, anger: SCARLET, surprise: SKY, disgust: LIME, trust: PINK, anticipation: AMBER } = FAMILY_COLOURS;
const SKINS = ['#fbd3b0', '#c98f62', '#efb98c'] as const;
const PEN = { stroke: INK, width: 1.6 };
const GLEAM = mix(YELLOW, WHITE, 0.55);
const HAND =
  'M-9 18C-13 14-16 8-21 1A3.7 3.7 0 0 1-15-3L-11 2L-14-17A3.4 3.4 0 0 1-7.3-18L-5-7L-4.6-22A3.4 3.4 0 0 1 2.2-22' +
  'L2.4-7L5-19A3.3 3.3 0 0 1 11.5-17.6L9.3-4L13.4-11.6A3 3 0 0 1 18.8-9C14 1 15 11 9 18Z';

function filled(fill: Hex): Paint {
  return { ...PEN, fill };
}

/** A round face centred on 0,0 and 100 across, with one of the `TINY_FACES` or other strokes. */
export function smiley(fill: Hex, strokes: string, pen = 5): Drawing {
  return group(circle([0, 0], 48, { fill, stroke: INK, width: pen * 0.8 }), path(strokes, { stroke: INK, width: pen }));
}

/**
 * A speech bubble that fills `box`. The tip of its tail is `drop` below the box, at the fraction `share` of its width.
 */
export function bubble(box: Box, radius: number, drop: number, share: number, paint: Paint): Drawing {
  const { x, y, width, height } = box;
  const [right, bottom, tip] = [x + width, y + height, x + width * share];
  const corner = (toX: number, toY: number): string => `A${radius} ${radius} 0 0 1 ${toX} ${toY}`;
  return path(
    `M${x + radius} ${y}H${right - radius}${corner(right, y + radius)}V${bottom - radius}${corner(right - radius, bottom)}` +
      `H${tip - drop * 0.2}Q${tip - drop * 0.4} ${bottom + drop * 0.5} ${tip} ${bottom + drop}` +
      `Q${tip - drop} ${bottom + drop * 0.8} ${tip - drop * 1.3} ${bottom}` +
      `H${x + radius}${corner(x, bottom - radius)}V${y + radius}${corner(x + radius, y)}Z`,
    paint,
  );
}

function hand(skin: Hex, sleeve: Hex): Drawing {
  return group(path(HAND, filled(skin)), rect({ x: -11, y: 17, width: 22, height: 10 }, filled(sleeve), 2.5));
}

function clap(): Layers {
  return [
    polygon(starCorners(12, 49, 37), { fill: GLEAM, wash: true }),
    at({ y: -6, rotate: -8 }, rect(boxAround([0, 0], 38, 56), filled(LILAC), 4)),
    at({ x: -25, y: 14, rotate: 52, scale: 0.9 }, hand(SKINS[1], SKY)),
    at({ x: 25, y: 14, rotate: -52, scale: 0.9, flip: true }, hand(SKINS[2], LIME)),
    at({ y: -19, rotate: 172, scale: 0.9 }, hand(SKINS[0], SCARLET)),
  ];
}

function gesture(): Layers {
  const wavingChild = (colour: Hex, strokes: string): Drawing =>
    group(
      path('M-17 42C-17 20-9 14 0 14S17 20 17 42Z', filled(colour)),
      at({ y: 2, scale: 0.36 }, smiley(mix(colour, WHITE, 0.5), strokes, 5.5)),
      at({ x: 17, y: -24, rotate: 18, scale: 0.56 }, hand(SKINS[0], colour)),
      path('M2-33Q3-39 8-42M-3-35Q-2-42 3-46', PEN),
    );
  return [at({ x: -31 }, wavingChild(SKY, TINY_FACES.glad)), at({ x: 20 }, wavingChild(AMBER, TINY_FACES.merry))];
}

function word(): Layers {
  const faceInBubble = (colour: Hex, strokes: string): Drawing =>
    group(bubble(boxAround([0, 0], 40, 32), 9, 7, 0.6, filled(WHITE)), at({ scale: 0.25 }, smiley(colour, strokes, 7)));
  return [
    at({ x: -26, y: -28, rotate: -8 }, faceInBubble(YELLOW, TINY_FACES.merry)),
    at({ x: 26, y: -28, rotate: 8, flip: true }, faceInBubble(SKY, TINY_FACES.sad)),
    rect(boxAround([0, -3], 10, 7), filled(PLUM), 2),
    circle([0, 24], 24, filled(SCARLET)),
    circle([0, 24], 18.5, filled(WHITE)),
    label(NUNITO_ONLY, '3', [0, 24], centredBold(29)),
  ];
}

function jester(cap: readonly [Hex, Hex, Hex], face: Hex, strokes: string, bells: Hex): Layers {
  const horn = 'M-25 2C-27-10-33-16-43-12C-38-34-12-30 2-4Z';
  return [
    path('M-20 30L-33 44L-15 41L-11 49L0 43L11 49L15 41L33 44L20 30Z', filled(cap[1])),
    at({ y: 15, scale: 0.52 }, smiley(face, strokes, 4)),
    path('M-14-6C-14-24-8-38 8-43C6-30 14-22 14-6Z', filled(cap[1])),
    path(horn, filled(cap[0])),
    at({ flip: true }, path(horn, filled(cap[2]))),
    path('M-26-3Q0-15 26-3L25 4Q0-7-25 4Z', filled(bells)),
    circle([-44, -9], 4.4, filled(bells)),
    circle([44, -9], 4.4, filled(bells)),
    circle([10, -44], 4.4, filled(bells)),
  ];
}

export const ACTION_ART: Readonly<Record<ActionCard, Drawing>> = {
  clap: group(clap()),
  gesture: group(gesture()),
  word: group(word()),
  'colour-joker': group(jester([SCARLET, SKY, LIME], SKINS[0], TINY_FACES.merry, YELLOW)),
  'black-joker': group(jester([INK, INK, INK], WHITE, 'M-25-5H-9M9-5H25M-15 22H15', WHITE)),
};

/** Dark glasses, a quiff and half a smile. */
export const COOL_ART: Drawing = group(
  at({ y: 8, scale: 0.8 }, smiley(YELLOW, 'M-14 27Q10 32 25 15', 2.8)),
  path(
    'M-37-4C-44-30-24-44 4-43C18-43 28-44 35-49C40-38 36-30 30-26C37-20 38-12 37-4C32-16 24-21 14-21C-6-16-28-26-37-4Z',
    { fill: INK },
  ),
  path('M-38-6H38V-1L33 1C32 19 6 20 4 2H-4C-6 20-32 19-33 1L-38-1Z', { fill: INK }),
  path('M-25 6L-19-1M-19 7L-16 3.5M12 6L18-1M18 7L21 3.5', { stroke: WHITE, width: 1.6 }),
);

/** A party hat askew, eyes at odds and a tongue out. */
export const SILLY_ART: Drawing = at(
  { y: 11, rotate: 12 },
  at({ scale: 0.78 }, smiley(YELLOW, 'M-29 14Q0 34 29 14', 2.8)),
  path('M-5 18.5V27A8.5 8.5 0 0 0 12 27V16.5Q4 19.5-5 18.5ZM3.5 19V28', filled(PINK)),
  circle([-14, -8], 11, filled(WHITE)),
  circle([14, -7], 8.5, filled(WHITE)),
  circle([-10, -4], 4, { fill: INK }),
  circle([17, -10], 3.4, { fill: INK }),
  circle([0, 6], 5.5, filled(SCARLET)),
  at(
    { rotate: -30 },
    path('M-16-31L0-58L16-31Q0-25-16-31Z', filled(SKY)),
    path('M-9-42L7-46M-13-34L11-39', { stroke: WHITE, width: 2.2 }),
    circle([0, -58], 4, filled(SCARLET)),
  ),
);
