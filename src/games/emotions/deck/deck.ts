import type { Place } from '../../../engine/core/problem.ts';
import type { Deck } from '../../../engine/game.ts';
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
  /** By the code of each built-in language. */
  readonly phrases: Readonly<Record<string, readonly Phrase[]>>;
  readonly board: Board;
  /** The ids of the emotions that could not be read. */
  readonly unread: readonly string[];
}

export function phrasesIn({ phrases }: EmotionsDeck, { code }: Language): readonly Phrase[] {
  return phrases[code] ?? phrases[ENGLISH.code] ?? [];
}
