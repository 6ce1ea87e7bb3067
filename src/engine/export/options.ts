import { checkedFlag, checkedFlags, type Flags, type TypedFlags } from '../deck/flags.ts';
import { notation, wholeNumber, word } from '../formats/fields.ts';
import type { Game } from '../game.ts';
import type { DeckLanguages } from '../language/language.ts';
import type { Finish } from '../print/place.ts';
import { EXPORT } from './words.ts';

export const FORMATS = ['png', 'svg', 'sheet', 'tts'] as const;
const DPI = { least: 10, usual: 300 };

export type Format = (typeof FORMATS)[number];

export interface ExportRequest {
  readonly format: Format;
  readonly dpi: number;
  /** Where the images of a saved object will be hosted. It ends in a slash. */
  readonly baseUrl?: string;
  /** The flags that `export` shares with `build`. */
  readonly flags: Flags;
}

export interface Quality extends Finish {
  readonly dpi: number;
}

export type TypedRequest = TypedFlags & { readonly [Name in 'format' | 'dpi' | 'baseUrl']?: unknown };

const folderAddress = notation(EXPORT.address, (typed) => {
  if (!/^https?:\/\/[^?#]+$/i.test(typed.trim()) || !URL.canParse(typed)) return undefined;
  return new URL(typed).href.replace(/\/?$/, '/');
});

/** Checks the flags of `export`. An invalid value fails with the code `usage`. */
export function checkedRequest(
  { format, dpi = DPI.usual, baseUrl, ...flags }: TypedRequest,
  games: readonly Game[],
  languages: DeckLanguages,
): ExportRequest {
  return {
    format: checkedFlag('format', word(FORMATS), format),
    dpi: checkedFlag('--dpi', wholeNumber(DPI.least), dpi),
    baseUrl: baseUrl === undefined ? undefined : checkedFlag('--base-url', folderAddress, baseUrl),
    flags: checkedFlags(flags, games, languages),
  };
}
