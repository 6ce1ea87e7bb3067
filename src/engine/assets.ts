import type { Files } from './files.ts';
import type { Catalogue } from './language/language.ts';

/** What ships with the program, and the few services that Node and a browser each give in their own way. */
export interface Assets {
  /** The package's own `data/` and `templates/`: fonts, built-in decks, schemas and starter files. */
  readonly files: Files;
  /** The codes of the built-in languages besides English. */
  readonly languages: readonly string[];
  catalogue(code: string): Catalogue;
  /**
   * A catalogue that has at least the messages of the score page. Every build needs those, and they are only a fifth of
   * the whole.
   */
  scoreCatalogue(code: string): Catalogue;
  scorePage(): CompiledPage;
  playPage(): CompiledPage;
  /** Compresses bytes in the zlib format. */
  deflate(bytes: Uint8Array): Uint8Array;
  /** Returns the hash in hexadecimal. */
  sha256(content: string | Uint8Array): string;
  /**
   * A picture as a browser shows it: upright, in sRGB, and scaled down until neither side is longer than `most`.
   * It rejects a file that it cannot read. For a user's file, call `readImage`, which also says what is wrong.
   */
  decodePicture(picture: PictureFile, most: number): Promise<Pixels>;
  /** A JPEG of opaque pixels, at `JPEG_QUALITY`. */
  encodeJpeg(pixels: Pixels): Promise<Uint8Array>;
  /** Resolves once waiting events, such as Ctrl+C, have been handled. */
  nextTurn(): Promise<void>;
}

/** Out of 100. */
export const JPEG_QUALITY = 90;

export interface PictureFile {
  readonly bytes: Uint8Array;
  /** Such as `png`, `jpeg` or `svg`. */
  readonly format: string;
}

/** In rows from the top left, each pixel as four bytes: red, green, blue and opacity. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** A page's script, style and Handlebars shell, as the compiler leaves them. */
export interface CompiledPage {
  readonly script: string;
  readonly style: string;
  /** In base 64, for the page's content security policy. */
  readonly hashes: { readonly script: string; readonly style: string };
  /** The sections of messages that its script uses. */
  readonly sections: readonly string[];
  template(values: object): string;
}

let providedAssets: Assets | undefined;

/** Called once, before anything else in the engine. Assets never change, so they are not handed down through every call. */
export function provideAssets(own: Assets): void {
  providedAssets = own;
}

export function assets(): Assets {
  if (!providedAssets) throw new Error('provideAssets must be called first');
  return providedAssets;
}
