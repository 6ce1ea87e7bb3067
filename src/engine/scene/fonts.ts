/** A TTF or OTF file. It is opened only when a text needs it. */
export interface FontFile {
  /** As messages show it. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A deck's own fonts, which are tried in order for letters that Nunito lacks. */
export type Fonts = readonly FontFile[];

/** For a deck that brings no fonts, and for digits and signs, which Nunito always has. */
export const NUNITO_ONLY: Fonts = [];

export const FONT_EXTENSIONS = ['ttf', 'otf'];

/** The height of Nunito's capitals and digits, as a share of the size. */
export const CAP_HEIGHT = 0.705;

/** Plain data that tells one list of fonts from another, for the key of a cache. */
export function fontsKey(fonts: Fonts): string[] {
  return fonts.map(({ name, bytes }) => `${name} ${bytes.length}`);
}
