import { fileNamer } from '../../../../engine/core/file-names.ts';
import { round } from '../../../../engine/core/geometry.ts';
import { type Problem, requireNoErrors } from '../../../../engine/core/problem.ts';
import type { FileContents } from '../../../../engine/files.ts';
import { roughText } from '../../../../engine/formats/unicode.ts';
import { plainPicture, withoutKeys } from '../../../../engine/studio/share/plain-files.ts';
import { iconCardOf } from '../../deck/category-icons.ts';
import { categoriesOnCards, type ShapesDeck } from '../../deck/deck.ts';
import { ICON_BOX, type Icon, type IconPath, type PixelIcon, readIcons } from '../../deck/icon.ts';

interface SharedCategories {
  /** The new value of `categories` in deck.yaml. */
  readonly categories?: object;
  readonly icons: FileContents;
  readonly photos: number;
}

/** Those of the categories in deck.yaml that are printed, with their icons written anew as they are printed. */
export async function sharedCategories(deck: ShapesDeck, written: unknown): Promise<SharedCategories> {
  const { source } = deck;
  const entries = withoutKeys(written, []);
  const printed = categoriesOnCards(deck).filter(({ id }) => Object.hasOwn(entries, id));
  const withFiles = printed.filter(({ icon }) => icon?.source === source);
  const problems: Problem[] = [];
  const read = await readIcons(withFiles, problems);
  requireNoErrors(problems);

  const namer = fileNamer();
  const categories: [id: string, entry: object][] = [];
  const icons = new Map<string, string | Uint8Array>();
  let photos = 0;
  for (const category of printed) {
    const { id, iconCard, icon: file } = category;
    const entry = withoutKeys(entries[id], iconCard ? ['icon'] : []);
    const icon = read.get(id);
    if (icon && file) {
      const { extension, bytes } = await iconFile(icon);
      entry.icon = `icons/${namer(id)}.${extension}`;
      icons.set(entry.icon as string, bytes);
      // A drawing may have a photo embedded in it.
      if ('bitmap' in icon && (icon.rounded || roughText(source.read(file.file).bytes).includes(';base64,'))) photos++;
    }
    // The card that deck.yaml names may be left out, or lie in a folder that does not travel.
    if (iconCard) entry.icon = iconCardOf(deck, category)?.id;
    categories.push([id, withoutKeys(entry, [])]);
  }
  return { categories: categories.length > 0 ? Object.fromEntries(categories) : undefined, icons, photos };
}

async function iconFile(icon: Icon): Promise<{ extension: string; bytes: string | Uint8Array }> {
  if (!('bitmap' in icon)) return { extension: 'svg', bytes: pathsSvg(icon) };
  return icon.rounded ? plainPicture(icon.bitmap) : { extension: 'svg', bytes: pixelsSvg(icon) };
}

function pathsSvg(paths: readonly IconPath[]): string {
  const elements = paths.map(({ outline, paint: { fill = 'none', stroke, width, evenOdd } }) => {
    const data = outline.map(([command, ...numbers]) => command + numbers.map((each) => round(each, 2)).join(' '));
    const line = stroke ? ` stroke="${stroke}" stroke-width="${round(width, 2)}"` : '';
    return `<path d="${data.join('')}" fill="${fill}"${evenOdd ? ' fill-rule="evenodd"' : ''}${line}/>\n`;
  });
  const { x, y, width, height } = ICON_BOX;
  return svg(
    `viewBox="${x} ${y} ${width} ${height}" stroke-linejoin="round" stroke-linecap="round"`,
    elements.join(''),
  );
}

/** A drawing that is printed as pixels stays an SVG, since a picture file would have its corners rounded. */
function pixelsSvg({ bitmap }: PixelIcon): string {
  const size = `width="${bitmap.width}" height="${bitmap.height}"`;
  return svg(size, `<image ${size} href="${bitmap.toDataUrl()}"/>\n`);
}

function svg(attributes: string, content: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>\n${content}</svg>\n`;
}
