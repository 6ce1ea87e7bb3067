import { collectingProblemsAsync } from '../../../../engine/core/problem.ts';
import { stemOf } from '../../../../engine/deck/source.ts';
import type { OpenDeck } from '../../../../ui/studio/contract.ts';
import { freeStem } from '../../../../ui/studio/new-file.ts';
import { holdsManyCards, readCards } from '../../deck/readers/formats.ts';
import { shapesSettings } from '../../deck/settings.ts';

/**
 * A file name without its extension, made from `name`, that no other card has as its id. `own` is the card's present
 * id, which it may keep.
 */
export async function freeCardStem(name: string, { source, settings }: OpenDeck, own?: string): Promise<string> {
  const taken = ['deck', ...source.files().map(stemOf)];
  for (const table of source.files().filter(holdsManyCards)) {
    const drafts = await collectingProblemsAsync([], () => readCards(source.read(table), shapesSettings(settings)));
    taken.push(...(drafts ?? []).map(({ id }) => id));
  }
  const others = taken.filter((stem) => stem !== own);
  return freeStem(name, others);
}
