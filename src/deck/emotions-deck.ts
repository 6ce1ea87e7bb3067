import type { Place, Problem } from '../core/problem.ts';
import type { Lang, Text } from '../core/text.ts';
import type { Board } from '../rules/board.ts';
import type { Family } from '../rules/emotion-cards.ts';
import type { Face } from '../rules/faces.ts';
import type { Settings } from './settings.ts';
import type { DeckSource } from './source.ts';

export interface Emotion {
  readonly id: string;
  readonly name: Text;
  readonly family: Family;
  /** The second family of a blend. */
  readonly blend?: Family;
  /** From 1 to 3. */
  readonly strength: number;
  readonly exclamation: Text;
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

export interface EmotionsDeck {
  readonly game: 'emotions';
  readonly source: DeckSource;
  readonly settings: Settings;
  /** Those that could be read. */
  readonly emotions: readonly Emotion[];
  readonly phrases: Readonly<Record<Lang, readonly Phrase[]>>;
  readonly board: Board;
  /** The ids of the emotions that could not be read. */
  readonly unread: readonly string[];
  readonly problems: readonly Problem[];
}
