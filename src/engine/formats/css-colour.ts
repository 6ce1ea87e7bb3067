import names from 'color-name';
import { type Hex, toHex } from '../core/colour.ts';

/** A colour as CSS writes it: `#f00`, `rgb(255, 0, 0)`, `hsl(0 100% 50%)` or `red`. Transparency is dropped. */
export function parseColour(typed: string): Hex | undefined {
  const colour = plain(typed);
  if (/^#[\da-f]{3,4}$/.test(colour)) return `#${colour.slice(1, 4).replace(/./g, '$&$&')}`;
  if (/^#[\da-f]{6}([\da-f]{2})?$/.test(colour)) return colour.slice(0, 7);
  if (Object.hasOwn(names, colour)) return toHex(names[colour as keyof typeof names].map((byte) => byte / 255));
  const channels = channelsOf(colour).slice(0, 3);
  const values = channels.map((channel) => Number.parseFloat(channel));
  if (channels.length < 3) return undefined;
  if (colour.startsWith('hsl')) return fromHsl(values);
  return toHex(values.map((value, index) => value / (channels[index]?.endsWith('%') ? 100 : 255)));
}

/** From 0 for a colour that is wholly transparent to 1. */
export function alphaOf(typed: string): number {
  const colour = plain(typed);
  if (/^(transparent|#[\da-f]{3}0|#[\da-f]{6}00)$/.test(colour)) return 0;
  return shareOf(channelsOf(colour)[3]);
}

/** An opacity, such as `0.5` or `50%`. It is 1 unless it says otherwise. */
export function shareOf(typed = ''): number {
  const share = Number.parseFloat(typed) / (typed.endsWith('%') ? 100 : 1);
  return Number.isNaN(share) ? 1 : Math.min(1, Math.max(0, share));
}

/** Inkscape may follow a colour with its value in a printer's profile. */
function plain(typed: string): string {
  return (typed.slice(0, 200).toLowerCase().split('icc-color')[0] ?? '').trim();
}

function channelsOf(colour: string): string[] {
  return /^(?:rgb|hsl)a?\((.*)\)$/.exec(colour)?.[1]?.match(/-?\d*\.?\d+%?/g) ?? [];
}

function fromHsl([hue = 0, saturation = 0, lightness = 0]: readonly number[]): Hex {
  const light = lightness / 100;
  const reach = (saturation / 100) * Math.min(light, 1 - light);
  return toHex(
    [0, 8, 4].map((offset) => {
      const step = (((offset + hue / 30) % 12) + 12) % 12;
      return light - reach * Math.max(-1, Math.min(step - 3, 9 - step, 1));
    }),
  );
}
