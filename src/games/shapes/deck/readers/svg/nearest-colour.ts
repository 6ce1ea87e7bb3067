import { convertRgbToOklab, type Oklab } from 'culori/fn';
import { type Hex, toRgb } from '../../../../../engine/core/colour.ts';
import { radians } from '../../../../../engine/core/geometry.ts';
import { type Place, type Problem, warning } from '../../../../../engine/core/problem.ts';
import { COLOURS, type Colour } from '../../../rules/features.ts';
import type { ShapesSettings } from '../../settings.ts';
import { DRAWING } from './words.ts';

/** People name a colour by its hue far more than by its lightness: navy and sky blue are both blue. */
const LIGHTNESS_WEIGHT = 1 / 3;
/**
 * The limits for a fill to count as a palette colour or a shade of it. They are in Oklab, where black and white lie 1
 * apart.
 */
const SAME = { distance: 0.04, hueDegrees: 29, lightness: 0.3, leastChroma: 0.045 };
/**
 * The second nearest colour is a rival if it is less than `ratio` times as far away as the nearest, and is also within
 * `hueDegrees` or `distance` of the fill.
 */
const RIVAL = { ratio: 2, hueDegrees: 45, distance: 0.1 };
const PALE = { lightness: 0.88, chroma: 0.09 };

interface Match {
  readonly colour: Colour;
  /** The fill is that colour, a shade of it, or unlike it. */
  readonly likeness: 'same' | 'shade' | 'far';
  /** Another colour that the fill could as well stand for. */
  readonly rival?: Colour;
  /** Whether the fill is a pale tint, as page backgrounds often are. */
  readonly pale: boolean;
}

/** The palette's colour that looks most like `fill`. */
export function nearestColour(fill: Hex, { palette, builtInPalette, names }: ShapesSettings): Match {
  const { l, a, b } = oklab(fill);
  const chroma = Math.hypot(a, b);
  const ranked = COLOURS.map((colour) => {
    const other = oklab(palette[colour]);
    const hue = Math.abs(Math.atan2(a * other.b - b * other.a, a * other.a + b * other.b));
    return {
      colour,
      distance: Math.hypot(LIGHTNESS_WEIGHT * (l - other.l), a - other.a, b - other.b),
      // A grey has no hue to compare.
      hue: chroma > SAME.leastChroma && Math.hypot(other.a, other.b) > SAME.leastChroma / 3 ? hue : Infinity,
      lightness: Math.abs(l - other.l),
    };
  }).sort((one, other) => one.distance - other.distance);
  const [nearest, next] = ranked as [(typeof ranked)[0], (typeof ranked)[0]];
  const isShade = nearest.hue < radians(SAME.hueDegrees) && nearest.lightness < SAME.lightness;
  const likeness = nearest.distance < SAME.distance ? 'same' : isShade ? 'shade' : 'far';
  // A fill in exactly a built-in colour keeps that colour's slot, even if the deck's palette has nothing like it.
  const builtIn = likeness === 'far' && COLOURS.find((colour) => builtInPalette[colour] === fill);
  if (builtIn) return { colour: builtIn, likeness: names.id(builtIn) === builtIn ? 'same' : 'far', pale: false };
  const isRival =
    next.distance < RIVAL.ratio * nearest.distance &&
    (next.hue < radians(RIVAL.hueDegrees) || next.distance < RIVAL.distance);
  return {
    colour: nearest.colour,
    likeness,
    rival: isRival ? next.colour : undefined,
    pale: likeness !== 'same' && l > PALE.lightness && chroma < PALE.chroma,
  };
}

/** The warning for a fill that may not be meant as the colour that it is counted as. */
export function unclearFillWarning(
  element: string,
  fill: Hex,
  settings: ShapesSettings,
  place: Place,
): Problem | undefined {
  const { colour, likeness, rival } = nearestColour(fill, settings);
  const named = { element, fill, colour: settings.names.name(colour), hex: settings.palette[colour] };
  if (likeness === 'far') return warning('far-colour', DRAWING.farColour(named), place);
  if (!rival) return undefined;
  const other = { other: settings.names.name(rival), otherHex: settings.palette[rival] };
  return warning('between-colours', DRAWING.betweenColours({ ...named, ...other }), place);
}

function oklab(colour: Hex): Oklab {
  const [r, g, b] = toRgb(colour);
  return convertRgbToOklab({ r, g, b });
}
