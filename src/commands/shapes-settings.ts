import type { DeckSource } from '../engine/deck/source.ts';
import { type ShapesSettings, shapesSettings } from '../games/shapes/deck/settings.ts';
import { shapes } from '../games/shapes/index.ts';
import { loadSettingsOf } from '../node/load.ts';

/** Loads a deck's settings, and fails unless it is a Shapes deck. `what` names the command in the error. */
export function loadShapesSettings(source: DeckSource, what: string): ShapesSettings {
  return shapesSettings(loadSettingsOf(shapes, source, what));
}
