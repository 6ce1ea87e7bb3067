import { createSinglebyteDecoder } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { range } from '../core/list.ts';
import { type Problem, warning } from '../core/problem.ts';
import { lineFinder, type SourceFile } from '../deck/source.ts';
import { allLanguages } from '../language/built-in.ts';
import { quotable } from '../language/suggest.ts';
import { READING } from './words.ts';

/** What `encoding` in deck.yaml may say. */
export const ENCODINGS = [
  ...range(9).map((index) => `windows-${1250 + index}`),
  ...[2, 5, 7, 13, 15].map((part) => `iso-8859-${part}`),
  ...['koi8-r', 'koi8-u', 'ibm866', 'macintosh', 'x-mac-cyrillic', 'utf-8'],
];

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  readonly bom: boolean;
  /** Whether the encoding is a guess, with no known word to go by. */
  readonly doubtful?: boolean;
}

/** The characters that tell the two Windows encodings apart. */
const SAMPLE = 200_000;
const strictUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** The one of `ENCODINGS` that a name such as "CP1252" or "latin1" stands for. */
export function encodingNamed(typed: string): string | undefined {
  const bare = (name: string): string => name.toLowerCase().replace(/^(windows|win|cp|ibm)|[\s_-]/g, '');
  const wanted = bare(typed)
    .replace(/^(latin1|iso88591)$/, '1252')
    .replace('latin2', 'iso88592')
    .replace('macroman', 'macintosh');
  return ENCODINGS.find((name) => bare(name) === wanted);
}

/** Reads UTF-8 and UTF-16. Other bytes are in the `stated` encoding, or else in that of Czech or of Russian Windows. */
export function decode(bytes: Uint8Array, stated?: string): Decoded {
  const read = (encoding: string, decoder = new TextDecoder(encoding, { ignoreBOM: true })): Decoded => {
    const text = decoder.decode(bytes);
    const bom = text.startsWith('\ufeff');
    return { text: bom ? text.slice(1) : text, encoding, bom };
  };
  const wide = utf16Order(bytes);
  if (wide) return read(wide);
  try {
    return read('utf-8', strictUtf8);
  } catch {
    if (stated && stated !== 'utf-8') return singleBytes(bytes, stated);
    const [cyrillic, latin] = [singleBytes(bytes, 'windows-1251'), singleBytes(bytes, 'windows-1250')];
    const lead = knownWords(cyrillic.text, 'ru') - knownWords(latin.text, 'cs');
    return { ...(lead > 0 || (lead === 0 && looksRussian(cyrillic.text)) ? cyrillic : latin), doubtful: lead === 0 };
  }
}

/** A warning if a doubtful guess decided a letter of `printed`: the texts, however nested, that the file gives to print. */
export function guessedLetters(file: SourceFile, printed: unknown): Problem[] {
  const { text, encoding, doubtful } = decode(file.bytes, file.encoding);
  if (!doubtful) return [];
  const words = JSON.stringify(printed).match(/[\p{L}\p{Sk}]+/gu);
  const word = words?.find((each) => /\P{ASCII}/u.test(each) && text.includes(each));
  if (!word) return [];
  const place = { file: file.name, line: lineFinder(text)(text.indexOf(word)) };
  return [warning('encoding', READING.guessedEncoding({ encoding, word: quotable(word) }), place)];
}

/** The bytes of `text`, saved the way that the decoded file was. */
export function encode(text: string, { encoding, bom }: Decoded): Uint8Array {
  const whole = bom ? `\ufeff${text}` : text;
  if (encoding === 'utf-8') return new TextEncoder().encode(whole);
  if (encoding === 'utf-16le') return utf16fromStringLoose(whole, 'uint8-le');
  if (encoding === 'utf-16be') return utf16fromStringLoose(whole, 'uint8-be');
  const alphabet = singleBytes(Uint8Array.from(range(256)), encoding).text;
  return Uint8Array.from(whole, (letter) => alphabet.indexOf(alphabet.includes(letter) ? letter : '?'));
}

/** Node 20's own decoder reads windows-1252 as Latin-1, which has no œ, € or curly quotes. */
function singleBytes(bytes: Uint8Array, encoding: string): Decoded {
  return { text: createSinglebyteDecoder(encoding, true)(bytes), encoding, bom: false };
}

/** Without a byte order mark, UTF-16 shows in the zero half of every space, digit and comma. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zero = bytes.subarray(0, 200).indexOf(0);
  if (zero < 0 || bytes.subarray(0, 200).filter((byte) => byte === 0).length < 4) return undefined;
  return zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

/** How many of the words outside ASCII mean something in a card file. Accents count: Spanish "año" is not Czech "ano". */
function knownWords(text: string, code: string): number {
  const plain = (words: string): string => words.toLowerCase().replaceAll('\u0451', '\u0435');
  const { catalogue = {} } = allLanguages().find((lang) => lang.code === code) ?? {};
  const spellings = Object.entries(catalogue).flatMap(([section, words]) =>
    section.endsWith('-spellings') ? Object.values(words) : [],
  );
  const known = new Set(plain(spellings.join()).split(/\s*,\s*/));
  const words = new Set(plain(text.slice(0, SAMPLE)).match(/\p{L}+/gu));
  return [...words].filter((word) => /\P{ASCII}/u.test(word) && known.has(word)).length;
}

/** Czech misread as Cyrillic mixes alphabets within its words. Russian keeps them apart. */
function looksRussian(text: string): boolean {
  const words = text.slice(0, SAMPLE).match(/[a-z\u0400-\u04ff]+/gi) ?? [];
  const foreign = words.filter((word) => /[\u0400-\u04ff]/.test(word));
  return foreign.filter((word) => word.length > 1 && !/[a-z]/i.test(word)).length * 2 > foreign.length;
}
