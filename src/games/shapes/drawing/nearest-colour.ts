import { type Hex, linearRgb } from '../../../engine/core/colour.ts';
import { best } from '../../../engine/core/list.ts';
import type { Palette } from '../deck/settings.ts';
import { COLOURS, type Colour } from '../rules/features.ts';

/** People name a colour by its hue far more than by its lightness: navy and sky blue are both blue. */
const LIGHTNESS_WEIGHT = 1 / 3;
/** In Oklab, where black and white lie 1 apart. */
const SAME = { distance: 0.04, hueDegrees: 29, lightness: 0.3, leastChroma: 0.045 };

/** The palette's colour that looks most like `fill`, and whether anyone would call the two by one name. */
export function nearestColour(fill: Hex, palette: Palette): { colour: Colour; near: boolean } {
  const [light, a, b] = oklab(fill);
  const apart = (colour: Colour): number => {
    const other = oklab(palette[colour]);
    return Math.hypot(LIGHTNESS_WEIGHT * (light - other[0]), a - other[1], b - other[2]);
  };
  const colour = best(COLOURS, (each) => -apart(each));
  const [otherLight, otherA, otherB] = oklab(palette[colour]);
  const hueDegrees = (Math.abs(Math.atan2(a * otherB - b * otherA, a * otherA + b * otherB)) * 180) / Math.PI;
  const shade =
    Math.hypot(a, b) > SAME.leastChroma &&
    hueDegrees < SAME.hueDegrees &&
    Math.abs(light - otherLight) < SAME.lightness;
  return { colour, near: shade || apart(colour) < SAME.distance };
}

function oklab(colour: Hex): [lightness: number, a: number, b: number] {
  const [red, green, blue] = linearRgb(colour);
  const long = Math.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
  const medium = Math.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
  const short = Math.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
  return [
    0.2104542553 * long + 0.793617785 * medium - 0.0040720468 * short,
    1.9779984951 * long - 2.428592205 * medium + 0.4505937099 * short,
    0.0259040371 * long + 0.7827717662 * medium - 0.808675766 * short,
  ];
}
