import type { Place, Problem } from '../../../engine/core/problem.ts';
import type { KeyPath } from '../../../engine/deck/source.ts';
import type { Deck } from '../../../engine/game.ts';
import { type Catalogue, ENGLISH, type Language, type Name } from '../../../engine/language/language.ts';
import type { Bitmap } from '../../../engine/scene/bitmap.ts';
import type { Board } from '../rules/board.ts';
import type { Family } from '../rules/cards.ts';
import type { Face } from '../rules/faces.ts';

/** A card that a deck's file describes. */
export interface Entry {
  readonly id: string;
  readonly place: Place;
}

export interface Emotion extends Entry {
  readonly name: Name;
  readonly family: Family;
  /** The second family of a blend. */
  readonly blend?: Family;
  /** From 1 to 3. */
  readonly strength: number;
  readonly exclamation: Name;
  /** It is the plain face if the emotion has only a photo. */
  readonly face: Face;
  /** It is shown in place of `face`. */
  readonly photo?: Photo;
}

export interface Photo {
  /** Its path in the deck. */
  readonly file: string;
  /** Where the deck names it. */
  readonly place: Place;
  /** A square, which `withPhotos` adds. */
  readonly bitmap?: Bitmap;
}

export interface Phrase extends Entry {
  /** A rhyme has a line break between its lines. */
  readonly text: string;
  readonly rhymes: boolean;
}

export interface EmotionsDeck extends Deck {
  /** The emotions that were read without errors. */
  readonly emotions: readonly Emotion[];
  /** The deck's own phrases, by language code. Use `phrasesIn` to get the phrases to print in any language. */
  readonly phrases: Readonly<Record<string, readonly Phrase[]>>;
  /** The language of phrases.yaml, if it has only one. Its phrases are then printed in other languages too. */
  readonly onlyPhrasesIn?: string;
  readonly board: Board;
  /** The ids of the emotions that could not be read. */
  readonly unread: readonly string[];
}

export function familiesOf({ family, blend }: Pick<Emotion, 'family' | 'blend'>): Family[] {
  return blend ? [family, blend] : [family];
}

/**
 * A problem with one entry. An id and a line are not enough to identify the entry, since each language numbers its
 * phrases from 1 and a whole file may be on one line.
 */
interface EntryProblem extends Problem {
  /** The entry's own `place` object, which is compared by identity. */
  readonly entryPlace?: Place;
}

export function entryProblem({ id, place }: Entry, problem: Problem): EntryProblem {
  return { ...problem, card: id, entryPlace: place };
}

export function isAbout({ card, entryPlace }: EntryProblem, { id, place }: Entry): boolean {
  return card === id && entryPlace === place;
}

/** The place that all the phrases of a built-in language share. */
const NO_PLACE: Place = {};

/** Phrases and rhymes are each numbered from 1. */
export function numberedPhrase(kind: 'phrase' | 'rhyme', index: number, text: string, place: Place): Phrase {
  return { id: `${kind}-${index + 1}`, text, rhymes: kind === 'rhyme', place };
}

/**
 * The phrases to print in a language: the deck's own if it has any, or else those in the language's catalogue, or else
 * those of the deck's first language. The catalogue is skipped if phrases.yaml has only one language.
 */
export function phrasesIn({ phrases, onlyPhrasesIn }: EmotionsDeck, { code, catalogue }: Language): readonly Phrase[] {
  const fromCatalogue = onlyPhrasesIn ? [] : cataloguePhrases(catalogue, () => NO_PLACE);
  return phrases[code] ?? (fromCatalogue.length > 0 ? fromCatalogue : (Object.values(phrases)[0] ?? []));
}

/** The phrases and rhymes in a language's catalogue. */
export function cataloguePhrases(catalogue: Catalogue, placeOf: (path: KeyPath) => Place): Phrase[] {
  return (['phrase', 'rhyme'] as const).flatMap((kind) =>
    Object.entries(catalogue[`${kind}s`] ?? {}).map(([key, text], index) =>
      numberedPhrase(kind, index, text, placeOf([`${kind}s`, key])),
    ),
  );
}

/**
 * The `phrases` and `rhymes` sections for a translator to replace in a language's file. There are none if phrases.yaml
 * already has that language.
 */
export function phraseSections(deck: EmotionsDeck, code: string): Catalogue {
  if (deck.phrases[code]?.some(({ place }) => !/^languages\//i.test(place.file ?? ''))) return {};
  const all = phrasesIn(deck, ENGLISH);
  const numbered = (rhymes: boolean): Record<string, string> =>
    Object.fromEntries(all.filter((each) => each.rhymes === rhymes).map(({ text }, index) => [index + 1, text]));
  return { phrases: numbered(false), rhymes: numbered(true) };
}
