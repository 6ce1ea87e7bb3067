import { memoize, recordOf } from '../../../engine/core/list.ts';
import { attempt } from '../../../engine/core/problem.ts';
import { capitalised, fold } from '../../../engine/core/strings.ts';
import type { SourceFile } from '../../../engine/deck/source.ts';
import { decode, encode } from '../../../engine/formats/encoding.ts';
import { knownLanguages } from '../../../engine/language/built-in.ts';
import type { Language } from '../../../engine/language/language.ts';
import { readerFor } from '../deck/formats.ts';
import type { ShapesSettings } from '../deck/settings.ts';
import type { Names } from '../names.ts';
import { asNumbers, type ColourSpot, type Origin, type Picture } from '../picture/picture.ts';
import type { Colour } from '../rules/features.ts';
import { COLOURS } from '../rules/features.ts';
import { recoloured } from './recolour.ts';

export interface CardEdit {
  readonly id: string;
  readonly picture: Picture;
  readonly changes: ReadonlyMap<Origin, Colour>;
}

/**
 * The file with other colours, and every other byte as it was. The result is read back, and is undefined unless
 * it gives just the wanted pictures: a YAML anchor, for one, can make a word paint more than one entry.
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
  const decoded = decode(file.bytes, file.encoding);
  const { text } = decoded;
  const spellings = memoize((old: string) => recordOf(COLOURS, (colour) => spelledLike(old, colour, settings.names)));
  const pieces: string[] = [];
  let copied = 0;
  for (const { span, colour } of words.sort((a, b) => a.span.start - b.span.start)) {
    const written = span.around?.join(settings.palette[colour]) ?? spellings(text.slice(span.start, span.end))[colour];
    pieces.push(text.slice(copied, span.start), written);
    copied = span.end;
  }
  const bytes = encode(pieces.join('') + text.slice(copied), decoded);

  const read = await readerFor(file.name);
  const drafts = new Map(
    attempt([], () => read({ ...file, bytes }, settings))?.map(({ id, content }) => [id, content]),
  );
  const readsAsWanted = ({ id, picture, changes }: CardEdit): boolean =>
    asNumbers(drafts.get(id)?.picture ?? []).join() === asNumbers(recoloured(picture, changes)).join();
  return edits.every(readsAsWanted) ? bytes : undefined;
}

/** A colour's name in the language and the case of the word that it replaces. */
function spelledLike(old: string, colour: Colour, names: Names): string {
  const word = old.trim();
  const stem = fold(word).slice(0, 3);
  const isId = COLOURS.some((each) => fold(names.id(each)) === fold(word));
  const speaks = (lang: Language): boolean => COLOURS.some((each) => fold(lang.say(names.name(each))) === fold(word));
  const nearly = (lang: Language): boolean => COLOURS.some((each) => fold(lang.say(names.name(each))).startsWith(stem));
  const lang = isId ? undefined : (knownLanguages().find(speaks) ?? knownLanguages().find(nearly));
  const name = lang ? lang.say(names.name(colour)) : names.id(colour);
  const inCapitals = word === word.toUpperCase();
  return old.replace(word, inCapitals ? name.toUpperCase() : /^\p{Lu}/u.test(word) ? capitalised(name) : name);
}
