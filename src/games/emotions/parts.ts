import type { Part } from '../../print/piece.ts';
import type { Kit } from './kit.ts';

/** The PDFs of a game of Emotions. The emotion cards come first. */
export function emotionsParts(_kit: Kit): Part[] {
  return [];
}
