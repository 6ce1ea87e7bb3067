import { type Advice, fail } from '../engine/core/problem.ts';
import { withDeckFolder, withinDeck } from '../engine/deck/load.ts';
import { type DeckSource, stemOf } from '../engine/deck/source.ts';
import { FILES, USAGE } from '../engine/deck/words.ts';
import { oneOf } from '../engine/language/messages.ts';
import { findNamed } from '../engine/language/named.ts';
import { quotable, suggestion } from '../engine/language/suggest.ts';
import { shellWord } from '../engine/terminal/style.ts';
import { type PictureCard, readShapesDeck } from '../games/shapes/deck/deck.ts';
import { holdsManyCards, isCardFile } from '../games/shapes/deck/readers/formats.ts';
import type { ShapesSettings } from '../games/shapes/deck/settings.ts';
import type { Choice } from '../games/shapes/rules/features.ts';
import type { Names } from '../games/shapes/rules/names.ts';
import { FINDING } from '../games/shapes/rules/words.ts';
import { statOf } from '../node/disk/disk.ts';
import { deckOrDefault, locateDeck } from '../node/locate.ts';
import { loadShapesSettings } from './shapes-settings.ts';

const MOST_LISTED = 20;

export interface FoundCard {
  readonly card: PictureCard;
  readonly settings: ShapesSettings;
}

/** The card that a file holds, or the one with this id or name in a deck. */
export function findCard(typed: string, deck?: string): Promise<FoundCard> {
  const isFile = isCardFile(typed) && statOf(typed)?.isFile();
  const source = isFile ? locateDeck(typed) : deckOrDefault(deck);
  return withinDeck(source, async () => {
    const settings = loadShapesSettings(isFile && deck !== undefined ? locateDeck(deck) : source, 'points');
    const found = isFile ? (await readShapesDeck(source, settings)).cards : await search(source, settings, typed);
    const ids = [...new Set(found.map(({ id }) => id))];
    if (isFile && ids.length > 1) fail('usage', pickOne(typed, ids));
    if (ids.length !== 1)
      fail('usage', FINDING.ambiguousCard({ card: quotable(typed), ids: oneOf(ids.slice(0, MOST_LISTED)) }));
    // If several cards have this id, the last is the one that has the error about the duplicate.
    const card = found.at(-1) as PictureCard;
    return { card: { ...card, problems: withDeckFolder(card.problems, source) }, settings };
  });
}

function pickOne(path: string, ids: readonly string[]): Advice {
  const listed = [...ids.slice(0, MOST_LISTED), ...(ids.length > MOST_LISTED ? ['…'] : [])].join(', ');
  const [count, id, deck] = [ids.length, shellWord(ids[0] ?? ''), shellWord(path)];
  return FINDING.manyCards({ path, count, ids: listed, id, deck });
}

/** Finds cards by id or name. An id is usually its file's name, so that file is tried before the whole deck is read. */
async function search(source: DeckSource, settings: ShapesSettings, typed: string): Promise<PictureCard[]> {
  const likely = source.files().filter((file) => stemOf(file) === typed || holdsManyCards(file));
  const exact = (await readShapesDeck(source, settings, likely)).cards.filter(({ id }) => id === typed);
  if (exact.length > 0) return exact;
  const { cards } = await readShapesDeck(source, settings);
  const found = findNamed(cards, typed, settings.languages);
  if (found.length > 0) return found;
  if (isCardFile(typed)) fail('usage', FILES.absent({ path: typed }));
  const ids = cards.map(({ id }) => id);
  return fail('usage', USAGE.unknownCard({ deck: source.name, card: quotable(typed), hint: suggestion(typed, ids) }));
}

/**
 * Parses the choices on a command line. One choice may span several words, so `blue and pink` needs no quotes, and one
 * word may list several choices.
 */
export function parseChoices(words: readonly string[], names: Names): Choice[] {
  const choices: Choice[] = [];
  let begun: string[] = [];
  for (const word of words.flatMap((each) => each.split(/[,;]/)).filter((each) => each.trim())) {
    begun.push(word);
    const choice = names.choice(begun.join(' '));
    if (!choice) continue;
    choices.push(choice);
    begun = [];
  }
  return begun[0] === undefined ? choices : fail('usage', names.unknownChoice(begun[0]));
}
