import type { Language } from '../../../../engine/language/language.ts';
import type { CardFile } from '../../deck/readers/yaml/card-schema.ts';
import type { ShapesSettings } from '../../deck/settings.ts';
import { type SceneryOffer, sceneryOffers } from '../scenery/index.ts';

/** How many scenes the studio shows at a time. */
export const SCENES_SHOWN = 3;

/** Asks for one handful of scenes for a drawing. `page` counts from 0. */
export interface ScenesRequest {
  readonly card: CardFile;
  readonly page: number;
}

export type SceneChoice = Pick<SceneryOffer, 'theme' | 'step' | 'picture' | 'repainted'>;

export interface SceneChoices {
  readonly choices: readonly SceneChoice[];
  /** Whether asking for another page gives other scenes. */
  readonly hasOthers: boolean;
}

/** The scenes of one page. After the last scene they begin again, so that there are always more to ask for. */
export function sceneChoices({ card, page }: ScenesRequest, settings: ShapesSettings, lang: Language): SceneChoices {
  const first = page * SCENES_SHOWN;
  const found: SceneChoice[] = [];
  for (const { theme, step, picture, repainted } of sceneryOffers(card, settings, lang))
    if (found.push({ theme, step, picture, repainted }) > first + SCENES_SHOWN) break;
  const start = found.length > SCENES_SHOWN ? first % found.length : 0;
  const choices = [...found.slice(start), ...found.slice(0, start)].slice(0, SCENES_SHOWN);
  return { choices, hasOthers: found.length > SCENES_SHOWN };
}
