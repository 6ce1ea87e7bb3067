import type { Place } from '../../../engine/core/problem.ts';
import type { KeyPath } from '../../../engine/deck/source.ts';
import type { Deck } from '../../../engine/game.ts';
import type { Catalogue } from '../../../engine/language/language.ts';
import { ENGLISH, type Language, type Name } from '../../../engine/language/language.ts';
import type { Board } from '../rules/board.ts';
import type { Family } from '../rules/cards.ts';
import type { Face } from '../rules/faces.ts';

export interface Emotion {
  readonly id: string;
  readonly name: Name;
  readonly family: Family;
  /** The second family of a blend. */
  readonly blend?: Family;
  /** From 1 to 3. */
  readonly strength: number;
  readonly exclamation: Name;
  readonly face: Face;
  readonly place: Place;
}

export interface Phrase {
  readonly id: string;
  /** A rhyme has a line break between its lines. */
  readonly text: string;
  readonly rhymes: boolean;
  readonly place: Place;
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

/** The deck's own, or else those in the language's file, or else those of a language that the deck gives. */
export function phrasesIn({ phrases, onlyPhrasesIn }: EmotionsDeck, { code, catalogue }: Language): readonly Phrase[] {
  const listed = onlyPhrasesIn ? [] : phrasesOf(catalogue, () => ({}));
  return phrases[code] ?? (listed.length > 0 ? listed : (Object.values(phrases)[0] ?? []));
}

/** Those in a language's file. */
export function phrasesOf(catalogue: Catalogue, placeOf: (path: KeyPath) => Place): Phrase[] {
  return (['phrase', 'rhyme'] as const).flatMap((kind) =>
    Object.entries(catalogue[`${kind}s`] ?? {}).map(([key, text], index) => ({
      id: `${kind}-${index + 1}`,
      text,
      rhymes: kind === 'rhyme',
      place: placeOf([`${kind}s`, key]),
    })),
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
