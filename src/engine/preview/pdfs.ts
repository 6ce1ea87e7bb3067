import { isError } from '../core/problem.ts';
import { capitalised } from '../core/strings.ts';
import type { Flags } from '../deck/flags.ts';
import type { Deck } from '../game.ts';
import { fileNameOf } from '../print/impose.ts';
import type { Part } from '../print/piece.ts';
import type { Reading } from './gallery.ts';

export interface PdfLink {
  readonly url: string;
  readonly title: string;
}

/** Which PDFs there are depends on no card, so they are not listed anew at every save. */
const listed = new Map<string, PdfLink[]>();

/** The deck, if `build --skip-invalid` would print it: not with an error of the deck as a whole, nor with no card left. */
export function printableDeck({ deck, gallery, failure }: Reading): Deck | undefined {
  const hasDeckError = gallery?.problems.some((each) => isError(each) && each.card === undefined);
  return failure || hasDeckError || gallery?.nothingToPrint ? undefined : deck;
}

/** What deck.yaml says for the game's own flags. A preview has all the cards, so those that choose some are left out. */
function ownFlags({ settings: { game, print } }: Deck): Flags {
  return Object.fromEntries(
    Object.entries(print).filter(([name]) => game.flags?.[name] && !game.flags[name].choosesCards),
  );
}

export async function partsByUrl(deck: Deck, { options }: Reading): Promise<Map<string, Part>> {
  const { parts } = await deck.settings.game.parts(deck, options, ownFlags(deck));
  return new Map(parts.map((part) => [`/pdf/${fileNameOf(part, options)}`, part]));
}

export async function pdfLinks(reading: Reading): Promise<PdfLink[]> {
  const deck = printableDeck(reading);
  if (!deck) return [];
  const { options } = reading;
  const key = JSON.stringify([deck.settings.game.id, ownFlags(deck), options]);
  const links =
    listed.get(key) ??
    [...(await partsByUrl(deck, reading))].map(([url, { title }]) => ({
      url,
      title: capitalised(options.lang.say(title)),
    }));
  listed.set(key, links);
  return links;
}
