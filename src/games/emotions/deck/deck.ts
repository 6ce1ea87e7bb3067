import type { Place, Problem } from '../../../engine/core/problem.ts';
import type { KeyPath } from '../../../engine/deck/source.ts';
import type { Deck } from '../../../engine/game.ts';
import { type Catalogue, ENGLISH, type Language, type Name } from '../../../engine/language/language.ts';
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
  readonly face: Face;
}

export interface Phrase extends Entry {
  /** A rhyme has a line break between its lines. */
  readonly text: string;
  readonly rhymes: boolean;
}

export interface EmotionsDeck extends Deck {
  /** Those that could be read. */
  readonly emotions: readonly Emotion[];
  /** By code, for the languages that the deck gives phrases in. `phrasesIn` serves any language. */
  readonly phrases: Readonly<Record<string, readonly Phrase[]>>;
  /** phrases.yaml is in this one language, and so is meant for every other too. */
  readonly onlyPhrasesIn?: string;
  readonly board: Board;
  /** The ids of the emotions that could not be read. */
  readonly unread: readonly string[];
}

export function familiesOf({ family, blend }: Pick<Emotion, 'family' | 'blend'>): Family[] {
  return blend ? [family, blend] : [family];
}

/** An id and a line do not tell entries apart: each language numbers its phrases from 1, and a file may be one line. */
interface EntryProblem extends Problem {
  /** The entry's own `place` object. */
  readonly entryAt?: Place;
}

export function about({ id, place }: Entry, problem: Problem): EntryProblem {
  return { ...problem, card: id, entryAt: place };
}

export function isAbout({ card, entryAt }: EntryProblem, { id, place }: Entry): boolean {
  return card === id && entryAt === place;
}

/** Of every phrase in a built-in language's file. */
const NO_PLACE: Place = {};

/** Phrases and rhymes are each numbered from 1. */
export function numberedPhrase(kind: 'phrase' | 'rhyme', index: number, text: string, place: Place): Phrase {
  return { id: `${kind}-${index + 1}`, text, rhymes: kind === 'rhyme', place };
}

/** The deck's own, or else those in the language's file, or else those of a language that the deck gives. */
export function phrasesIn({ phrases, onlyPhrasesIn }: EmotionsDeck, { code, catalogue }: Language): readonly Phrase[] {
  const listed = onlyPhrasesIn ? [] : cataloguePhrases(catalogue, () => NO_PLACE);
  return phrases[code] ?? (listed.length > 0 ? listed : (Object.values(phrases)[0] ?? []));
}

/** Those in a language's file. */
export function cataloguePhrases(catalogue: Catalogue, placeOf: (path: KeyPath) => Place): Phrase[] {
  return (['phrase', 'rhyme'] as const).flatMap((kind) =>
    Object.entries(catalogue[`${kind}s`] ?? {}).map(([key, text], index) =>
      numberedPhrase(kind, index, text, placeOf([`${kind}s`, key])),
    ),
  );
}

/** The sections for a language's file to replace, unless phrases.yaml has that language. */
export function phraseLists(deck: EmotionsDeck, code: string): Catalogue {
  if (deck.phrases[code]?.some(({ place }) => !/^languages\//i.test(place.file ?? ''))) return {};
  const all = phrasesIn(deck, ENGLISH);
  const numbered = (rhymes: boolean): Record<string, string> =>
    Object.fromEntries(all.filter((each) => each.rhymes === rhymes).map(({ text }, index) => [index + 1, text]));
  return { phrases: numbered(false), rhymes: numbered(true) };
}
