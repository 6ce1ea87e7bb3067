/** `#rrggbb`, in lower case. */
export type Hex = string;
export type Rgb = readonly [red: number, green: number, blue: number];

export const WHITE: Hex = '#ffffff';
export const BLACK: Hex = '#000000';

/** Each channel from 0 to 1. */
export function toRgb(colour: Hex): Rgb {
  const bits = Number.parseInt(colour.slice(1), 16);
  return [(bits >> 16) / 255, ((bits >> 8) & 255) / 255, (bits & 255) / 255];
}

export function toHex(channels: readonly number[]): Hex {
  const bytes = channels.map((channel) => Math.round(Math.min(1, Math.max(0, channel)) * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** `from`, moved a share of the way towards `to`. */
export function mix(from: Hex, to: Hex, share: number): Hex {
  const target = toRgb(to);
  return toHex(toRgb(from).map((channel, index) => channel + ((target[index] as number) - channel) * share));
}

export function linearRgb(colour: Hex): Rgb {
  const linear = (channel: number): number =>
    channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  const [red, green, blue] = toRgb(colour);
  return [linear(red), linear(green), linear(blue)];
}

/** Relative luminance, from 0 for black to 1 for white. */
export function luminance(colour: Hex): number {
  const [red, green, blue] = linearRgb(colour);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** How light a pixel looks, from 0 to 1. */
export function lightness([red, green, blue]: Rgb): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}
