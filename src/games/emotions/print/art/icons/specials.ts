import { type Hex, WHITE } from '../../../../../engine/core/colour.ts';
import type { Language } from '../../../../../engine/language/language.ts';
import type { Layers } from '../../../../../engine/scene/draw.ts';
import type { Fonts } from '../../../../../engine/scene/fonts.ts';
import { NUNITO_ONLY } from '../../../../../engine/scene/fonts.ts';
import { INK } from '../../../../../engine/scene/style.ts';
import { centredBold, label } from '../../../../../engine/scene/text.ts';
import type { Special } from '../../../rules/board.ts';
import { LETTERS } from '../../../rules/words.ts';
import { ICON_PEN, PALETTE } from '../palette.ts';

const { shape, disc, stroke } = ICON_PEN;
const { coral, ice, pink, sky, wood } = PALETTE;

function letterBubble(fonts: Fonts, letter: string, fill: Hex): Layers {
  return [
    shape('M-22 -44H22Q44 -44 44 -22V8Q44 30 22 30H-4L-30 47L-25 30Q-44 28 -44 8V-22Q-44 -44 -22 -44Z', fill),
    label(fonts, letter, [0, -7], centredBold(70)),
  ];
}

export const SPECIAL_ART: Readonly<Record<Special, (lang: Language) => Layers>> = {
  laundress: () => [
    stroke('M-47 -46Q0 -36 47 -46'),
    shape('M-10 -41Q0 -31 10 -41L22 -42L37 -27L27 -17L19 -23V12H-19V-23L-27 -17L-37 -27L-22 -42Z', sky),
    shape('M-21 -48H-15V-34H-21ZM21 -48H15V-34H21Z', coral),
    shape('M-38 20C-46 4 -28 -2 -21 8C-14 0 -4 2 0 9C6 0 16 1 21 8C30 -2 46 5 38 20Z', WHITE),
    shape('M-42 19H42L33 47H-33Z', wood),
    stroke('M-37 33H37'),
    disc([-41, -7], 5, ice),
    disc([41, -9], 6, ice),
  ],
  'letter-p': (lang) => letterBubble(lang.fonts, lang.say(LETTERS['letter-p']), pink),
  'letter-k': (lang) => letterBubble(lang.fonts, lang.say(LETTERS['letter-k']), sky),
  thirteen: () => [
    shape('M-37 -46L-14 -32Q0 -36 14 -32L37 -46L39 -14C54 24 30 46 0 46C-30 46 -54 24 -39 -14Z', INK),
    label(NUNITO_ONLY, '13', [0, 7], centredBold(56, WHITE, INK)),
  ],
};
