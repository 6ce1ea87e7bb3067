import { best, memoize, recordOf } from '../../../../engine/core/list.ts';
import { collectingProblemsAsync } from '../../../../engine/core/problem.ts';
import { capitalised, fold } from '../../../../engine/core/strings.ts';
import type { SourceFile } from '../../../../engine/deck/source.ts';
import { decode, encode } from '../../../../engine/formats/encoding.ts';
import { allLanguages } from '../../../../engine/language/built-in.ts';
import { readCards } from '../../deck/readers/formats.ts';
import type { ShapesSettings } from '../../deck/settings.ts';
import { asNumbers, type ColourSpot, type Origin, type Picture } from '../../picture/picture.ts';
import { COLOURS, type Colour } from '../../rules/features.ts';
import { type Names, wordsOf } from '../../rules/names.ts';
import { recoloured } from './patches.ts';

export interface CardEdit {
  readonly id: string;
  readonly picture: Picture;
  readonly changes: ReadonlyMap<Origin, Colour>;
}

/**
 * The file with the new colours, and every other byte as it was. It is read back, and the result is undefined unless it
 * gives exactly the wanted pictures. A YAML anchor, for example, can make one word colour several entries.
 */
export async function withColours(
  file: SourceFile,
  edits: readonly CardEdit[],
  settings: ShapesSettings,
): Promise<Uint8Array | undefined> {
  const words = edits.flatMap(({ changes }) =>
    [...changes].map(([{ colourAt }, colour]) => ({ span: colourAt, colour })),
  );
  if (!words.every((word): word is { span: ColourSpot; colour: Colour } => word.span !== undefined)) return undefined;
  const decoded = decode(file);
  const { text } = decoded;
  const spellings = memoize((old: string) => colourNamesLike(old, text, settings.names));
  const pieces: string[] = [];
  let copied = 0;
  for (const { span, colour } of words.sort((a, b) => a.span.start - b.span.start)) {
    // Entries that are aliases of one another share a word.
    if (span.start < copied) continue;
    const written = span.around?.join(settings.palette[colour]) ?? spellings(text.slice(span.start, span.end))[colour];
    pieces.push(text.slice(copied, span.start), written);
    copied = span.end;
  }
  const bytes = encode(pieces.join('') + text.slice(copied), decoded);

  const reread = await collectingProblemsAsync([], () => readCards({ ...file, bytes }, settings));
  const drafts = new Map(reread?.map(({ id, content }) => [id, content]));
  const readsAsWanted = ({ id, picture, changes }: CardEdit): boolean =>
    asNumbers(drafts.get(id)?.picture ?? []).join() === asNumbers(recoloured(picture, changes)).join();
  return edits.every(readsAsWanted) ? bytes : undefined;
}

/**
 * The colours' names in the language and the case of the word that they replace. For a word that several languages
 * share, such as "orange", the other colours in the file's `text` decide.
 */
function colourNamesLike(old: string, text: string, names: Names): Record<Colour, string> {
  const word = old.trim();
  const ids = recordOf(COLOURS, names.id);
  const sets = [
    ids,
    ...allLanguages(names.languages).map((lang) => recordOf(COLOURS, (each) => lang.say(names.name(each)))),
  ];
  const having = (test: (name: string) => boolean): typeof sets =>
    sets.filter((set) => Object.values(set).map(fold).some(test));
  const exact = having((name) => name === fold(word));
  const likely = exact.length > 0 ? exact : [...having((name) => name.startsWith(fold(word).slice(0, 3))), ...sets];
  const inFile = new Set(wordsOf(text));
  const set = best(likely, (each) => Object.values(each).filter((name) => inFile.has(fold(name))).length);
  const cased = (name: string): string =>
    word === word.toUpperCase() ? name.toUpperCase() : /^\p{Lu}/u.test(word) ? capitalised(name) : name.toLowerCase();
  return recordOf(COLOURS, (colour) => old.replace(word, () => cased(set[colour])));
}
