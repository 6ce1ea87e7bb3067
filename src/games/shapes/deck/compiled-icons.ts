// Loading and running the SVG reader for the nine built-in icons would add 9% to a build of 54 cards.

import { assets } from '../../../engine/assets.ts';
import { memoize } from '../../../engine/core/list.ts';
import type { Problem } from '../../../engine/core/problem.ts';
import { isFile, readText } from '../../../engine/files.ts';
import { decode } from '../../../engine/formats/encoding.ts';
import type { Icon } from './icon.ts';
import type { Category } from './settings.ts';

/** The built-in icons as `readIcons` gives them, each under its `iconKey`. The studio does without. */
export const COMPILED_ICONS = 'dist/icons.json';

const compiled = memoize((): Readonly<Record<string, Icon>> => {
  const { files } = assets();
  return isFile(files, COMPILED_ICONS) ? JSON.parse(readText(files, COMPILED_ICONS)) : {};
});

/** By its text, so that an icon which was edited after compiling is read afresh. */
export function iconKey({ source, file }: NonNullable<Category['icon']>): string {
  return assets().sha256(decode(source.read(file).bytes).text);
}

/** As `readIcons`, which is loaded only if some icon is not compiled. */
export async function loadIcons(categories: readonly Category[], problems: Problem[]): Promise<Map<string, Icon>> {
  const icons = new Map<string, Icon>();
  for (const { id, icon } of categories) {
    const known = icon?.source.builtIn && compiled()[iconKey(icon)];
    if (known) icons.set(id, known);
  }
  const others = categories.filter(({ id, icon }) => icon && !icons.has(id));
  return others.length === 0 ? icons : new Map([...icons, ...(await import('./icon.ts')).readIcons(others, problems)]);
}
