import { memoize } from '../../../core/list.ts';
import { polygonOutline } from '../../../core/path.ts';
import type { Lang } from '../../../core/text.ts';
import type { Mode, Special } from '../../../rules/board.ts';
import { group, reusable } from '../../../scene/draw.ts';
import type { Drawing } from '../../../scene/frame.ts';
import { MODE_ART } from './modes.ts';
import { SPECIAL_ART } from './specials.ts';
import { PAINTS, penOf, starCorners } from './sticker.ts';

/** Like every icon here, it lies about 0,0 and is 100 across. */
export const modeIcon: (mode: Mode) => Drawing = memoize((mode) => reusable(MODE_ART[mode]()));

export function specialIcon(special: Special, lang: Lang): Drawing {
  return group(SPECIAL_ART[special](lang));
}

/** The sign of a mode that is for Enthusiasts only. */
export const STAR_ICON: Drawing = reusable(penOf(8).shape(polygonOutline(starCorners(5, 48, 24)), PAINTS.gold));
