import { asBytes } from '../../../../engine/core/bytes.ts';
import { fileNamer } from '../../../../engine/core/file-names.ts';
import { round } from '../../../../engine/core/geometry.ts';
import { pause } from '../../../../engine/core/pause.ts';
import { collectingProblems, isError } from '../../../../engine/core/problem.ts';
import { inNaturalOrder } from '../../../../engine/deck/folder.ts';
import { extensionOf, type SourceFile } from '../../../../engine/deck/source.ts';
import type { FileContents } from '../../../../engine/files.ts';
import { parseYaml } from '../../../../engine/formats/yaml.ts';
import { plainYaml, withoutKeys } from '../../../../engine/studio/share/plain-files.ts';
import { pictureProblems } from '../../deck/card-problems.ts';
import type { PlayableCard, ShapesDeck } from '../../deck/deck.ts';
import { contentOf } from '../../deck/readers/yaml/card-reader.ts';
import { type CardFile, isScenery, type LabelledEntry } from '../../deck/readers/yaml/card-schema.ts';
import type { ShapesSettings } from '../../deck/settings.ts';
import { countsOf } from '../../picture/picture.ts';
import { convertedText } from '../editor/convert.ts';
import { DRAWING_LABEL } from '../scenery/entries.ts';

/** The decimal places of a converted card. More would only lengthen a link: this is a hundredth of a millimetre. */
const PLACES = 2;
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
  const file = card.place.file as string;
  const isCardFile = ['yaml', 'yml', 'json'].includes(extensionOf(file));
  const written = parseYaml(isCardFile ? source.read(file) : convertedFile(card, settings)).value as CardFile;
  // A card with no name prints its id, which may be about to change.
  const named = FITS_FILE.test(card.id) ? written : { name: card.name, ...written };
  const exact = { ...named, shapes: written.shapes.map(unlabelled) };
  return plainYaml(isCardFile ? exact : shortened(exact, settings));
}

function convertedFile({ id, name, artist, category, picture }: PlayableCard, settings: ShapesSettings): SourceFile {
  return { name: id, bytes: asBytes(convertedText(id, { name, artist, category: category.id, picture }, settings)) };
}

/** The card with its numbers rounded, unless that takes a shape past a limit of the checks. */
function shortened(card: object, { names }: ShapesSettings): object {
  const value = JSON.parse(JSON.stringify(card), (_, each) => (typeof each === 'number' ? round(each, PLACES) : each));
  const picture = collectingProblems([], () =>
    contentOf({ value, placeOf: () => ({}), spanOf: () => undefined }, names),
  )?.picture;
  return picture && !pictureProblems(picture, countsOf(picture), {}, names).some(isError) ? value : card;
}

/**
 * Labels are not printed. Those of the scenery and of the drawing that it moved stay, so that the scenery is kept out of
 * a category's icon, and can be taken away again.
 */
function unlabelled(entry: LabelledEntry): object {
  const plain = withoutKeys(entry, isScenery(entry) || entry.part === DRAWING_LABEL ? [] : ['part']);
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
