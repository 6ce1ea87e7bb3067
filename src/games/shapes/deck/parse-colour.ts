import { type Color, colorsNamed, formatHex, modeHsl, modeRgb, parse, useMode as register } from 'culori/fn';
import type { Hex } from '../../../engine/core/colour.ts';

for (const mode of [modeRgb, modeHsl]) register(mode);

/** A colour as CSS writes it: `#f00`, `rgb(255, 0, 0)`, `hsl(0 100% 50%)` or `red`. Transparency is dropped. */
export function parseColour(typed: string): Hex | undefined {
  return formatHex(cssColour(typed));
}

export function cssColour(typed: string): Color | undefined {
  // Inkscape may follow a colour with its value in a printer's profile.
  const text = typed
    .slice(0, 200)
    .toLowerCase()
    .replace(/icc-color.*/s, '')
    .trim();
  // culori would take "bad" or "123" for hex digits.
  if (!/^(#|(rgb|hsl)a?\()/.test(text) && !Object.hasOwn(colorsNamed, text)) return undefined;
  // People write hsl(210, 80, 50), but CSS accepts those plain numbers only in the syntax without commas, so try that
  // too.
  return parse(text) ?? parse(text.replace(',', ' ').replace(',', ' ').replace(',', '/'));
}
