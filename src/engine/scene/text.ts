import type { Hex } from '../core/colour.ts';
import { type Box, EPSILON, type Point } from '../core/geometry.ts';
import { sum } from '../core/list.ts';
import { at, group } from './draw.ts';
import { CAP_HEIGHT, type Fonts } from './fonts.ts';
import type { Drawing, Run, Weight } from './frame.ts';
import { breakablePieces, withNoBreakSpaces } from './line-breaks.ts';
import { textWidth } from './shaping.ts';
import { INK } from './style.ts';

export interface TextStyle {
  /** The em, in mm: 3.5 is about 10 pt. */
  readonly size: number;
  readonly weight?: Weight;
  readonly fill?: Hex;
  /** The colour under light text: see `Run`. */
  readonly on?: Hex;
  readonly align?: 'left' | 'centre' | 'right';
  /** From one baseline to the next, as a multiple of the size. */
  readonly leading?: number;
  /** Sets `**these words**` in bold. A user's text goes through `unmarked` first. */
  readonly markup?: boolean;
}

/** A drawing that has been laid out downwards from its top edge, and its height. */
export interface LaidOut {
  readonly drawing: Drawing;
  readonly height: number;
}

export interface FittedText extends LaidOut {
  /** False if the text had to be set smaller than `least`. It is never clipped. */
  readonly fits: boolean;
}

/** Letters of one weight. */
interface Fragment {
  readonly text: string;
  readonly weight: Weight;
}

interface Word {
  readonly fragments: readonly Fragment[];
  /** Without the space after it. */
  readonly trimmed: readonly Fragment[];
}

const LEADING = 1.32;
const SHIFT = { left: 0, centre: 0.5, right: 1 } as const;

/** The style of titles, and of the numbers and words on signs. */
export function centredBold(size: number, fill: Hex = INK, on?: Hex): TextStyle {
  return { size, weight: 'bold', align: 'centre', fill, on };
}

/** A run of text, placed so that the middle of its capitals is at `y`. */
function run(fonts: Fonts, { text, weight }: Fragment, x: number, y: number, { size, fill = INK, on }: TextStyle): Run {
  return { kind: 'run', text, x, y: y + (size * CAP_HEIGHT) / 2, size, weight, fill, on, fonts };
}

/** One line, with the middle of its capitals at `y`. It shrinks to stay within `maxWidth`. */
export function label(fonts: Fonts, text: string, [x, y]: Point, style: TextStyle, maxWidth = Infinity): Run {
  const weight = style.weight ?? 'regular';
  const natural = textWidth(fonts, text, style.size, weight);
  const width = Math.min(natural, maxWidth);
  const size = natural > maxWidth ? (style.size * maxWidth) / natural : style.size;
  return run(fonts, { text, weight }, x - width * SHIFT[style.align ?? 'left'], y, { ...style, size });
}

/** Escapes a text for use in markup. Each star is put between two word joiners, which are not printed. */
export function unmarked(text: string): string {
  return text.replaceAll('*', '\u2060*\u2060');
}

/**
 * Shortens a text to at most `most` letters. The middle is cut out, since names that start alike often differ at the
 * end.
 */
export function shortened(text: string, most: number): string {
  const letters = [...text];
  const tail = Math.floor(most * 0.4);
  return letters.length > most
    ? `${letters.slice(0, most - tail - 1).join('')}…${letters.slice(-tail).join('')}`
    : text;
}

/** Text wrapped to a width, downwards from `y`. A line break in the text is kept. */
export function paragraph(fonts: Fonts, text: string, box: Omit<Box, 'height'>, style: TextStyle): LaidOut {
  return setLines(fonts, linesOf(fonts, typedLinesOf(text, style), box.width, style.size), box, style);
}

function setLines(
  fonts: Fonts,
  lines: readonly Fragment[][],
  { x, y, width }: Omit<Box, 'height'>,
  style: TextStyle,
): LaidOut {
  const { size } = style;
  const pitch = size * (style.leading ?? LEADING);
  const measure = (fragments: readonly Fragment[]): number => widthOf(fonts, fragments, size);
  const runs = lines.map((fragments, row) => {
    let left = x + (width - measure(fragments)) * SHIFT[style.align ?? 'left'];
    return fragments.map((fragment) => {
      const placed = run(fonts, fragment, left, y + (row + 0.5) * pitch, style);
      left += measure([fragment]);
      return placed;
    });
  });
  return { drawing: group(runs), height: lines.length * pitch };
}

/** Wrapped text in the middle of a box, top to bottom, as large as fits up to the style's size. */
export function fitText(fonts: Fonts, text: string, box: Box, style: TextStyle, least = 0): FittedText {
  const typedLines = typedLinesOf(text, style);
  for (let size = style.size; ; size *= 0.96) {
    const lines = linesOf(fonts, typedLines, box.width, size);
    const isTooLarge =
      lines.length * size * (style.leading ?? LEADING) > box.height + EPSILON ||
      lines.some((fragments) => widthOf(fonts, fragments, size) > box.width + EPSILON);
    if (isTooLarge && size > style.size / 100) continue;
    const trial = setLines(fonts, lines, box, { ...style, size });
    const drawing = at({ y: (box.height - trial.height) / 2 }, trial.drawing);
    return { ...trial, drawing, fits: size >= least };
  }
}

/** Each word with the space after it. A word has several fragments when its weight changes midway. */
function wordsOf(typed: string, { markup, weight = 'regular' }: TextStyle): Fragment[][] {
  const bound = withNoBreakSpaces(typed);
  const words: Fragment[][] = [[]];
  (markup ? bound.split('**') : [bound]).forEach((stretch, index) => {
    const pieces = breakablePieces(stretch);
    pieces.forEach((text, place) => {
      words.at(-1)?.push({ text: text.replaceAll('\u00a0', ' '), weight: index % 2 === 1 ? 'bold' : weight });
      if (place < pieces.length - 1 || /[ -]$/.test(text)) words.push([]);
    });
  });
  return words;
}

function widthOf(fonts: Fonts, fragments: readonly Fragment[], size: number): number {
  return sum(fragments, (fragment) => textWidth(fonts, fragment.text, size, fragment.weight));
}

/** The words of each line of a text, as it was typed. */
function typedLinesOf(text: string, style: TextStyle): Word[][] {
  return text
    .split('\n')
    .map((typed) => wordsOf(typed, style).map((fragments) => ({ fragments, trimmed: tidy(fragments) })));
}

function linesOf(fonts: Fonts, typedLines: readonly Word[][], width: number, size: number): Fragment[][] {
  const lines: Fragment[][] = [];
  for (const words of typedLines) {
    let current: Fragment[] = [];
    let used = 0;
    for (const word of words) {
      const needed = widthOf(fonts, word.trimmed, size);
      if (used > 0 && needed > 0 && used + needed > width) {
        lines.push(tidy(current));
        current = [];
        used = 0;
      }
      current.push(...word.fragments);
      used += widthOf(fonts, word.fragments, size);
    }
    lines.push(tidy(current));
  }
  return lines;
}

/** Joins neighbours of one weight, and drops the space at the end. */
function tidy(fragments: readonly Fragment[]): Fragment[] {
  const joined: Fragment[] = [];
  for (const fragment of fragments) {
    const last = joined.at(-1);
    if (last?.weight === fragment.weight) joined[joined.length - 1] = { ...last, text: last.text + fragment.text };
    else if (fragment.text) joined.push(fragment);
  }
  return joined.map((fragment, index) =>
    index === joined.length - 1 ? { ...fragment, text: fragment.text.trimEnd() } : fragment,
  );
}
