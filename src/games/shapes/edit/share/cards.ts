import { asBytes } from '../../../../engine/core/bytes.ts';
import { fileNamer } from '../../../../engine/core/file-names.ts';
import { pause } from '../../../../engine/core/pause.ts';
import { inNaturalOrder } from '../../../../engine/deck/folder.ts';
import { extensionOf } from '../../../../engine/deck/source.ts';
import type { FileContents } from '../../../../engine/files.ts';
import { parseYaml } from '../../../../engine/formats/yaml.ts';
import { plainYaml, withoutKeys } from '../../../../engine/studio/share/plain-files.ts';
import type { PlayableCard, ShapesDeck } from '../../deck/deck.ts';
import { type CardFile, isScenery, type LabelledEntry } from '../../deck/readers/yaml/card-schema.ts';
import { convertedText } from '../editor/convert.ts';

/** An id that can be a file's name on any system. A file called deck.yaml would be taken for settings. */
const FITS_FILE = /^(?!deck$)[\p{L}\p{N}_][^\\/:*?"<>|\p{Cc}]{0,99}$/iu;

/** A card file for each card, under which it keeps its id and its place in the deck. */
export async function cardFiles(deck: ShapesDeck, cards: readonly PlayableCard[]): Promise<FileContents> {
  const paths = pathsOf(cards.map(({ id }) => id));
  const files = new Map<string, string>();
  for (const [index, card] of cards.entries()) {
    await pause();
    files.set(paths[index] as string, cardText(deck, card));
  }
  return files;
}

/** A card file keeps its groups and copies, which are short and easy to edit. Any other card is converted. */
function cardText({ source, settings }: ShapesDeck, card: PlayableCard): string {
  const { id, name, artist, category, picture, place } = card;
  const file = place.file as string;
  const converted = (): string => convertedText(id, { name, artist, category: category.id, picture }, settings);
  const isCardFile = ['yaml', 'yml', 'json'].includes(extensionOf(file));
  const written = parseYaml(isCardFile ? source.read(file) : { name: file, bytes: asBytes(converted()) })
    .value as CardFile;
  // A card with no name prints its id, which may be about to change.
  return plainYaml({ ...(!FITS_FILE.test(id) && { name }), ...written, shapes: written.shapes.map(unlabelled) });
}

/** Labels are not printed. Only that of the scenery stays, since it keeps the scenery out of a category's icon. */
function unlabelled(entry: LabelledEntry): object {
  const plain = withoutKeys(entry, isScenery(entry) ? [] : ['part']);
  return 'group' in entry ? { ...plain, group: entry.group.map(unlabelled) } : plain;
}

/**
 * Cards are printed in the order of their paths, and the sender's folders have names of their own. So a new numbered
 * folder starts wherever a card would otherwise come before the one that it follows.
 */
function pathsOf(ids: readonly string[]): string[] {
  const namer = fileNamer();
  for (const taken of ['deck', ...ids.filter((id) => FITS_FILE.test(id))]) namer(taken);
  const folders: string[][] = [];
  for (const id of ids) {
    const name = `${FITS_FILE.test(id) ? id : namer(id)}.yaml`;
    const last = folders.at(-1)?.at(-1);
    if (last && inNaturalOrder([last, name])[0] === last) folders.at(-1)?.push(name);
    else folders.push([name]);
  }
  return folders.flatMap((names, index) =>
    names.map((name) => (folders.length > 1 ? `cards/${index + 1}/${name}` : `cards/${name}`)),
  );
}
