// Reads the facts in a zip's directory that fflate does not report.

import { strFromU8, strToU8 } from 'fflate';

/**
 * How much of the end of a zip is searched. The directory lies there, and even that of the largest deck is shorter than
 * this.
 */
const MOST_BYTES = 8 * 2 ** 20;
const HEADER = { signature: 'PK\x01\x02', flags: 8, nameLength: 28, extraLength: 30, length: 46 };
const FLAGS = { locked: 1, unicode: 2 ** 11 };
/** An extra field in which 7-Zip and others repeat a name in UTF-8. */
const UNICODE_PATH = { id: 0x7075, start: 9 };

export interface ZipDirectory {
  /** Some entry needs a password. */
  readonly locked: boolean;
  /**
   * fflate reads a name that is not marked as UTF-8 as Latin-1. This maps each such name to the real one. If the real
   * name is in an unknown Windows code page, its unreadable letters are U+FFFD.
   */
  readonly names: ReadonlyMap<string, string>;
}

export function directoryOf(zip: Uint8Array): ZipDirectory {
  const text = strFromU8(zip.subarray(-MOST_BYTES), true);
  const number = (at: number): number => text.charCodeAt(at) + 256 * text.charCodeAt(at + 1);
  const names = new Map<string, string>();
  let locked = false;
  for (let at = text.indexOf(HEADER.signature); at >= 0; at = text.indexOf(HEADER.signature, at + 1)) {
    const flags = number(at + HEADER.flags);
    const extra = at + HEADER.length + number(at + HEADER.nameLength);
    const end = extra + number(at + HEADER.extraLength);
    // The signature may also occur by chance in packed bytes, but not with another right after its entry.
    const next = end + number(at + HEADER.extraLength + 2);
    // In a zip that is cut short `next` is NaN, which `startsWith` would take for 0.
    if (text.slice(next, next + 2) !== 'PK') continue;
    locked ||= (flags & FLAGS.locked) !== 0;
    const name = text.slice(at + HEADER.length, extra);
    let written = name;
    for (let field = extra; field < end; field += 4 + number(field + 2))
      if (number(field) === UNICODE_PATH.id)
        written = text.slice(field + UNICODE_PATH.start, field + 4 + number(field + 2));
    if (!(flags & FLAGS.unicode)) names.set(name, strFromU8(strToU8(written, true)));
    at = end - 1;
  }
  return { locked, names };
}
