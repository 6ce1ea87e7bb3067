import { fileNamer } from '../../../../engine/core/file-names.ts';
import { centreOf, reflection, round } from '../../../../engine/core/geometry.ts';
import { collectingProblemsAsync, fail } from '../../../../engine/core/problem.ts';
import { type DeckSource, extensionOf, type SourceFile, stemOf } from '../../../../engine/deck/source.ts';
import { decode, encode } from '../../../../engine/formats/encoding.ts';
import { editYaml } from '../../../../engine/formats/yaml-edit.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { holdsManyCards, readCards } from '../../deck/readers/formats.ts';
import type { Draft, DraftContent } from '../../deck/readers/yaml/card-reader.ts';
import { findCategory, type ShapesSettings } from '../../deck/settings.ts';
import { figureBounds, moved } from '../../picture/figure.ts';
import { asNumbers, type Shape } from '../../picture/picture.ts';
import { cardYaml } from '../card-writer.ts';
import { mirrorAt } from './entry.ts';
import { CONVERTING } from './words.ts';

export interface Conversion {
  /** What will happen to the original. */
  readonly notice: Text;
  /** New contents by path. Null removes a file. */
  readonly changes: Record<string, string | Uint8Array | null>;
  /** The card's own file. */
  readonly file: string;
}

/** Makes a card of a table or a drawing into a card file. Nothing of the original is lost. */
export async function conversionOf(
  source: DeckSource,
  name: string,
  id: string,
  settings: ShapesSettings,
): Promise<Conversion> {
  const original = source.read(name);
  const drafts = await readCards(original, settings);
  const folder = name.replace(/[^/]*$/, '');
  const namer = fileNamer();
  for (const other of source.files()) if (other !== name || holdsManyCards(name)) namer(stemOf(other));
  const fileOf = new Map(
    drafts.map((draft) => {
      // A card's id is its file's name. The namer would replace a space or a dot and so change the id, which is why a
      // safe id is used as it is.
      const isSafe = /^[\p{L}\p{N}]+(?:[ _.-][\p{L}\p{N}]+)+$/u.test(draft.id) || draft.id === stemOf(name);
      const own = `${folder}${draft.id}.yaml`;
      return [draft.id, isSafe && !source.has(own) ? own : `${folder}${namer(draft.id)}.yaml`];
    }),
  );
  const written = ({ id: own, content, place }: Draft): [string, string] => {
    if (!content || content.incomplete) fail('schema', CONVERTING.unreadable({ file: name }), place);
    return [fileOf.get(own) as string, convertedText(own, content, settings)];
  };
  const file = fileOf.get(id) as string;
  const draft = drafts.find((each) => each.id === id) as Draft;
  const rest = await withoutRows(original, draft, drafts, settings);
  if (rest) {
    const changes = { ...Object.fromEntries([written(draft)]), [name]: rest };
    return { notice: CONVERTING.rows({ card: file, table: name }), changes, file };
  }
  const base = name.slice(folder.length);
  let kept = `originals/${base}`;
  for (let copy = 2; source.has(kept); copy++) kept = `originals/${copy}/${base}`;
  return {
    notice: holdsManyCards(name)
      ? CONVERTING.table({ table: name, count: drafts.length, kept })
      : CONVERTING.drawing({ card: file, kept }),
    changes: { ...Object.fromEntries(drafts.map(written)), [kept]: original.bytes, [name]: null },
    file,
  };
}

/**
 * A CSV or TSV file without one card's rows. Undefined for another format, for a table's only card, or if the other
 * cards would then be read differently.
 */
async function withoutRows(
  file: SourceFile,
  card: Draft,
  all: readonly Draft[],
  settings: ShapesSettings,
): Promise<Uint8Array | undefined> {
  if (!['csv', 'tsv'].includes(extensionOf(file.name))) return undefined;
  const rows = new Set([card.place.line, ...(card.content?.picture.map(({ origin }) => origin.line) ?? [])]);
  const decoded = decode(file);
  const lines = decoded.text.split(/(?<=\n)/).filter((_, index) => !rows.has(index + 1));
  const rest = encode(lines.join(''), decoded);
  const summary = (drafts: readonly Draft[] = []): string =>
    JSON.stringify(
      drafts.map(({ id, content }) => [id, content?.name, content?.category, asNumbers(content?.picture ?? [])]),
    );
  const others = all.filter((each) => each !== card);
  const reread = await collectingProblemsAsync([], () => readCards({ ...file, bytes: rest }, settings));
  return others.length > 0 && summary(reread) === summary(others) ? rest : undefined;
}

/** The card file. A shape and its reflection that come from one row stay one entry, with a mirror. */
export function convertedText(
  id: string,
  { name = id, artist, category = '?', picture }: DraftContent,
  settings: ShapesSettings,
): string {
  const middle = ({ figure }: Shape): number => centreOf(figureBounds(figure))[0];
  const corners = (shape: Shape): string => asNumbers([shape]).sort().join();
  const entries: { shape: Shape; line?: number }[] = [];
  for (const shape of picture) {
    const before = entries.at(-1);
    const line = before && round((middle(before.shape) + middle(shape)) / 2, 7);
    const isTwin =
      before?.shape.origin === shape.origin &&
      before.line === undefined &&
      corners({ ...shape, figure: moved(before.shape.figure, reflection(line as number)) }) === corners(shape);
    if (isTwin) before.line = line;
    else entries.push({ shape });
  }
  const card = { name, artist, category: findCategory(settings, category) ?? { id: category, name: category } };
  const shapes = entries.map(({ shape }) => shape);
  const mirrors = entries.flatMap(({ line }, index) =>
    line === undefined ? [] : { set: ['shapes', index, 'mirror'], value: mirrorAt(line) },
  );
  return editYaml(cardYaml(card, shapes, settings.names), mirrors);
}
