// Changes a deck's colours, and with them the words in its cards' files, so that every shape keeps its place among the
// three colours and no answer changes.

import { asBytes } from '../../../../engine/core/bytes.ts';
import { recordOf } from '../../../../engine/core/list.ts';
import { collectingProblems, collectingProblemsAsync, fail } from '../../../../engine/core/problem.ts';
import { type DeckSource, extensionOf, type SourceFile } from '../../../../engine/deck/source.ts';
import { decode, encode } from '../../../../engine/formats/encoding.ts';
import { YAML_EDITING } from '../../../../engine/formats/words.ts';
import { parseYaml } from '../../../../engine/formats/yaml.ts';
import { editYaml, valueAt } from '../../../../engine/formats/yaml-edit.ts';
import { withRenamedKeys } from '../../../../engine/formats/yaml-keys.ts';
import { isCardFile, readCards } from '../../deck/readers/formats.ts';
import type { Draft } from '../../deck/readers/yaml/card-reader.ts';
import type { ShapesSettings } from '../../deck/settings.ts';
import { COLOURS, type Colour } from '../../rules/features.ts';
import type { Names } from '../../rules/names.ts';
import { type CardEdit, withColours } from '../fix/edit.ts';
import { coloursUnder, type Entries, entryUnder, type Keys, keysAsShown, keysOf, writtenPalette } from './entries.ts';
import { COLOUR_EDITING } from './words.ts';

/** A card file as it is read before the change. It has no drafts if it cannot be read at all. */
interface ReadFile {
  readonly file: SourceFile;
  readonly drafts?: readonly Draft[];
}

/**
 * The new contents of deck.yaml, and of each card file that would otherwise be read differently. The keys of the
 * palette become the new names. A workbook or a file with an error cannot be rewritten, so the keys then stay words
 * that it uses. This fails if there are no such words, or if `mustBeClear` and one of them is another colour's name.
 */
export async function paletteChanges(
  source: DeckSource,
  settings: ShapesSettings,
  entries: Entries,
  { mustBeClear = false } = {},
): Promise<Record<string, Uint8Array>> {
  const old = keysOf(settings);
  const underOld = coloursUnder(old, entries, settings);
  const asShown = keysAsShown(underOld, old);
  // While every word keeps its meaning, only a drawing can be read differently, since it goes by the paint.
  const keepsWords = meaningOf(old, settings.names) === meaningOf(asShown, underOld.names);
  const mayChange = (name: string): boolean => !keepsWords || settings.names.hasMisleadingKey || isDrawing(name);
  const icons = settings.categories.map(({ icon }) => icon?.file);
  const files: ReadFile[] = [];
  for (const name of source.files().filter((each) => isCardFile(each) && !icons.includes(each) && mayChange(each))) {
    const file = source.read(name);
    files.push({ file, drafts: await collectingProblemsAsync([], () => readCards(file, settings)) });
  }
  // A deck that is one file of a folder cannot see the other cards that use these keys.
  const candidates = source.folder ? [asShown, old, keysAsShown(settings, old)] : [old];
  const isUsable = (keys: Keys): boolean =>
    new Set(Object.values(keys)).size === COLOURS.length &&
    !(mustBeClear && coloursUnder(keys, entries, settings).names.hasMisleadingKey);
  let obstacle = '';
  for (const keys of candidates.filter(isUsable)) {
    const { changes, stuckAt } = await followingCards(files, keys, entries, settings);
    if (changes) return { ...changes, ...changedSettings(source, keys, entries, settings) };
    obstacle ||= stuckAt;
  }
  return fail('schema', COLOUR_EDITING.stuck({ file: obstacle }));
}

function isDrawing(name: string): boolean {
  return extensionOf(name) === 'svg';
}

/** All that decides which colour a word stands for, in a form that can be compared. */
function meaningOf(keys: Keys, { colours, asWritten }: Names): string {
  return JSON.stringify([keys, colours, asWritten?.colours]);
}

/** The card files as they must be under these keys, or else the name of the first that cannot be made so. */
async function followingCards(
  files: readonly ReadFile[],
  keys: Keys,
  entries: Entries,
  before: ShapesSettings,
): Promise<{ changes: Record<string, Uint8Array>; stuckAt?: never } | { changes?: never; stuckAt: string }> {
  const after = { ...before, ...coloursUnder(keys, entries, before) };
  const movedTo = recordOf(COLOURS, (slot) => after.names.colour(keys[slot]) as Colour);
  const isRekeyed = (slot: Colour): boolean => keys[slot] !== keysOf(before)[slot];
  const isAffected = (slot: Colour): boolean =>
    isRekeyed(slot) ||
    before.names.hasMisleadingKey ||
    before.palette[slot] !== entries[slot].colour ||
    JSON.stringify(before.names.colours[slot]) !== JSON.stringify(after.names.colours[movedTo[slot]]);

  const changes: Record<string, Uint8Array> = {};
  for (const { file, drafts } of files) {
    // The words of a card that cannot be read must still be right once it is mended.
    if (!isDrawing(file.name) && COLOURS.some(isRekeyed) && !drafts?.every(({ content }) => content))
      return { stuckAt: file.name };
    const edits = (drafts ?? []).map(({ id, content }): CardEdit => {
      const picture = content?.picture ?? [];
      const affected = picture.filter(({ colour }) => isAffected(colour));
      return {
        id,
        picture: picture.map((shape) => ({ ...shape, colour: movedTo[shape.colour] })),
        changes: new Map(affected.map(({ origin, colour }) => [origin, movedTo[colour]])),
      };
    });
    if (!drafts || (await needsNoChange(file, drafts, edits, after))) continue;
    const bytes = await withColours(file, edits, after);
    if (bytes) changes[file.name] = bytes;
    // A drawing has no words to go wrong: each fill is taken for the nearest colour, with a warning if it is far off.
    else if (!isDrawing(file.name)) return { stuckAt: file.name };
  }
  return { changes };
}

/** Whether the file as it stands gives the wanted colours under the new palette, with no new problem. */
async function needsNoChange(
  file: SourceFile,
  drafts: readonly Draft[],
  wanted: readonly CardEdit[],
  after: ShapesSettings,
): Promise<boolean> {
  const now = (await collectingProblemsAsync([], () => readCards(file, after))) ?? [];
  const summary = (picture: CardEdit['picture'] = []): string => picture.map(({ colour }) => colour).join();
  return wanted.every(
    ({ picture }, index) =>
      picture.length === 0 ||
      (summary(now[index]?.content?.picture) === summary(picture) &&
        (now[index]?.problems.length ?? 0) <= (drafts[index]?.problems.length ?? 0)),
  );
}

function changedSettings(
  source: DeckSource,
  keys: Keys,
  entries: Entries,
  settings: ShapesSettings,
): Record<string, Uint8Array> {
  const name = source.settingsFile ?? 'deck.yaml';
  const decoded = decode(source.settingsFile ? source.read(name) : { name, bytes: asBytes('game: shapes\n') });
  const [old, written] = [keysOf(settings), writtenPalette(settings)];
  const rekeyed = COLOURS.filter((slot) => keys[slot] !== old[slot]);
  // All three colours are written, since a key of its own needs that, and so that their order no longer changes.
  const edits = COLOURS.flatMap((slot) => {
    const value = entryUnder(keys[slot], entries[slot], settings);
    return JSON.stringify(value) === JSON.stringify(written[old[slot]]) ? [] : { set: ['palette', old[slot]], value };
  });
  const renames = new Map(rekeyed.map((slot) => [old[slot], keys[slot]]));
  const bytes = encode(withRenamedKeys(editYaml(decoded.text, edits, name), ['palette'], renames), decoded);
  const reread = collectingProblems([], () => parseYaml({ name, bytes, encoding: settings.own.file.encoding }).value);
  if (!rekeyed.every((slot) => valueAt(reread, ['palette', keys[slot]])))
    fail('syntax', YAML_EDITING.unsafe(), { file: name });
  return { [name]: bytes };
}
