import type { Font, Glyph } from 'fontkit';
import { create, registerFormat } from 'fontkit/core';
import { TTFFont } from 'fontkit/formats/TTFFont';
import { assets } from '../assets.ts';
import { memoize, sum } from '../core/list.ts';
import type { Weight } from './frame.ts';
import { kerningOf } from './kerning.ts';

// The whole of fontkit would set up five formats and seven scripts.
registerFormat(TTFFont);

const QUESTION_MARK = 63;
const CODE_POINTS = 0x110000;
const FILES: Readonly<Record<Weight, string>> = { regular: 'Nunito-Medium.ttf', bold: 'Nunito-ExtraBold.ttf' };

/** Font units in one em. */
export const EM = 1000;
/** The height of capitals and digits, as a share of the size. */
export const CAP_HEIGHT = 0.705;

export interface Letter {
  readonly glyph: Glyph;
  readonly codePoint: number;
  /** To the next letter, kerning included, in font units. */
  readonly advance: number;
}

export interface Typeface {
  readonly font: Font;
  /** One glyph a letter. A letter that the font lacks is set as a question mark. */
  set(text: string): Letter[];
  /** In font units. */
  measure(text: string): number;
}

/** An accent that was typed apart joins its letter, any white space is a space, and what has no shape goes. */
function printable(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s/g, ' ');
}

/** Kerning is looked up once for each pair of letters, which is far quicker than shaping each string. */
export const typeface: (weight: Weight) => Typeface = memoize((weight) => {
  const font = create(assets().files.read(`data/fonts/${FILES[weight]}`) as Parameters<typeof create>[0]) as Font;
  const kerning = kerningOf(font);
  const plain = memoize((letter: string): Letter => {
    const wanted = letter.codePointAt(0) ?? 0;
    const codePoint = font.hasGlyphForCodePoint(wanted) ? wanted : QUESTION_MARK;
    const glyph = font.glyphForCodePoint(codePoint);
    return { glyph, codePoint, advance: glyph.advanceWidth };
  });
  const pairs = new Map<number, Letter>();
  const before = (letter: Letter, next: Letter): Letter => {
    const pair = letter.codePoint * CODE_POINTS + next.codePoint;
    let kerned = pairs.get(pair);
    if (!kerned) {
      kerned = { ...letter, advance: letter.advance + kerning(letter.glyph.id, next.glyph.id) };
      pairs.set(pair, kerned);
    }
    return kerned;
  };
  const set = (text: string): Letter[] => {
    const letters = [...printable(text)].map(plain);
    for (let next = 1; next < letters.length; next++)
      letters[next - 1] = before(letters[next - 1] as Letter, letters[next] as Letter);
    return letters;
  };
  // Wrapping and fitting measure the same words again and again.
  return { font, set, measure: memoize((text: string) => sum(set(text), ({ advance }) => advance)) };
});

export function textWidth(text: string, size: number, weight: Weight = 'regular'): number {
  return (typeface(weight).measure(text) * size) / EM;
}

const isMissing = memoize(
  (letter: string) => !typeface('regular').font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0),
);

/** The letters of `text` that cannot be printed. */
export function missingLetters(text: string): string[] {
  return [...new Set(printable(text))].filter(isMissing);
}
