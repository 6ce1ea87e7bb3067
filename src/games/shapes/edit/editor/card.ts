import { LIMITS } from '../../../../engine/core/limits.ts';
import { sum } from '../../../../engine/core/list.ts';
import type { SourceFile } from '../../../../engine/deck/source.ts';
import { isMap } from '../../../../engine/formats/fields.ts';
import { requireKnownVersion, validate } from '../../../../engine/formats/validate.ts';
import { parseYaml } from '../../../../engine/formats/yaml.ts';
import { editedData, editYamlFile, valueAt, type YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import { ENGLISH } from '../../../../engine/language/language.ts';
import { contentOf } from '../../deck/readers/yaml/card-reader.ts';
import { type CardFile, cardField, usesShownNames } from '../../deck/readers/yaml/card-schema.ts';
import { shapeCount } from '../../picture/expand.ts';
import { COLOURS, type Colour } from '../../rules/features.ts';
import { SHAPES_LIMITS } from '../../rules/limits.ts';
import type { Names } from '../../rules/names.ts';
import { leavesOf, pathOf } from './scene.ts';

/** The cards that have been parsed, by their bytes, so that a screen gets the same card for as long as its file is unchanged. */
const parsedCards = new WeakMap<
  ArrayBufferLike,
  { readonly key: string; readonly names: Names; readonly card: CardFile }
>();

/** Reads a card file for editing. Unlike the deck's reader, this accepts one without the key `shapes`. */
export function openCard(file: SourceFile, names: Names): CardFile {
  const known = parsedCards.get(file.bytes.buffer);
  const key = `${file.bytes.byteOffset} ${file.bytes.length} ${file.encoding}`;
  if (known?.names === names && known.key === key) return known.card;
  const parsed = parseYaml(file);
  const lacksShapes = isMap(parsed.value) && !valueAt(parsed.value, ['shapes']);
  const filled = {
    ...parsed,
    value: lacksShapes ? editedData(parsed.value, { set: ['shapes'], value: [] }) : parsed.value,
  };
  requireKnownVersion(filled);
  const card = validate(cardField(filled.value, names), filled);
  const isDeep = leavesOf(card.shapes).some(({ address }) => address.length > LIMITS.nesting);
  // `contentOf` is called only for its error, which says which limit is exceeded, and where.
  if (isDeep || sum(card.shapes, shapeCount) > SHAPES_LIMITS.shapes) contentOf(filled, names);
  parsedCards.set(file.bytes.buffer, { key, names, card });
  return card;
}

function goesByShownNames(file: SourceFile, names: Names): boolean {
  return names.hasMisleadingKey && usesShownNames(parseYaml(file).value, names);
}

/** The edits that write each of a card's colours anew. */
function allColours(file: SourceFile, names: Names): YamlEdit[] {
  const card = openCard(file, names);
  const paths = leavesOf(card.shapes).map(({ address }) => [...pathOf(address), 'colour']);
  return paths.map((path) => ({ set: path, value: valueAt(card, path) }));
}

/** The file after the edits, whose colours are slots and are written as `wordFor` gives them. */
function edited(file: SourceFile, edits: readonly YamlEdit[], wordFor: (colour: Colour) => string): SourceFile {
  const withWord = (key: unknown, value: unknown): unknown => (key === 'colour' ? wordFor(value as Colour) : value);
  const written = edits.map((edit) => {
    if (!('value' in edit) || edit.value === undefined) return edit;
    const value = withWord('set' in edit && edit.set.at(-1), edit.value);
    return { ...edit, value: JSON.parse(JSON.stringify(value, withWord)) };
  });
  return { ...file, bytes: editYamlFile(file, written) };
}

/** A card that goes by the shown names keeps to them, unless its words could then be misread. */
function editedByName(file: SourceFile, edits: readonly YamlEdit[], names: Names): SourceFile {
  const shown = (colour: Colour): string => ENGLISH.say(names.name(colour));
  const byName = edited(file, edits, shown);
  const isClear = COLOURS.every((colour) => names.shownAs(shown(colour)) === colour) && goesByShownNames(byName, names);
  return isClear ? byName : edited(file, [...allColours(file, names), ...edits], names.id);
}

/** The file's bytes after the edits. Fails if the card could not be opened again, as with too many shapes. */
export function savedCard(file: SourceFile, edits: readonly YamlEdit[], names: Names): Uint8Array {
  const saved = goesByShownNames(file, names) ? editedByName(file, edits, names) : edited(file, edits, names.id);
  openCard(saved, names);
  return saved.bytes;
}
