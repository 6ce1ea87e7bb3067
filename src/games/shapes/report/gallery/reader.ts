import { memoizeWeakly } from '../../../../engine/core/list.ts';
import type { Problem } from '../../../../engine/core/problem.ts';
import { digest, type GalleryReader } from '../../../../engine/preview/gallery.ts';
import { Memory } from '../../../../engine/preview/memory.ts';
import { pictureProblems } from '../../deck/card-problems.ts';
import { readShapesDeck } from '../../deck/deck.ts';
import { holdsManyCards } from '../../deck/readers/formats.ts';
import type { Draft } from '../../deck/readers/yaml/card-reader.ts';
import { shapesSettings } from '../../deck/settings.ts';
import type { Picture } from '../../picture/picture.ts';
import { withTextProblems } from '../../print/text-problems.ts';
import { shapesGallery } from './index.ts';

/** Cards in these formats depend on nothing in deck.yaml except the colours' names, the languages and the encoding. */
const SELF_CONTAINED = /\.(ya?ml|json)$/i;

/**
 * A card in a table is identified by its contents, so that when one row changes, only that row's card is checked again.
 */
const digestOf = memoizeWeakly((picture: Picture): string =>
  digest(picture.map(({ origin: { colourAt: _, ...origin }, ...shape }) => [origin, shape])),
);

/** Returns a reader that parses and checks only what has changed since its last call. */
export function galleryReader(): GalleryReader {
  const drafts = new Memory<Promise<readonly Draft[]>>();
  const checks = new Memory<Problem[]>();

  return async ({ source, settings: common, options, lang, versionOf, last }) => {
    const settings = shapesSettings(common);
    const [ofTables, ofDrawings] = [digest(settings.categories), digest([settings.palette, settings.fitDrawings])];
    const ofAll = digest([settings.names, settings.languages.map(({ given }) => given), settings.own.file.encoding]);
    const dependsOn = (name: string): string =>
      SELF_CONTAINED.test(name) ? '' : holdsManyCards(name) ? ofTables : ofDrawings;
    const keyOf = (name: string): string => `${versionOf(name)} ${ofAll} ${dependsOn(name)} ${name}`;
    drafts.nextReading();
    checks.nextReading();
    const deck = await readShapesDeck(source, settings, source.files(), {
      drafts: ({ name }, read) => drafts.recall(keyOf(name), read),
      pictureProblems(picture, counts, place, names) {
        const { file = '' } = place;
        const key = holdsManyCards(file) ? ofAll + digestOf(picture) + JSON.stringify(place) : keyOf(file);
        return checks.recall(key, () => pictureProblems(picture, counts, place, names));
      },
    });
    return { deck, gallery: await shapesGallery(withTextProblems(deck, options.lang), options, lang, last) };
  };
}
