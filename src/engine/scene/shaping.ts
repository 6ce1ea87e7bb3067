// Chooses a font for each word of a line, and remembers the word's glyphs.

import { memoize, memoizeWeakly, sum } from '../core/list.ts';
import type { Fonts } from './fonts.ts';
import type { Weight } from './frame.ts';
import { EM, nunito, ownTypefaces, type ShapedGlyph, type Typeface } from './typeface.ts';

/** What cannot be printed of a text. */
export interface Unprintable {
  /** The letters that no font has. A screen shows an empty box for each. */
  readonly missing: readonly string[];
  /** The emoji that no font has, which are left out. */
  readonly emoji: readonly string[];
}

interface ShapedWord extends Unprintable {
  readonly glyphs: readonly ShapedGlyph[];
  readonly width: number;
}

/** A letter with its accents, or an emoji with its skin tone. */
const CLUSTER = /.[\p{M}\p{Emoji_Modifier}\u200c\u200d]*/gu;
const EMOJI = /\p{Extended_Pictographic}|\p{Emoji_Presentation}|\u20e3/u;
const JOINERS = /[\u200c\u200d]/g;

/**
 * Joins separately typed accents to their letters, turns all white space into plain spaces, and removes invisible
 * characters other than joiners.
 */
function printable(text: string): string {
  return text
    .normalize('NFC')
    .replace(/(?![\u200c\u200d])[\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}]/gu, '')
    .replace(/\s/g, ' ');
}

function shapeWord(word: string, weight: Weight, own: () => readonly Typeface[]): ShapedWord {
  const usual = nunito(weight);
  const typefaceWith = (letters: string): Typeface | undefined =>
    usual.has(letters) ? usual : own().find((typeface) => typeface.has(letters));
  const isLeftOut = (cluster: string): boolean => EMOJI.test(cluster) && !typefaceWith(cluster);
  const all = word.match(CLUSTER) ?? [];
  const clusters = all.filter((cluster) => !isLeftOut(cluster));
  // A word stays in one font if any has all of it. Nunito has Ω and π, for example, but no other Greek.
  const whole = typefaceWith(clusters.join(''));
  const stretches: { typeface: Typeface; letters: string }[] = [];
  for (const cluster of clusters) {
    const typeface = whole ?? typefaceWith(cluster) ?? usual;
    const last = stretches.at(-1);
    if (last?.typeface === typeface) last.letters += cluster;
    else stretches.push({ typeface, letters: cluster });
  }
  const glyphs = stretches.flatMap(({ typeface, letters }) =>
    typeface.shape(typeface === usual ? letters.replace(JOINERS, '') : letters),
  );
  return {
    glyphs,
    width: sum(glyphs, ({ advance }) => advance),
    missing: whole ? [] : clusters.filter((cluster) => !typefaceWith(cluster)),
    emoji: all.filter(isLeftOut),
  };
}

/** Wrapping and fitting measure the same texts again and again, so both words and whole texts are remembered. */
const shaperOf = memoizeWeakly((fonts: Fonts) =>
  memoize((weight: Weight) => {
    const own = memoize(() => ownTypefaces(fonts, weight));
    const word = memoize((letters: string) => shapeWord(letters, weight, own));
    return memoize((text: string): readonly ShapedWord[] => {
      const words = (printable(text).match(/ |[^ ]+/g) ?? []).map(word);
      // When an emoji that was a word by itself is left out, one of the spaces beside it is dropped too.
      const isGone = (index: number): boolean => words[index]?.glyphs.length === 0;
      const lastShown = words.findLastIndex((each) => each.glyphs.length > 0 && each !== word(' '));
      const endsInEmoji = isGone(words.length - 1);
      return words.filter(
        (each, index) => each !== word(' ') || !(isGone(index - 1) || (endsInEmoji && index > lastShown)),
      );
    });
  }),
);

/** The glyphs of one line, from left to right. */
export function glyphsOf(fonts: Fonts, text: string, weight: Weight): ShapedGlyph[] {
  return shaperOf(fonts)(weight)(text).flatMap(({ glyphs }) => glyphs);
}

export function textWidth(fonts: Fonts, text: string, size: number, weight: Weight = 'regular'): number {
  return (sum(shaperOf(fonts)(weight)(text), ({ width }) => width) * size) / EM;
}

export function unprintableIn(fonts: Fonts, text: string, weight: Weight = 'bold'): Unprintable {
  // Nunito has every letter of most texts, and that can be checked without shaping them.
  const words = nunito(weight).has(printable(text)) ? [] : shaperOf(fonts)(weight)(text);
  return {
    missing: [...new Set(words.flatMap(({ missing }) => missing))],
    emoji: [...new Set(words.flatMap(({ emoji }) => emoji))],
  };
}
