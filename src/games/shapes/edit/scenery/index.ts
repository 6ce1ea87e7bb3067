import { seeded } from '../../../../engine/core/random.ts';
import type { YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import { ENGLISH, type Language } from '../../../../engine/language/language.ts';
import type { CardFile, LabelledEntry } from '../../deck/readers/yaml/card-schema.ts';
import type { ShapesSettings } from '../../deck/settings.ts';
import { isCrowded } from '../../picture/checks.ts';
import { fairnessFaults } from '../../picture/fairness.ts';
import { asNumbers, type Picture } from '../../picture/picture.ts';
import type { Colour } from '../../rules/features.ts';
import type { EditStep } from '../editor/actions.ts';
import { leavesOf, pathOf, sceneAfter, sceneOf } from '../editor/scene.ts';
import { patchesOf, recoloured } from '../fix/patches.ts';
import type { MotifName } from './element.ts';
import { fittingEdits, sceneryGroup, sceneryRemoval } from './entries.ts';
import { AS_DRAWN, type Fit } from './fitting.ts';
import { leastRepainting, type Repainting } from './repainting.ts';
import { scenesFor } from './search.ts';
import { suitabilityOf } from './suitability.ts';
import type { ThemeName } from './themes.ts';

export { isScenery } from '../../deck/readers/yaml/card-schema.ts';
export { sceneryRemoval } from './entries.ts';
export { THEME_NAMES } from './words.ts';

/** One scene that makes a card playable. */
export interface SceneryOffer {
  /** `THEME_NAMES` has its name. Later offers may repeat a theme with other motifs. */
  readonly theme: ThemeName;
  readonly motifs: readonly MotifName[];
  /** The edits to the card, which also take any earlier scenery away. Colours are slots, as `savedCard` expects. */
  readonly step: EditStep;
  /** The group that is added. */
  readonly scenery: LabelledEntry;
  /** The whole card after the edits. */
  readonly picture: Picture;
  readonly fair: boolean;
  /** How the drawing is moved and shrunk. Left out if it stays where it is. */
  readonly fit?: Fit;
  /** The drawing's entries that change colour, each by the index in `picture` of its first shape. */
  readonly repainted: ReadonlyMap<number, Colour>;
}

/**
 * Different scenes for a card's drawing, best first. Each is worked out when it is asked for, and the same drawing
 * always gives the same ones. There are none for an empty card, for one with a hidden or too small shape, or if the
 * drawing leaves no room or its locks forbid a recolouring that it needs. The motifs are labelled in `lang`.
 */
export function* sceneryOffers(
  card: Pick<CardFile, 'shapes'> & Partial<CardFile>,
  settings: ShapesSettings,
  lang: Language = ENGLISH,
): Generator<SceneryOffer, void, undefined> {
  const before = sceneOf(card.shapes);
  const removal = sceneryRemoval(card.shapes);
  const bare = sceneAfter(before, removal);
  if (bare.picture.length === 0 || isCrowded(bare.picture)) return;
  const repainting = leastRepainting(bare.picture);
  if (!repainting) return;
  const drawing = recoloured(bare.picture, repainting);
  const suitability = suitabilityOf(drawing, card, settings);
  const random = seeded(asNumbers(drawing, 1).reduce((hash, each) => (Math.imul(hash, 31) + each) >>> 0, 0));
  const repainted = new Map(
    [...repainting].map(([entry, colour]) => [drawing.findIndex(({ origin }) => origin === entry), colour]),
  );
  for (const { theme, fit, composition } of scenesFor(drawing, settings.palette, suitability, random)) {
    const scenery = sceneryGroup(composition, lang);
    const edits = [
      ...removal,
      ...repaintingEdits(bare.entries, bare.picture, repainting),
      ...fittingEdits(bare.entries.length, fit),
      { insert: ['shapes', fit === AS_DRAWN ? bare.entries.length : 1], value: scenery },
    ];
    const { picture } = sceneAfter(before, edits);
    yield {
      theme,
      motifs: [...new Set(composition.motifs.map(({ name }) => name))],
      step: { edits, selection: [] },
      scenery,
      picture,
      fair: fairnessFaults(picture).length === 0,
      fit: fit === AS_DRAWN ? undefined : fit,
      repainted,
    };
  }
}

/** A picture's patches come in the order of the entries that make them. */
function repaintingEdits(entries: readonly LabelledEntry[], picture: Picture, repainting: Repainting): YamlEdit[] {
  const patches = patchesOf(picture);
  return leavesOf(entries).flatMap(({ address }, at) => {
    const colour = patches[at] && repainting.get(patches[at].origin);
    return colour ? { set: [...pathOf(address), 'colour'], value: colour } : [];
  });
}
