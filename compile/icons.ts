// Reads the built-in icons ahead. It needs dist/languages.

import '../src/node/assets.ts';
import { writeFileSync } from 'node:fs';
import { builtInDeck } from '../src/engine/deck/folder.ts';
import { readSettings } from '../src/engine/deck/settings.ts';
import { COMPILED_ICONS, iconKey } from '../src/games/shapes/deck/compiled-icons.ts';
import { readIcons } from '../src/games/shapes/deck/icon.ts';
import { shapesSettings } from '../src/games/shapes/deck/settings.ts';
import { shapes } from '../src/games/shapes/index.ts';

export function compileIcons(): void {
  const { categories } = shapesSettings(readSettings(builtInDeck(shapes), [shapes]));
  const icons = readIcons(categories, []);
  const entries = categories.flatMap(({ id, icon }) => (icon ? [[iconKey(icon), icons.get(id)]] : []));
  writeFileSync(COMPILED_ICONS, JSON.stringify(Object.fromEntries(entries)));
}
