import { range } from '../core/list.ts';
import { fold } from '../core/strings.ts';
import { allLanguages } from '../language/built-in.ts';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1250' | 'windows-1251';

export interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
  readonly bom: boolean;
}

/** The characters that tell the two Windows encodings apart. */
const SAMPLE = 200_000;
const strictUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** Reads text in any of the encodings in which English, Czech and Russian users save it. */
export function decode(bytes: Uint8Array): Decoded {
  const read = (encoding: Encoding, decoder = new TextDecoder(encoding, { ignoreBOM: true })): Decoded => {
    const text = decoder.decode(bytes);
    const bom = text.startsWith('\ufeff');
    return { text: bom ? text.slice(1) : text, encoding, bom };
  };
  const wide = utf16Order(bytes);
  if (wide) return read(wide);
  try {
    return read('utf-8', strictUtf8);
  } catch {
    const cyrillic = read('windows-1251');
    const latin = read('windows-1250');
    const lead = knownWords(cyrillic.text) - knownWords(latin.text);
    return lead > 0 || (lead === 0 && looksRussian(cyrillic.text)) ? cyrillic : latin;
  }
}

/** The bytes of `text`, saved the way that the decoded file was. */
export function encode(text: string, { encoding, bom }: Decoded): Uint8Array {
  const whole = bom ? `\ufeff${text}` : text;
  if (encoding === 'utf-8') return new TextEncoder().encode(whole);
  if (encoding.startsWith('utf-16')) {
    const units = new DataView(new ArrayBuffer(2 * whole.length));
    for (const at of range(whole.length)) units.setUint16(2 * at, whole.charCodeAt(at), encoding === 'utf-16le');
    return new Uint8Array(units.buffer);
  }
  const alphabet = new TextDecoder(encoding).decode(Uint8Array.from(range(256)));
  return Uint8Array.from(whole, (letter) => alphabet.indexOf(alphabet.includes(letter) ? letter : '?'));
}

/** Without a byte order mark, UTF-16 shows in the zero half of every space, digit and comma. */
function utf16Order(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zero = bytes.subarray(0, 200).indexOf(0);
  if (zero < 0 || bytes.subarray(0, 200).filter((byte) => byte === 0).length < 4) return undefined;
  return zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

/** How many of the words outside ASCII mean something in a card file. */
function knownWords(text: string): number {
  const spellings = allLanguages().flatMap(({ catalogue }) =>
    Object.entries(catalogue).flatMap(([section, words]) =>
      section.endsWith('-spellings') ? Object.values(words) : [],
    ),
  );
  const known = new Set(fold(spellings.join()).split(/\s*,\s*/));
  const words = new Set(text.slice(0, SAMPLE).match(/\p{L}+/gu));
  return [...words].filter((word) => /\P{ASCII}/u.test(word) && known.has(fold(word))).length;
}

/** Czech misread as Cyrillic mixes alphabets within its words. Russian keeps them apart. */
function looksRussian(text: string): boolean {
  const words = text.slice(0, SAMPLE).match(/[a-z\u0400-\u04ff]+/gi) ?? [];
  const foreign = words.filter((word) => /[\u0400-\u04ff]/.test(word));
  return foreign.filter((word) => word.length > 1 && !/[a-z]/i.test(word)).length * 2 > foreign.length;
}
