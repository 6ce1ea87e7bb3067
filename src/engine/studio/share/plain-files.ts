// Writes a deck's files anew from what they mean, so that nothing else that was in them is passed on.

import { encode } from 'fast-png';
import { CORE_SCHEMA, dump } from 'js-yaml';
import { assets, type Pixels } from '../../assets.ts';
import { isMap } from '../../formats/fields.ts';

/** YAML with no comments. Whatever lies `flowLevel` deep or deeper is written on one line. */
export function plainYaml(value: unknown, flowLevel = 2): string {
  // `$schema` is a path on the sender's computer.
  const data = isMap(value) ? withoutKeys(value, ['$schema']) : value;
  return dump(data, { schema: CORE_SCHEMA, flowLevel, lineWidth: -1, noRefs: true });
}

/** A map without these keys, and without any whose value is undefined. */
export function withoutKeys(map: unknown, keys: readonly string[]): Record<string, unknown> {
  const entries = Object.entries(isMap(map) ? map : {});
  return Object.fromEntries(entries.filter(([key, value]) => value !== undefined && !keys.includes(key)));
}

/** A picture file that holds these pixels and no metadata: a JPEG, or a PNG if some of them are see-through. */
export async function plainPicture(pixels: Pixels): Promise<{ extension: string; bytes: Uint8Array }> {
  const isOpaque = pixels.data.every((value, index) => index % 4 < 3 || value === 255);
  return isOpaque
    ? { extension: 'jpg', bytes: await assets().encodeJpeg(pixels) }
    : { extension: 'png', bytes: encode(pixels) };
}
