import { memoize, sum } from '../../../../engine/core/list.ts';
import type { Random } from '../../../../engine/core/random.ts';
import type { Palette } from '../../deck/colours.ts';
import { isUnder } from '../../picture/checks.ts';
import { FAIR } from '../../picture/fairness.ts';
import { narrowestWidth } from '../../picture/figure.ts';
import { countsOf, type Picture, shapesOf } from '../../picture/picture.ts';
import { COMBINATIONS } from '../../rules/features.ts';
import { GOALS } from '../fix/recolour.ts';
import { Composer, type Composition, likenessOf } from './compose.ts';
import { type Fit, fitsOf, fitted, hasSmallShape, isSound } from './fitting.ts';
import type { Suitability } from './suitability.ts';
import { THEMES, type ThemeName } from './themes.ts';

export interface FoundScene {
  readonly theme: ThemeName;
  readonly fit: Fit;
  readonly composition: Composition;
}

/** How many scenes are offered at first. The drawing is disturbed no more than it takes to find so many. */
export const FIRST_OFFERS = 3;
/** How many times each theme is asked for another scene. */
const ROUNDS = 4;
/** Chance moves a scene's rank by up to this much, so that the cards of a deck do not all get the same one. */
const WHIM = 2;
/** A drawing is not shrunk below this scale just to make a card fair. */
const LEAST_SCALE_FOR_FAIRNESS = 0.75;

/** Scenes for a drawing that additions alone can make playable, best first. Fair ones come before all others. */
export function* scenesFor(
  drawing: Picture,
  palette: Palette,
  suitability: Suitability,
  random: Random,
): Generator<FoundScene> {
  const seen = new Set<string>();
  const stageOf = memoize((fit: Fit) => {
    const picture = fitted(drawing, fit);
    return isSound(picture, drawing) ? { picture, composer: new Composer(picture, palette) } : undefined;
  });
  /** One more scene of each theme, best first. */
  const round = (composer: Composer, fit: Fit): FoundScene[] =>
    (Object.entries(suitability) as [ThemeName, number][])
      .flatMap(([theme, themeCost]) => {
        const composition = composer.compose(THEMES[theme], random, seen);
        return composition ? { theme, fit, composition, cost: composition.cost + themeCost + WHIM * random() } : [];
      })
      .sort((a, b) => a.cost - b.cost);

  const fits = fitsOf(drawing);
  for (const mustBeFair of [true, false])
    for (const fit of fits) {
      if (seen.size >= FIRST_OFFERS) return;
      const stage = stageOf(fit);
      if (!stage || (mustBeFair && !(fit.scale >= LEAST_SCALE_FOR_FAIRNESS && couldBeFair(stage.picture)))) continue;
      for (let count = 0; count < ROUNDS; count++) {
        const scenes = round(stage.composer, fit).filter(({ composition }) => !mustBeFair || composition.cost < 25);
        if (scenes.length === 0) break;
        for (const scene of scenes) {
          const likeness = likenessOf(scene.composition.motifs);
          if (seen.has(likeness)) continue;
          seen.add(likeness);
          yield scene;
        }
      }
    }
}

/** False if no additions can make the drawing fair. A true may still be wrong. */
function couldBeFair(drawing: Picture): boolean {
  const counts = countsOf(drawing);
  const isSmall = (shape: number): boolean =>
    isUnder(FAIR.answerWidth, narrowestWidth((drawing[shape] as Picture[number]).figure));
  return (
    !hasSmallShape(drawing) &&
    GOALS.some(({ missing, unique }) => {
      if (counts[missing] > 0 || counts[unique] > 1 || shapesOf(drawing, unique).some(isSmall)) return false;
      return (
        sum(COMBINATIONS, (each) => Math.max(counts[each], each === missing ? 0 : each === unique ? 1 : 2)) <=
        FAIR.shapes
      );
    })
  );
}
