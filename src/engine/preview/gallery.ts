import { assets } from '../assets.ts';
import type { Hex } from '../core/colour.ts';
import type { Size } from '../core/geometry.ts';
import { memoizeWeakly } from '../core/list.ts';
import type { Place, Problem } from '../core/problem.ts';
import type { Settings } from '../deck/settings.ts';
import type { DeckSource } from '../deck/source.ts';
import type { Deck } from '../game.ts';
import type { Language } from '../language/language.ts';
import type { PrintOptions } from '../print/options.ts';
import type { Piece, Placement } from '../print/piece.ts';
import { sideFrame } from '../print/place.ts';
import { toSvg } from '../render/svg.ts';
import { fontsKey } from '../scene/fonts.ts';
import type { Frame } from '../scene/frame.ts';

/** One side of a piece. It is drawn only when a browser asks for it. */
export interface Image extends Size {
  /** Changes whenever the drawing does. */
  readonly key: string;
  readonly side: Placement['side'];
  address(): string;
}

/** A piece in the gallery. */
export interface Tile {
  readonly id: string;
  /** Its id in the deck, if a file describes it. */
  readonly card?: string;
  /** Its id for `--only`, if it can be printed alone. */
  readonly piece?: string;
  readonly name: string;
  readonly note?: string;
  readonly place?: Place;
  readonly images: readonly Image[];
  /** A back that is not among `images`, since the Deck screen shows it on a tile of its own. */
  readonly sharedBack?: Image;
  readonly problems: readonly Problem[];
  /** The images are the last good ones, from before its file broke. */
  readonly stale?: boolean;
  readonly marks?: Marks;
  /** Plain data, which the game's screens show under the images. */
  readonly facts?: unknown;
}

/**
 * The marks that are drawn over a card's front: the outline of each object at fault, and a pin with its problem's
 * number.
 */
export interface Marks {
  readonly viewBox: string;
  /** The side of the square that objects must stay inside. It is false unless some object sticks out. */
  readonly canvas: number | false;
  readonly pinRadius: number;
  readonly marks: readonly {
    readonly severity: Problem['severity'] | 'unfinished';
    readonly number: number;
    readonly pin: { readonly x: number; readonly y: number };
    /** SVG path data. */
    readonly outline: string;
  }[];
}

export interface Balance {
  /** Plain data, which the game's screens show above the charts. */
  readonly own?: unknown;
  readonly charts: readonly {
    readonly title: string;
    readonly rows: readonly { readonly name: string; readonly count: number; readonly colour?: Hex }[];
  }[];
  readonly notes?: readonly string[];
}

export interface Section {
  readonly id: string;
  readonly title: string;
  /** The number of cards that are printed. */
  readonly count?: number;
  readonly tiles: readonly Tile[];
}

/** What a game shows of a deck. */
export interface Gallery {
  readonly sections: readonly Section[];
  /** All the deck's problems, including those that are shown on tiles. */
  readonly problems: readonly Problem[];
  readonly balance?: Balance;
  /** CSS that follows the deck's palette. */
  readonly style?: string;
}

/** Reads one deck after every save. It may remember what it found before. */
export type GalleryReader = (now: {
  readonly source: DeckSource;
  readonly settings: Settings;
  readonly options: PrintOptions;
  /** The language of the page, which may differ from that of the cards. */
  readonly lang: Language;
  readonly last?: Gallery;
  /** For a file that has been read: a number that changes when its bytes do. */
  versionOf(file: string): number | undefined;
}) => Promise<{ deck: Deck; gallery: Gallery }>;

/** The problems that point at shapes or other objects, in the order of their numbers. */
export function numbered(problems: readonly Problem[]): Problem[] {
  return problems.filter(({ shapes, outlines }) => shapes?.length || outlines?.length);
}

export function digest(data: unknown): string {
  return assets().sha256(JSON.stringify(data)).slice(0, 20);
}

/** A data URL for the `src` of an image, or for CSS. A browser shows it sooner than a blob URL, which it must fetch. */
export function svgAddress(frame: Frame): string {
  return `data:image/svg+xml,${encodeURIComponent(toSvg(frame, { places: 2, forScreen: true }))}`;
}

/**
 * A cache key for a language. It covers the texts and fonts, because a deck's own language keeps its code when its file
 * is edited.
 */
const languageKey = memoizeWeakly((lang: Language): string =>
  digest([lang.code, lang.catalogue, fontsKey(lang.fonts)]),
);

/** `key` is plain data that decides the drawing. */
export function imageOf(piece: Piece, side: Image['side'], options: PrintOptions, key: unknown): Image {
  const { width, height } = piece;
  const { lang, ink, patterns } = options;
  return {
    key: JSON.stringify([side, width, height, languageKey(lang), ink, patterns, key]),
    side,
    width: Math.round(width),
    height: Math.round(height),
    address: () => svgAddress(sideFrame(piece, side, { ...options, bleed: 0 })),
  };
}

export function tilesOf<Each>(gallery: { sections: readonly { tiles: readonly Each[] }[] } | undefined): Each[] {
  return gallery?.sections.flatMap(({ tiles }) => tiles) ?? [];
}

/** A tile's front, and then its back if it has one. */
export function sidesOf<Side>({ images, sharedBack }: { images: readonly Side[]; sharedBack?: Side }): Side[] {
  return sharedBack ? [...images, sharedBack] : [...images];
}

/** The tile of a piece that cannot be read, with the images that it last had. */
export function brokenTile(tile: Omit<Tile, 'images'>, last: Tile | undefined): Tile {
  return { ...tile, name: last?.name ?? tile.name, images: last?.images ?? [], stale: Boolean(last?.images.length) };
}

/** Returns a function that gives each tile of a section a unique id for the page, even if two cards share an id. */
export function idMaker(section: string): (id: string) => string {
  const seen = new Map<string, number>();
  return (id) => {
    const count = (seen.get(id) ?? 0) + 1;
    seen.set(id, count);
    const safe = id.replace(/[^a-z0-9-]/gi, (sign) => `_${sign.charCodeAt(0)}_`);
    return `${section}-${safe}${count > 1 ? `.${count}` : ''}`;
  };
}
