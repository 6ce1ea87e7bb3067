import { type Box, grow } from '../../../../engine/core/geometry.ts';
import { at } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { textWidth } from '../../../../engine/scene/shaping.ts';
import { centredBold, type FittedText, fitText, label } from '../../../../engine/scene/text.ts';
import { type CardLayout, rows } from './layout.ts';

/** The smallest sizes that count as readable, in mm: about 8 pt for what is read at a glance, and 7 pt for the rest. */
const LEAST_SIZE = { name: 2.8, exclamation: 2.4, phrase: 2.8 };
/** The height that one sign takes on the spine, in multiples of the layout's `unit`. */
export const SIGN_PITCH = 7.2;

/**
 * A deck's text, fitted into its place on a card. Drawing and checking use the same functions, so they always agree.
 */
export type Lettering = Pick<FittedText, 'drawing' | 'fits'>;

export function emotionRows({ column, unit }: CardLayout): Record<'name' | 'exclamation' | 'face' | 'family', Box> {
  return rows(column, unit, { name: 13, exclamation: 12.5, face: 'rest', family: 8.6 });
}

export function phraseRows({ safe, unit }: CardLayout): Record<'mark' | 'phrase' | 'speaker', Box> {
  return rows(safe, unit, { mark: 13, phrase: 'rest', speaker: 21 });
}

/** Fits an emotion's name across the top of the white field. */
export function fitName(name: string, layout: CardLayout): Lettering {
  const style = { ...centredBold(6.4 * layout.unit), leading: 1.08 };
  return fitText(layout.fonts, name, emotionRows(layout).name, style, LEAST_SIZE.name);
}

/** Fits a card's name down the spine, below its signs. */
export function fitSpineName(name: string, signs: number, { spine, unit, fonts }: CardLayout): Lettering {
  const top = (signs * SIGN_PITCH + 1.2) * unit;
  const run = label(fonts, name, [0, 0], { size: 4.8 * unit, weight: 'bold' }, spine.height - top);
  return {
    drawing: at({ x: spine.x + spine.width * 0.55, y: spine.y + top, rotate: 90 }, run),
    fits: run.size >= LEAST_SIZE.name,
  };
}

export function fitExclamation(words: string, layout: CardLayout): Lettering {
  const { unit } = layout;
  const box = grow(emotionRows(layout).exclamation, -1.8 * unit, -1.2 * unit);
  return fitText(
    layout.fonts,
    words,
    box,
    { size: 4.1 * unit, align: 'centre', leading: 1.12 },
    LEAST_SIZE.exclamation,
  );
}

/** Fits a phrase on its card. A rhyme's lines are not wrapped, unless that would make them too small to read. */
export function fitPhrase(words: string, layout: CardLayout): Lettering {
  const box = grow(phraseRows(layout).phrase, -1.6 * layout.unit, -layout.unit);
  const lines = words.split('\n');
  const unwrappedSize = box.width / Math.max(...lines.map((line) => textWidth(layout.fonts, line, 1, 'bold')));
  const isVerse = lines.length > 1 && unwrappedSize >= LEAST_SIZE.phrase;
  const size = Math.min(6 * layout.unit, isVerse ? unwrappedSize - 1e-6 : Infinity);
  return fitText(layout.fonts, words, box, { ...centredBold(size), leading: isVerse ? 1.6 : 1.25 }, LEAST_SIZE.phrase);
}

/**
 * Fits one of the game's own rules, with its `**bold**` words. On a small card the text keeps its full size if there is
 * room.
 */
export function fitRule(rule: string, box: Box, { unit, fonts }: CardLayout): Drawing {
  const style = { size: 3.3 * Math.max(1, unit), align: 'centre', leading: 1.2, markup: true } as const;
  return fitText(fonts, rule, grow(box, 0, -0.6 * unit), style).drawing;
}
