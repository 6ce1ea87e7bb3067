import type { Place } from '../core/problem.ts';
import type { Files } from '../files.ts';
import { FONT_EXTENSIONS } from '../scene/fonts.ts';

/** A stretch of a file's text, from `start` up to `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A file as the readers get it. They never touch the disk themselves. */
export interface SourceFile {
  /** As messages show it: relative to the deck, with forward slashes. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The encoding that deck.yaml names for files that are not in Unicode. */
  readonly encoding?: string;
  /** The name of the folder that it lies in, which `name` may not show. */
  readonly folder?: string;
}

export type KeyPath = readonly (string | number)[];

/** Plain data that still knows where each part of it was written. */
export interface Parsed {
  readonly value: unknown;
  /** The place of the value at `path`, or of the nearest one above it that exists. */
  placeOf(path: KeyPath): Place;
  spanOf(path: KeyPath): Span | undefined;
}

/** Gives the line, from 1, of any offset into `text`. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  for (const match of text.matchAll(/\r\n?|\n/g)) starts.push(match.index + match[0].length);
  return (offset) => {
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}

/** A file's name without its folders and extension. */
export function stemOf(name: string): string {
  return name
    .replace(/^.*\//, '')
    .replace(/\.[^.]*$/, '')
    .normalize('NFC');
}

export function extensionOf(name: string): string {
  return /\.([^./\\]*)$/.exec(name)?.[1]?.toLowerCase() ?? '';
}

/**
 * The extensions of photos and other bitmaps. Only Safari can read HEIC and HEIF; elsewhere a message says what to do.
 */
export const PHOTO_EXTENSIONS = ['png', 'jpg', 'jpeg', 'webp', 'gif', 'avif', 'heic', 'heif'];

export function isPhoto(name: string): boolean {
  return PHOTO_EXTENSIONS.includes(extensionOf(name));
}

/** Which of `LIMITS` holds for the size of a deck's file. */
export function sizeLimitOf(name: string): 'pictureBytes' | 'fontBytes' | 'fileBytes' {
  if (FONT_EXTENSIONS.includes(extensionOf(name))) return 'fontBytes';
  return isPhoto(name) ? 'pictureBytes' : 'fileBytes';
}

/** A deck's files, wherever they are kept. */
export interface DeckSource {
  /** The deck's output folder gets this name. */
  readonly name: string;
  /** The folder to which the names of the deck's files are relative. */
  readonly root: string;
  /** A built-in deck is never written to. */
  readonly builtIn: boolean;
  /** The name of deck.yaml, if there is one. */
  readonly settingsFile?: string;
  /** The files that may hold cards, in printing order. */
  files(): readonly string[];
  /** The whole folder, unless the deck is one card file. */
  readonly folder?: Files;
  /** If the deck is one card file: the deck whose settings it takes. */
  readonly within?: DeckSource;
  /** The files in languages/. */
  languageFiles?(): readonly string[];
  has(name: string): boolean;
  /** Fails on a file that cannot be read, is too large, or lies outside the deck. */
  read(name: string): SourceFile;
}
