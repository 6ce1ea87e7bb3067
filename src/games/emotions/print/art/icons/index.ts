import { memoize } from '../../../../../engine/core/list.ts';
import { polygonOutline } from '../../../../../engine/core/path.ts';
import type { Language } from '../../../../../engine/language/language.ts';
import { group, reusable } from '../../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../../engine/scene/frame.ts';
import { starCorners } from '../../../../common/illustration.ts';
import type { Mode, Special } from '../../../rules/board.ts';
import { PALETTE, penOf } from '../palette.ts';
import { MODE_ART } from './modes.ts';
import { SPECIAL_ART } from './specials.ts';

/** The icon of a mode. Like every icon here, it is centred on 0,0 and is 100 across. */
export const modeIcon: (mode: Mode) => Drawing = memoize((mode) => reusable(MODE_ART[mode]()));

export function specialIcon(special: Special, lang: Language): Drawing {
  return group(SPECIAL_ART[special](lang));
}

/** The sign of a mode that is for Enthusiasts only. */
export const STAR_ICON: Drawing = reusable(penOf(8).shape(polygonOutline(starCorners(5, 48, 24)), PALETTE.gold));
