// A deck from a stranger may have a link to any of the user's files. Such a file is served, packed or copied only if
// the deck prints it.

import { imageDimensionsFromData } from 'image-dimensions';
import { normalize } from 'pathe';
import { collectingProblems, collectingProblemsAsync } from '../engine/core/problem.ts';
import { extensionOf } from '../engine/deck/source.ts';
import type { Link } from '../engine/files.ts';
import { roughText } from '../engine/formats/unicode.ts';
import type { Deck } from '../engine/game.ts';
import { loadDeck } from './load.ts';
import { locateDeck } from './locate.ts';

/** The files whose cards or pictures a deck prints. One that is named as a picture counts only if it is one. */
export async function printedFilesOf(deck: Deck): Promise<Set<string>> {
  const { cards = [], pictures = [] } = (await deck.settings.game.printedFiles?.(deck)) ?? {};
  const isPicture = (name: string): boolean => {
    const bytes = collectingProblems([], () => deck.source.read(name).bytes);
    if (!bytes) return false;
    return extensionOf(name) === 'svg' ? /<(\w+:)?svg\s/.test(roughText(bytes)) : !!imageDimensionsFromData(bytes);
  };
  return new Set([...cards, ...pictures.filter(isPicture).map((name) => normalize(name))]);
}

/** The files that the deck at `deckPath` prints and that lie at or below one of its `links`. */
export async function printedThrough(links: readonly Link[], deckPath: string): Promise<string[]> {
  if (links.length === 0) return [];
  const deck = await collectingProblemsAsync([], () => loadDeck(locateDeck(deckPath)));
  const printed = deck ? [...(await printedFilesOf(deck))] : [];
  return printed.filter((name) => links.some(({ path }) => name === path || name.startsWith(`${path}/`)));
}
