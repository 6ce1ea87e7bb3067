import { requireNoErrors } from '../../../engine/core/problem.ts';
import type { SourceFile } from '../../../engine/deck/source.ts';
import { parseYaml } from '../../../engine/formats/yaml.ts';
import type { Sharing } from '../../../engine/game.ts';
import { plainPicture, plainYaml } from '../../../engine/studio/share/plain-files.ts';
import type { EmotionsDeck } from '../deck/deck.ts';
import { PHOTO_PIXELS, withPhotos } from '../deck/photos.ts';
import { deckFile } from '../deck/reader.ts';
import { photoFileFor } from './photos.ts';

/** How deep each file is written with a line for each value. */
const FLOW_LEVELS = { emotions: 2, phrases: 3, board: 2 };

/** The deck's files, and its photos as they are printed on the flash cards. It fails if one of them has an error. */
export async function forSharing(given: EmotionsDeck): Promise<Sharing> {
  const { source, settings, emotions, problems } = await withPhotos(given, PHOTO_PIXELS.large);
  // A deck that is too small for the game still prints its cards, flash cards and worksheets.
  requireNoErrors(problems.filter(({ code }) => code !== 'too-few-cards'));

  const photos = new Map<string, Uint8Array>();
  // With no errors, the emotions are the items of the file, in the same order.
  const items = parseYaml(deckFile(source, settings, 'emotions')).value as object[];
  for (const [index, { photo }] of emotions.entries()) {
    if (!photo?.bitmap) continue;
    // The file gets a new name, since the old one may say who is shown.
    const { bytes, extension } = await plainPicture(photo.bitmap);
    const file = photoFileFor(bytes).replace(/jpg$/, extension);
    photos.set(file, bytes);
    items[index] = { ...items[index], photo: file };
  }

  const texts = Object.entries(FLOW_LEVELS).flatMap(([stem, flowLevel]) => {
    const plain = (file: SourceFile): string => plainYaml(parseYaml(file).value, flowLevel);
    const text = stem === 'emotions' ? plainYaml(items, flowLevel) : plain(deckFile(source, settings, stem));
    // A file that a deck leaves out comes from the built-in deck, so an unchanged one need not lengthen a link.
    return text === plain(settings.builtIn.source.read(`${stem}.yaml`)) ? [] : [[`${stem}.yaml`, text] as const];
  });
  return {
    files: new Map<string, string | Uint8Array>([...texts, ...photos]),
    photos: photos.size,
    artists: [],
    leftOut: [],
  };
}
