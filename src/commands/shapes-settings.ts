import type { DeckSource } from '../engine/deck/source.ts';
import { type ShapesSettings, shapesSettings } from '../games/shapes/deck/settings.ts';
import { shapes } from '../games/shapes/index.ts';
import { loadSettingsOf } from '../node/load.ts';

/** For a command, `what`, that has no meaning in another game. */
export function loadShapesSettings(source: DeckSource, what: string): ShapesSettings {
  return shapesSettings(loadSettingsOf(shapes, source, what));
}
