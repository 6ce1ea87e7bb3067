import { type Fonts, NUNITO_ONLY } from '../scene/fonts.ts';

/** A name as a deck gives it: the same in every language, or by language code. */
export type Name = string | Readonly<Record<string, string>>;

/** Words whose language is chosen only when they are shown: a deck's name for something, or one of our messages. */
export type Text = Name | ((lang: Language) => string);

/** What a language's file holds: each section's messages, by key. Its section `names` translates decks' names. */
export type Catalogue = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** The text that a catalogue has for a key. The key may be any name in a deck, even `constructor`. */
export function textIn(catalogue: Catalogue, section: string, key: string): string | undefined {
  const texts = catalogue[section];
  return texts && Object.hasOwn(texts, key) ? texts[key] : undefined;
}

export class Language {
  constructor(
    readonly code: string,
    /** A message that the catalogue lacks is shown in English. */
    readonly catalogue: Catalogue,
    /** For plurals, lists, numbers and dates. */
    readonly locale: string = code,
    /**
     * The fonts of the deck that is being printed. They are kept here because all code that draws text is already given
     * a language.
     */
    readonly fonts: Fonts = NUNITO_ONLY,
  ) {}

  say(text: Text): string {
    if (typeof text !== 'object') return typeof text === 'function' ? text(this) : text;
    const fallback = nameIn(text, this.code);
    return text[this.code] ?? textIn(this.catalogue, 'names', fallback) ?? fallback;
  }

  /** Manifests and keys of caches name a language by its code. */
  toJSON(): string {
    return this.code;
  }
}

/**
 * The languages in one deck's folder languages/. Whatever reads that deck is given them, so that it understands words
 * typed in them as well as in the built-in languages.
 */
export type DeckLanguages = readonly Language[];

/** The English messages are in the source code, so this catalogue is empty. */
export const ENGLISH: Language = new Language('en', {}, 'en-GB');

/** A name in one language. If the name lacks that language, the English is used, or else the first that it gives. */
export function nameIn(name: Name, code: string): string {
  return typeof name === 'string' ? name : (name[code] ?? name.en ?? Object.values(name)[0] ?? '');
}
