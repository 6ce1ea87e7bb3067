import { fileNamer } from '../core/file-names.ts';
import type { Job } from '../game.ts';
import { piecesOf } from '../print/piece.ts';

/**
 * The start of each piece's file name in a part. Every card of the deck takes part, chosen or not, so that the choice
 * changes no name. An id that is a good name already has the first claim to it.
 */
export function stemsIn({ parts, main, names = [] }: Job, partName: string): Map<string, string> {
  const pieces = [
    ...(partName === main ? names : []),
    ...parts.filter(({ name }) => name === partName).flatMap(piecesOf),
  ];
  const ids = [...new Set(pieces.map(({ id }) => id))].sort().reverse();
  const nameOf = fileNamer();
  const rank = (id: string): number => (fileNamer()(id) === id ? 0 : 1);
  // Of like ids the longer goes first, or the second `cat` would take the name of a real `cat-2`.
  return new Map(ids.sort((a, b) => rank(a) - rank(b) || b.length - a.length).map((id) => [id, nameOf(id)]));
}
