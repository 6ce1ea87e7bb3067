import { fileNamer } from '../../../../engine/core/file-names.ts';
import { centreOf, reflection, round } from '../../../../engine/core/geometry.ts';
import { collectingProblemsAsync, fail } from '../../../../engine/core/problem.ts';
import { type DeckSource, lineFinder, type SourceFile, stemOf } from '../../../../engine/deck/source.ts';
import { decode, encode } from '../../../../engine/formats/encoding.ts';
import { editYaml } from '../../../../engine/formats/yaml-edit.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { holdsManyCards, readCards } from '../../deck/readers/formats.ts';
import type { OwnRow } from '../../deck/readers/table/own-rows.ts';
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
  /** Where the original goes, if it is moved. */
  readonly kept?: string;
  /** The card's own file. */
  readonly file: string;
}

/** A table or a drawing, as it was read. */
interface Original {
  readonly file: SourceFile;
  readonly drafts: readonly Draft[];
  readonly rows: ReadonlyMap<string, readonly OwnRow[]>;
}

async function readOriginal(file: SourceFile, settings: ShapesSettings): Promise<Original> {
  const drafts = await readCards(file, settings);
  if (!holdsManyCards(file.name)) return { file, drafts, rows: new Map() };
  const { rowsOfCards } = await import('../../deck/readers/table/own-rows.ts');
  return { file, drafts, rows: await rowsOfCards(file, settings.languages) };
}

/**
 * Makes a card of a table or a drawing into a card file. Nothing of the original is lost: the cells of a table's own
 * columns become comments.
 */
export async function conversionOf(
  source: DeckSource,
  name: string,
  id: string,
  settings: ShapesSettings,
): Promise<Conversion> {
  const original = await readOriginal(source.read(name), settings);
  const file = cardFileNames(source, original).get(id) as string;
  const rest = await withoutRows(original, id, settings);
  if (!rest) return { ...wholeConversion(source, original, original.drafts, settings), file };
  const draft = original.drafts.find((each) => each.id === id) as Draft;
  const changes = { [file]: cardText(original, draft, settings), [name]: rest };
  return { notice: CONVERTING.rows({ card: file, table: name }), changes, file };
}

/**
 * Deletes a card from its file. There is a notice only if its table cannot just lose some rows, so that the other cards
 * must become files. A table that cannot be read is shown as one card, and is deleted whole.
 */
export async function removalOf(
  source: DeckSource,
  name: string,
  id: string,
  settings: ShapesSettings,
): Promise<Pick<Conversion, 'changes'> & { notice?: Text }> {
  const original = await collectingProblemsAsync([], () => readOriginal(source.read(name), settings));
  const others = original?.drafts.filter((each) => each.id !== id) ?? [];
  if (!original || original.drafts.length < 2) return { changes: { [name]: null } };
  const rest = await withoutRows(original, id, settings);
  return rest ? { changes: { [name]: rest } } : wholeConversion(source, original, others, settings);
}

/** Gives each of `cards` a file, and moves the original to where it is not read. */
function wholeConversion(
  source: DeckSource,
  original: Original,
  cards: readonly Draft[],
  settings: ShapesSettings,
): Omit<Conversion, 'file'> {
  const { name, bytes } = original.file;
  const fileOf = cardFileNames(source, original);
  const files = cards.map((draft) => [fileOf.get(draft.id) as string, cardText(original, draft, settings)] as const);
  const base = name.replace(/^.*\//, '');
  let kept = `originals/${base}`;
  for (let copy = 2; source.has(kept); copy++) kept = `originals/${copy}/${base}`;
  return {
    notice: holdsManyCards(name)
      ? CONVERTING.table({ table: name, count: cards.length, kept })
      : CONVERTING.drawing({ card: files[0]?.[0] ?? '', kept }),
    changes: { ...Object.fromEntries(files), [kept]: bytes, [name]: null },
    kept,
  };
}

/** The file that each card would become, by its id. */
function cardFileNames(source: DeckSource, { file: { name }, drafts }: Original): Map<string, string> {
  const folder = name.replace(/[^/]*$/, '');
  const namer = fileNamer();
  for (const other of source.files()) if (other !== name || holdsManyCards(name)) namer(stemOf(other));
  return new Map(
    drafts.map(({ id }) => {
      // A card's id is its file's name. The namer would replace a space or a dot and so change the id, which is why a
      // safe id is used as it is.
      const isSafe = /^[\p{L}\p{N}]+(?:[ _.-][\p{L}\p{N}]+)+$/u.test(id) || id === stemOf(name);
      const own = `${folder}${id}.yaml`;
      return [id, isSafe && !source.has(own) ? own : `${folder}${namer(id)}.yaml`];
    }),
  );
}

function cardText({ file, rows }: Original, { id, content, place }: Draft, settings: ShapesSettings): string {
  if (!content || content.incomplete) fail('schema', CONVERTING.unreadable({ file: file.name }), place);
  return asComments(rows.get(id) ?? []) + convertedText(id, content, settings);
}

/** The user's own cells as comments, such as `# author: Ann`. Below a card's first row, each says which row it is of. */
function asComments(rows: readonly OwnRow[]): string {
  const notes = new Set<string>();
  rows.forEach(({ part, ownCells }, index) => {
    for (const [heading, text] of ownCells) {
      const plain = `${heading}: ${text}`;
      // A cell that repeats the first row's is about the whole card, and is said once.
      notes.add(index === 0 || notes.has(plain) ? plain : `${heading} (${part ?? index + 1}): ${text}`);
    }
  });
  const lines = [...notes].flatMap((note) => note.split(/[\r\n]+/));
  return lines.map((line) => `# ${line.replace(/\p{Cc}/gu, ' ')}\n`).join('');
}

/**
 * A CSV or TSV file without one card's rows. Undefined for another format, for a table's only card, or if the other
 * cards would then be read differently.
 */
async function withoutRows(
  { file, drafts, rows }: Original,
  id: string,
  settings: ShapesSettings,
): Promise<Uint8Array | undefined> {
  const spans = (rows.get(id) ?? []).flatMap(({ span }) => span ?? []);
  const others = drafts.filter((each) => each.id !== id);
  if (spans.length === 0 || others.length === 0) return undefined;
  const decoded = decode(file);
  // A row has several lines if one of its cells does.
  const lineAt = lineFinder(decoded.text);
  const taken = spans.map(({ start, end }) => [lineAt(start), lineAt(end)] as const);
  const lines = decoded.text
    .split(/(?<=\n|\r(?!\n))/)
    .filter((_, index) => !taken.some(([first, last]) => index + 1 >= first && index + 1 <= last));
  const rest = encode(lines.join(''), decoded);
  const summary = (cards: readonly Draft[] = []): string =>
    JSON.stringify(
      cards.map(({ id, content }) => [id, content?.name, content?.category, asNumbers(content?.picture ?? [])]),
    );
  const reread = await collectingProblemsAsync([], () => readCards({ ...file, bytes: rest }, settings));
  return summary(reread) === summary(others) ? rest : undefined;
}

/** The card file. A shape and its reflection that come from one row stay one entry, with a mirror. */
export function convertedText(
  id: string,
  { name = id, artist, category = '?', picture }: Pick<DraftContent, 'name' | 'artist' | 'category' | 'picture'>,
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
