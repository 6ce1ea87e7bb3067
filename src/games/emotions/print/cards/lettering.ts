import { type Box, grow } from '../../../../engine/core/geometry.ts';
import { at } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { textWidth } from '../../../../engine/scene/shaping.ts';
import { centredBold, type FittedText, fitText, label } from '../../../../engine/scene/text.ts';
import { type CardLayout, rows } from './layout.ts';

/** The smallest sizes that count as readable, in mm: about 8 pt for what is read at a glance, and 7 pt for the rest. */
const LEAST = { name: 2.8, exclamation: 2.4, phrase: 2.8 };
/** The room that a sign takes on the spine, in units. */
export const SIGN_PITCH = 7.2;

/** A user's words, set in their place on a card. Drawing and checking both go through here. */
export type Lettering = Pick<FittedText, 'drawing' | 'fits'>;

export function emotionRows({ column, unit }: CardLayout): Record<'name' | 'exclamation' | 'face' | 'family', Box> {
  return rows(column, unit, { name: 13, exclamation: 12.5, face: 'rest', family: 8.6 });
}

export function phraseRows({ safe, unit }: CardLayout): Record<'mark' | 'phrase' | 'speaker', Box> {
  return rows(safe, unit, { mark: 13, phrase: 'rest', speaker: 21 });
}

/** Across the top of the field. */
export function setName(name: string, layout: CardLayout): Lettering {
  const style = { ...centredBold(6.4 * layout.unit), leading: 1.08 };
  return fitText(layout.fonts, name, emotionRows(layout).name, style, LEAST.name);
}

/** Down the spine, below its signs. */
export function setSpineName(name: string, signs: number, { spine, unit, fonts }: CardLayout): Lettering {
  const top = (signs * SIGN_PITCH + 1.2) * unit;
  const run = label(fonts, name, [0, 0], { size: 4.8 * unit, weight: 'bold' }, spine.height - top);
  return {
    drawing: at({ x: spine.x + spine.width * 0.55, y: spine.y + top, rotate: 90 }, run),
    fits: run.size >= LEAST.name,
  };
}

export function setExclamation(words: string, layout: CardLayout): Lettering {
  const { unit } = layout;
  const box = grow(emotionRows(layout).exclamation, -1.8 * unit, -1.2 * unit);
  return fitText(layout.fonts, words, box, { size: 4.1 * unit, align: 'centre', leading: 1.12 }, LEAST.exclamation);
}

/** A rhyme's lines stay whole as long as that leaves them readable. */
export function setPhrase(words: string, layout: CardLayout): Lettering {
  const box = grow(phraseRows(layout).phrase, -1.6 * layout.unit, -layout.unit);
  const lines = words.split('\n');
  const whole = box.width / Math.max(...lines.map((line) => textWidth(layout.fonts, line, 1, 'bold')));
  const isVerse = lines.length > 1 && whole >= LEAST.phrase;
  const size = Math.min(6 * layout.unit, isVerse ? whole - 1e-6 : Infinity);
  return fitText(layout.fonts, words, box, { ...centredBold(size), leading: isVerse ? 1.6 : 1.25 }, LEAST.phrase);
}

/** One of the game's own rules, with its `**bold**` words. A small card keeps the full size if it has the room. */
export function setRule(rule: string, box: Box, { unit, fonts }: CardLayout): Drawing {
  const style = { size: 3.3 * Math.max(1, unit), align: 'centre', leading: 1.2, markup: true } as const;
  return fitText(fonts, rule, grow(box, 0, -0.6 * unit), style).drawing;
}
