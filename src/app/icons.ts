import type { Problem } from '../core/problem.ts';
import { type Icon, readIcons } from '../deck/icon.ts';
import { categoriesOnCards, type ShapesDeck } from '../deck/shapes-deck.ts';

interface DeckIcons {
  readonly icons: ReadonlyMap<string, Icon>;
  readonly problems: readonly Problem[];
}

const known = new WeakMap<ShapesDeck, DeckIcons>();

/** The icons of the categories on a deck's cards. The PDFs and the score page share one reading. */
export function iconsOf(deck: ShapesDeck): DeckIcons {
  const problems: Problem[] = [];
  const read = known.get(deck) ?? { icons: readIcons(categoriesOnCards(deck), problems), problems };
  known.set(deck, read);
  return read;
}
