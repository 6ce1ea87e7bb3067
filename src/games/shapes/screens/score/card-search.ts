import { fold } from '../../../../engine/core/strings.ts';

/** A card as the search sees it. */
export interface Findable {
  /** The name that the page shows. */
  readonly name: string;
  /** Its id, and its names in all languages. The printed card may be in another language than the page. */
  readonly otherNames: readonly string[];
}

/**
 * The cards that fit what is typed, best first, and otherwise in their own order. A part of a name that is not shown
 * counts only if nothing else fits: "house" is also the start of the Czech for a caterpillar.
 */
export function search<Card extends Findable>(cards: readonly Card[], typed: string): readonly Card[] {
  const wanted = fold(typed);
  if (wanted === '') return cards;
  const fitting = (...tests: ((card: Card) => boolean)[]): Card[] => [
    ...new Set(tests.flatMap((test) => cards.filter(test))),
  ];
  const likely = fitting(
    ({ name }) => fold(name) === wanted,
    ({ name }) => fold(name).startsWith(wanted),
    ({ otherNames }) => otherNames.some((name) => fold(name) === wanted),
    ({ name }) => fold(name).includes(wanted),
  );
  if (likely.length > 0) return likely;
  return fitting(
    ({ otherNames }) => otherNames.some((name) => fold(name).startsWith(wanted)),
    ({ otherNames }) => otherNames.some((name) => fold(name).includes(wanted)),
  );
}
