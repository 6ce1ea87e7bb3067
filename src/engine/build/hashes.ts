import { assets } from '../assets.ts';
import type { Piece, Side, SideName } from '../print/piece.ts';
import type { Drawing, Frame } from '../scene/frame.ts';

export interface Hashes {
  readonly front: string;
  readonly back?: string;
}

const STEPS_PER_UNIT = 10_000;
/** Not a half: artwork is full of short decimals, and one that lay on a step's edge could fall to either side. */
const STEP_EDGE = Math.SQRT1_2;

/** Plain data as text, with its numbers rounded. The last digits of a sine differ between JavaScript engines. */
function rounded(data: unknown): string {
  if (typeof data === 'number') return String(Math.floor(data * STEPS_PER_UNIT + STEP_EDGE));
  if (typeof data === 'string') return `${data.length}'${data}`;
  if (typeof data !== 'object' || data === null || 'toJSON' in data) return JSON.stringify(data) ?? '';
  let text = '';
  if (Array.isArray(data)) for (const item of data) text += `${rounded(item)},`;
  else for (const [key, value] of Object.entries(data)) if (value !== undefined) text += `${key}:${rounded(value)},`;
  return `[${text}]`;
}

function digest(text: string): string {
  return assets().sha256(text).slice(0, 16);
}

/** Hashes drawings and sides, with `textOf` to turn plain data into text. */
function hasher(textOf: (data: unknown) => string, keyOf: (side: Side) => Side['key']) {
  const reused = new WeakMap<Drawing, string>();
  const sides = new WeakMap<Side, { readonly size: string; readonly hash: string }>();

  /** A drawing as text. Artwork that repeats is gone through once. */
  function described(drawing: Drawing): string {
    // A run is known by its words and their place, and not by the bytes of the deck's fonts.
    if (drawing.kind === 'run') return textOf({ ...drawing, fonts: undefined });
    if (drawing.kind !== 'group') return textOf(drawing);
    const whole = (): string => `${textOf([drawing.transform, drawing.clip])}(${drawing.children.map(described)})`;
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
    const hash = digest(`${size} ${key ? textOf(key()) : described(side.draw(0))}`);
    sides.set(side, { size, hash });
    return hash;
  }
  return { described, ofSide };
}

const today = hasher(rounded, ({ key }) => key);
/** The first release rounded nothing, and its manifests must still compare. */
const unrounded = hasher(JSON.stringify, ({ key, firstKey }) => firstKey ?? key);

export function hashesOf(piece: Piece): Hashes {
  return { front: today.ofSide(piece.front, piece), back: piece.back && today.ofSide(piece.back, piece) };
}

/** Tries each hash under which a manifest may know this side, and gives the first thing that is found. */
export function findByHash<T>(piece: Piece, name: SideName, find: (hash?: string) => T): T {
  const side = piece[name];
  return side ? find(today.ofSide(side, piece)) || find(unrounded.ofSide(side, piece)) : find(undefined);
}

export function hashOfPages(pages: readonly Frame[]): string {
  return digest(pages.map(({ content }) => today.described(content)).join('\n'));
}

export function hashOfData(data: unknown): string {
  return digest(rounded(data));
}
