import { WHITE } from '../../../core/colour.ts';
import type { Lang } from '../../../core/text.ts';
import { LETTERS } from '../../../i18n/emotions.ts';
import type { Special } from '../../../rules/board.ts';
import type { Layers } from '../../../scene/draw.ts';
import { INK } from '../../../scene/style.ts';
import { label } from '../../../scene/text.ts';
import { ICON_PEN, PAINTS } from './sticker.ts';

const { shape, disc, stroke, dots } = ICON_PEN;
const { coral, ice, pink, skin, sky, wood } = PAINTS;

function spoken(letter: string, fill: string): Layers {
  return [
    shape('M-22 -44H22Q44 -44 44 -22V8Q44 30 22 30H-4L-30 47L-25 30Q-44 28 -44 8V-22Q-44 -44 -22 -44Z', fill),
    label(letter, [0, -7], { size: 70, weight: 'bold', align: 'centre' }),
  ];
}

export const SPECIAL_ART: Readonly<Record<Special, (lang: Lang) => Layers>> = {
  laundress: () => [
    shape('M0 -38L-15 -48L-16 -36L16 -36L15 -48Z', coral),
    disc([0, -17], 22, skin),
    shape('M-22 -19C-21 -46 21 -46 22 -19Q0 -32 -22 -19Z', coral),
    dots(5.5, [-8, -15], [8, -15]),
    stroke('M-6 -6Q0 -1 6 -6'),
    shape('M-38 18C-46 2 -28 -4 -21 6C-14 0 -4 4 0 9C6 2 16 1 21 6C30 -4 46 3 38 18Z', WHITE),
    shape('M-42 17H42L33 47H-33Z', wood),
    stroke('M-37 32H37'),
    disc([-37, -21], 7, ice),
    disc([38, -28], 8, ice),
  ],
  'letter-p': (lang) => spoken(LETTERS['letter-p'][lang], pink),
  'letter-k': (lang) => spoken(LETTERS['letter-k'][lang], sky),
  thirteen: () => [
    shape('M-37 -46L-14 -32Q0 -36 14 -32L37 -46L39 -14C54 24 30 46 0 46C-30 46 -54 24 -39 -14Z', INK),
    label('13', [0, 7], { size: 56, weight: 'bold', align: 'centre', fill: WHITE, on: INK }),
  ],
};
