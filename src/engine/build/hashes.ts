import { assets } from '../assets.ts';
import type { DocumentPage, Piece, Side, SideName } from '../print/piece.ts';
import type { Drawing } from '../scene/frame.ts';

export interface Hashes {
  readonly front: string;
  readonly back?: string;
}

const STEPS_PER_UNIT = 10_000;
/**
 * Numbers are rounded at an irrational fraction of a step instead of at a half. Artwork is full of short decimals, and
 * one that lay exactly on the boundary could be rounded either way.
 */
const STEP_EDGE = Math.SQRT1_2;

/**
 * Writes plain data as text. Numbers are rounded, because the last digits of a sine differ between JavaScript engines.
 */
function roundedText(data: unknown): string {
  if (typeof data === 'number') return String(Math.floor(data * STEPS_PER_UNIT + STEP_EDGE));
  if (typeof data === 'string') return `${data.length}'${data}`;
  if (typeof data !== 'object' || data === null || 'toJSON' in data) return JSON.stringify(data) ?? '';
  let text = '';
  if (Array.isArray(data)) for (const item of data) text += `${roundedText(item)},`;
  else
    for (const [key, value] of Object.entries(data)) if (value !== undefined) text += `${key}:${roundedText(value)},`;
  return `[${text}]`;
}

function digest(text: string): string {
  return assets().sha256(text).slice(0, 16);
}

/** Hashes drawings and sides, with `textOf` to turn plain data into text. */
function hasher(textOf: (data: unknown) => string, keyOf: (side: Side) => Side['key']) {
  const reused = new WeakMap<Drawing, string>();
  const sides = new WeakMap<Side, { readonly size: string; readonly hash: string }>();

  /** Writes a drawing as text. A reusable group is hashed only once. */
  function drawingText(drawing: Drawing): string {
    // The hash covers a run's text, style and position, but not the bytes of the deck's fonts.
    if (drawing.kind === 'run') return textOf({ ...drawing, fonts: undefined });
    if (drawing.kind !== 'group') return textOf(drawing);
    const whole = (): string => `${textOf([drawing.transform, drawing.clip])}(${drawing.children.map(drawingText)})`;
    if (!drawing.reused) return whole();
    const known = reused.get(drawing) ?? digest(whole());
    reused.set(drawing, known);
    return known;
  }

  function ofSide(side: Side, { width, height }: Piece): string {
    const size = `${textOf(width)} ${textOf(height)}`;
    const known = sides.get(side);
    if (known?.size === size) return known.hash;
    const key = keyOf(side);
    const hash = digest(`${size} ${key ? textOf(key()) : drawingText(side.draw(0))}`);
    sides.set(side, { size, hash });
    return hash;
  }
  return { drawingText, ofSide };
}

const currentHasher = hasher(roundedText, ({ key }) => key);
/** Hashes as the first release did, without rounding, so that a deck can still be compared with its manifests. */
const firstReleaseHasher = hasher(JSON.stringify, ({ key, firstKey }) => firstKey ?? key);

export function hashesOf(piece: Piece): Hashes {
  return {
    front: currentHasher.ofSide(piece.front, piece),
    back: piece.back && currentHasher.ofSide(piece.back, piece),
  };
}

/**
 * Calls `find` with the side's current hash and, if that finds nothing, with the hash that the first release gave it.
 */
export function findByHash<T>(piece: Piece, name: SideName, find: (hash?: string) => T): T {
  const side = piece[name];
  return side
    ? find(currentHasher.ofSide(side, piece)) || find(firstReleaseHasher.ofSide(side, piece))
    : find(undefined);
}

export function hashOfPages(pages: readonly DocumentPage[]): string {
  return digest(pages.map(({ key, draw }) => (key ? hashOfData(key()) : currentHasher.drawingText(draw()))).join('\n'));
}

export function hashOfData(data: unknown): string {
  return digest(roundedText(data));
}
