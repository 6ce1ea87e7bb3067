// Copies cards of the built-in decks into a user's deck.

import { memoize } from '../../../../../engine/core/list.ts';
import { builtInDecks } from '../../../../../engine/deck/built-in.ts';
import { readSettings } from '../../../../../engine/deck/settings.ts';
import { extensionOf, stemOf } from '../../../../../engine/deck/source.ts';
import { pathIn } from '../../../../../engine/files.ts';
import { editYamlFile, valueAt, type YamlEdit } from '../../../../../engine/formats/yaml-edit.ts';
import { translationsOf } from '../../../../../engine/language/built-in.ts';
import type { OpenDeck } from '../../../../../ui/studio/contract.ts';
import { cardsFolderOf, freeStem } from '../../../../../ui/studio/new-file.ts';
import { editedSettings } from '../../../../../ui/studio/settings-edits.ts';
import type { PictureCard, ShapesDeck } from '../../../deck/deck.ts';
import { type Category, findCategory, type ShapesSettings } from '../../../deck/settings.ts';
import { openCard } from '../../../edit/editor/card.ts';
import { leavesOf, pathOf } from '../../../edit/editor/scene.ts';
import { shapes } from '../../../index.ts';
import type { Colour } from '../../../rules/features.ts';
import { readUnchecked } from '../use-cards.ts';

/** The built-in decks of Shapes. Each card is always the same object. */
export const readyMadeDecks: () => Promise<ShapesDeck[]> = memoize(() =>
  Promise.all(
    builtInDecks([shapes]).map(({ source }) =>
      readUnchecked({ source: source(), settings: readSettings(source(), [shapes]) }),
    ),
  ),
);

/** A deck's category that has the same id as this one, or the same name in some language. */
export function sameCategoryIn(settings: ShapesSettings, { id, name }: Category): Category | undefined {
  return (
    findCategory(settings, id) ??
    translationsOf(name, settings.languages)
      .map((word) => findCategory(settings, word))
      .find(Boolean)
  );
}

/**
 * The files to write so that a deck has these built-in cards. They take the deck's colours, and ids that are free in
 * it. A category that it lacks is added to deck.yaml, with its icon.
 */
export async function borrowedFiles(
  chosen: ReadonlySet<PictureCard>,
  deck: OpenDeck,
): Promise<Record<string, Uint8Array>> {
  const { source, settings, cards } = await readUnchecked(deck);
  const files: Record<string, Uint8Array> = {};
  const settingsEdits: YamlEdit[] = [];

  const categoryIdFor = memoize((category: Category): string => {
    const known = sameCategoryIn(settings, category);
    if (known) return known.id;
    const { id, name, icon } = category;
    const taken = deck.files.stat('icons') ? deck.files.list('icons').map(stemOf) : [];
    const path = icon && `icons/${freeStem(id, taken)}.${extensionOf(icon.file)}`;
    if (path) files[path] = icon.source.read(icon.file).bytes;
    settingsEdits.push({ set: ['categories', id], value: { name, icon: path } });
    return id;
  });

  const taken = ['deck', ...source.files().map(stemOf), ...cards.map(({ id }) => id)];
  for (const from of await readyMadeDecks()) {
    for (const card of from.cards.filter((each) => chosen.has(each))) {
      const stem = freeStem(card.id, taken);
      taken.push(stem);
      const category = categoryIdFor(card.category as Category);
      files[pathIn(cardsFolderOf(source), `${stem}.yaml`)] = adaptedFile(card, from, category, settings);
    }
  }
  return settingsEdits.length > 0 ? { ...files, ...editedSettings(deck, settingsEdits) } : files;
}

/** A card's file with another deck's words for its category and colours. */
function adaptedFile(card: PictureCard, from: ShapesDeck, category: string, { names }: ShapesSettings): Uint8Array {
  const file = from.source.read(card.place.file as string);
  const written = openCard(file, from.settings.names);
  const colours = leavesOf(written.shapes).map(({ address }) => {
    const set = [...pathOf(address), 'colour'];
    return { set, value: names.id(valueAt(written, set) as Colour) };
  });
  const edits = [{ set: ['category'], value: category }, ...colours];
  return editYamlFile(
    file,
    edits.filter(({ set, value }) => valueAt(written, set) !== value),
  );
}
