import type { Point, Size } from '../core/geometry.ts';
import { capitalised } from '../core/strings.ts';
import { type DeckLanguages, ENGLISH, Language } from '../language/language.ts';
import { languageAmong } from '../language/own.ts';
import { type Fonts, NUNITO_ONLY } from '../scene/fonts.ts';
import type { Margins } from './margins.ts';
import type { SideName } from './piece.ts';

export const LAYOUTS = ['duplex', 'duplex-short', 'fold', 'single'] as const;
export const SIDES = ['both', 'fronts', 'backs'] as const;
export const INKS = ['full', 'saver', 'mono'] as const;
export const MARKS = ['corners', 'lines', 'silhouette', 'none'] as const;

export type Layout = (typeof LAYOUTS)[number];
export type Sides = (typeof SIDES)[number];
export type Ink = (typeof INKS)[number];

export const PAPERS = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
  a3: { width: 297, height: 420 },
  legal: { width: 215.9, height: 355.6 },
  a5: { width: 148, height: 210 },
  tabloid: { width: 279.4, height: 431.8 },
} as const satisfies Record<string, Size>;

/**
 * How pieces are put on paper. Lengths are in mm. The optional properties are written to a manifest only if they were
 * given.
 */
export interface PrintOptions {
  readonly lang: Language;
  readonly paper: Size;
  readonly layout: Layout;
  readonly sides: Sides;
  readonly reverse: boolean;
  readonly bleed: number;
  /** Between neighbouring cards. Read it with `gapOf`. */
  readonly gap?: number;
  /** `corners` if left out. */
  readonly marks?: (typeof MARKS)[number];
  readonly cutFiles?: boolean;
  readonly margin: number | Margins;
  /** Right and down, seen from the back. */
  readonly backOffset: Point;
  /** Degrees clockwise about the page's centre, seen from the back. */
  readonly backRotate: number;
  readonly ink: Ink;
  readonly patterns: boolean;
  /** The thickness of one finished card. */
  readonly thickness: number;
}

/** Print options as flags and manifests give them, with the language as its code. */
export type PrintFlags = Omit<PrintOptions, 'lang'> & { readonly lang: string };

const SHEET_THICKNESS = 0.25;

export function isDuplex(layout: Layout): boolean {
  return layout === 'duplex' || layout === 'duplex-short';
}

export function printsSide(sides: Sides, side: SideName): boolean {
  return sides === 'both' || sides === `${side}s`;
}

/**
 * The gap between cards. By default their bleeds touch, so that a shifted back shows its neighbour's background instead
 * of a white stripe.
 */
export function gapOf({ gap, bleed }: PrintOptions): number {
  return gap ?? 2 * bleed;
}

/** The deck's own languages and fonts, which printing needs. */
export interface DeckContext {
  readonly languages: DeckLanguages;
  readonly fonts: Fonts;
}

const NO_DECK: DeckContext = { languages: [], fonts: NUNITO_ONLY };

/** The language with this code as a deck prints it: with the deck's own words for it, and in the deck's fonts. */
export function printedLanguage({ languages, fonts }: DeckContext, code: string = ENGLISH.code): Language {
  const lang = languageAmong(languages, code);
  return fonts.length === 0 ? lang : new Language(lang.code, lang.catalogue, lang.locale, fonts);
}

export function withDefaults(given: Partial<PrintFlags>, deck: DeckContext = NO_DECK): PrintOptions {
  const layout = given.layout ?? 'duplex';
  return {
    lang: printedLanguage(deck, given.lang),
    paper: given.paper ?? PAPERS.a4,
    layout,
    sides: given.sides ?? 'both',
    reverse: given.reverse ?? false,
    bleed: given.bleed ?? 2,
    gap: given.gap,
    marks: given.marks,
    cutFiles: given.cutFiles,
    margin: given.margin ?? 7,
    backOffset: given.backOffset ?? [0, 0],
    backRotate: given.backRotate ?? 0,
    ink: given.ink ?? 'full',
    patterns: given.ink === 'mono' || (given.patterns ?? false),
    thickness: given.thickness ?? SHEET_THICKNESS * (isDuplex(layout) ? 1 : 2),
  };
}

/** The word that `--paper` takes for this size, if there is one. */
export function paperPreset({ width, height }: Size): string | undefined {
  return Object.entries(PAPERS).find(([, size]) => size.width === width && size.height === height)?.[0];
}

/** Such as "A4", or "148 × 210 mm". */
export function paperName({ width, height }: Size): string {
  const name = paperPreset({ width, height });
  return name ? capitalised(name) : `${+width.toFixed(1)} × ${+height.toFixed(1)} mm`;
}
