import { convertRgbToOklab, type Oklab } from 'culori/fn';
import { type Hex, toRgb } from '../../../engine/core/colour.ts';
import { radians } from '../../../engine/core/geometry.ts';
import { best } from '../../../engine/core/list.ts';
import type { Palette } from '../deck/settings.ts';
import { COLOURS, type Colour } from '../rules/features.ts';

/** People name a colour by its hue far more than by its lightness: navy and sky blue are both blue. */
const LIGHTNESS_WEIGHT = 1 / 3;
/** In Oklab, where black and white lie 1 apart. */
const SAME = { distance: 0.04, hueDegrees: 29, lightness: 0.3, leastChroma: 0.045 };

/** The palette's colour that looks most like `fill`, and whether anyone would call the two by one name. */
export function nearestColour(fill: Hex, palette: Palette): { colour: Colour; near: boolean } {
  const { l, a, b } = oklab(fill);
  const apart = (colour: Colour): number => {
    const other = oklab(palette[colour]);
    return Math.hypot(LIGHTNESS_WEIGHT * (l - other.l), a - other.a, b - other.b);
  };
  const colour = best(COLOURS, (each) => -apart(each));
  const nearest = oklab(palette[colour]);
  const hueApart = Math.abs(Math.atan2(a * nearest.b - b * nearest.a, a * nearest.a + b * nearest.b));
  const isShade =
    Math.hypot(a, b) > SAME.leastChroma &&
    hueApart < radians(SAME.hueDegrees) &&
    Math.abs(l - nearest.l) < SAME.lightness;
  return { colour, near: isShade || apart(colour) < SAME.distance };
}

function oklab(colour: Hex): Oklab {
  const [r, g, b] = toRgb(colour);
  return convertRgbToOklab({ r, g, b });
}
