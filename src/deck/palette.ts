import { type Hex, toRgb, WHITE } from '../core/colour.ts';
import { type Place, type Problem, warning } from '../core/problem.ts';
import { allOf } from '../i18n/message.ts';
import { COLOUR_NAMES } from '../i18n/names.ts';
import { PLAYABILITY } from '../i18n/playability.ts';
import { COLOURS } from '../rules/features.ts';
import type { Palette } from './settings.ts';

/** Two colours are alike when no channel differs by this much. */
const LEAST_DIFFERENCE = 0.125;

function alike(a: Hex, b: Hex): boolean {
  const other = toRgb(b);
  return toRgb(a).every((channel, index) => Math.abs(channel - (other[index] as number)) < LEAST_DIFFERENCE);
}

/** Colours that a player could not tell from each other, or from the paper. */
export function paletteProblems(palette: Palette, place: Place): Problem[] {
  const pale = COLOURS.filter((colour) => alike(palette[colour], WHITE));
  const confused = COLOURS.filter((a) => COLOURS.some((b) => a !== b && alike(palette[a], palette[b])));
  const faults = pale.map((colour) => PLAYABILITY.paleColour({ colour: COLOUR_NAMES[colour] }));
  if (confused.length > 0)
    faults.push(PLAYABILITY.alikeColours({ colours: allOf(confused.map((colour) => COLOUR_NAMES[colour])) }));
  return faults.map((fault) => warning('palette', fault, place));
}
