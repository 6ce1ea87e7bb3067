import names from 'color-name';
import { type Hex, toHex } from '../core/colour.ts';

/** A colour as CSS writes it: `#f00`, `#ff0000`, `rgb(255, 0, 0)` or `red`. Transparency is dropped. */
export function parseColour(typed: string): Hex | undefined {
  const colour = typed.trim().toLowerCase();
  if (/^#[\da-f]{3,4}$/.test(colour)) return `#${colour.slice(1, 4).replace(/./g, '$&$&')}`;
  if (/^#[\da-f]{6}([\da-f]{2})?$/.test(colour)) return colour.slice(0, 7);
  if (Object.hasOwn(names, colour)) return toHex(names[colour as keyof typeof names].map((byte) => byte / 255));
  const channels = /^rgba?\((.*)\)$/
    .exec(colour)?.[1]
    ?.match(/\d*\.?\d+%?/g)
    ?.slice(0, 3);
  return channels?.length === 3
    ? toHex(channels.map((channel) => Number.parseFloat(channel) / (channel.endsWith('%') ? 100 : 255)))
    : undefined;
}
