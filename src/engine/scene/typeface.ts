// Opens font files, and has fontkit turn letters into glyphs.

import { create, type Font, type Glyph } from 'fontkit';
import { assets } from '../assets.ts';
import { best, memoize, memoizeWeakly } from '../core/list.ts';
import { fail } from '../core/problem.ts';
import type { FontFile, Fonts } from './fonts.ts';
import type { Weight } from './frame.ts';
import { FONT_FILE } from './words.ts';

/** Glyphs are measured in thousandths of the em, whatever their font's own units. */
export const EM = 1000;

export interface ShapedGlyph {
  readonly font: Font;
  readonly glyph: Glyph;
  /** To the next glyph, kerning included. */
  readonly advance: number;
  /** How far an accent or a vowel sign is moved right and up from its place. */
  readonly right: number;
  readonly up: number;
}

/** One font at one weight. */
export interface Typeface {
  readonly font: Font;
  has(letters: string): boolean;
  shape(letters: string): ShapedGlyph[];
}

const NUNITO: Readonly<Record<Weight, string>> = { regular: 'Nunito-Medium.ttf', bold: 'Nunito-ExtraBold.ttf' };
/** The weights at which a deck's variable font is used. */
const WEIGHT_CLASS: Readonly<Record<Weight, number>> = { regular: 500, bold: 700 };
/** Joiners steer the shaping of some scripts, and need no glyph of their own. */
const JOINER = /[\u200c\u200d]/;

function typefaceOf(font: Font, features: Readonly<Record<string, boolean>> = {}): Typeface {
  const scale = EM / font.unitsPerEm;
  const hasLetter = memoize(
    (letter: string) => JOINER.test(letter) || font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0),
  );
  return {
    font,
    has: (letters) => [...letters].every(hasLetter),
    shape(letters) {
      const { glyphs, positions } = font.layout(letters, { ...features });
      return positions.map(({ xAdvance, xOffset, yOffset }, index) => ({
        font,
        glyph: glyphs[index] as Glyph,
        advance: xAdvance * scale,
        right: xOffset * scale,
        up: yOffset * scale,
      }));
    },
  };
}

function fontIn(bytes: Uint8Array): Font {
  return create(bytes as Parameters<typeof create>[0]) as Font;
}

/**
 * The built-in font. Ligatures are turned off, since a child who is learning to read needs to see the f and the i
 * apart.
 */
export const nunito: (weight: Weight) => Typeface = memoize((weight) =>
  typefaceOf(fontIn(assets().files.read(`data/fonts/${NUNITO[weight]}`)), { liga: false }),
);

/** fontkit reads a table only when it is needed, so any use of a damaged file may throw. */
function readOrFail<T>({ name }: FontFile, read: () => T): T {
  try {
    return read();
  } catch {
    return fail('font', FONT_FILE.unreadable(), { file: name });
  }
}

/** Fails unless the file is one font whose outlines a PDF can hold. */
export const openFont: (file: FontFile) => Font = memoizeWeakly((file) => {
  const font = readOrFail(file, () => fontIn(file.bytes));
  if (font.type !== 'TTF') fail('font', FONT_FILE.otherFormat(), { file: file.name });
  const { tables } = (font as unknown as { directory: { tables: Record<string, { offset: number; length: number }> } })
    .directory;
  if (Object.values(tables).some(({ offset, length }) => offset + length > file.bytes.length))
    fail('font', FONT_FILE.unreadable(), { file: file.name });
  if (!(tables.glyf || tables['CFF ']) || tables.COLR || tables.sbix)
    fail('font', FONT_FILE.noOutlines(), { file: file.name });
  readOrFail(file, () => [font.layout(' '), font.createSubset().encode()]);
  return font;
});

function ownTypeface(file: FontFile, weight: Weight): Typeface {
  const font = openFont(file);
  // The default weight of a variable font is often its thinnest, so the weight is set explicitly.
  const { wght } = font.variationAxes;
  const typeface = readOrFail(file, () => typefaceOf(wght ? font.getVariation({ wght: WEIGHT_CLASS[weight] }) : font));
  return {
    ...typeface,
    shape: (letters) =>
      readOrFail(file, () => {
        const shaped = typeface.shape(letters);
        // Reading each outline now finds a damaged one here, where its file is known.
        for (const { glyph } of shaped) void glyph.path;
        return shaped;
      }),
  };
}

/** A deck's fonts in order. Where it lists several weights of one family, the nearest to `weight` is tried first. */
export function ownTypefaces(fonts: Fonts, weight: Weight): Typeface[] {
  const nearest = (file: FontFile): FontFile =>
    best(
      fonts.filter((other) => familyOf(other) === familyOf(file)),
      (other) => -Math.abs((openFont(other)['OS/2']?.usWeightClass ?? 0) - (weight === 'bold' ? 700 : 400)),
    );
  return [...new Set(fonts.flatMap((file) => [nearest(file), file]))].map((file) => ownTypeface(file, weight));
}

function familyOf(file: FontFile): string {
  const font = openFont(file);
  return font.getName('preferredFamily', 'en') ?? font.familyName ?? file.name;
}
