import { best, memoize, range, sum } from '../../../../engine/core/list.ts';
import type { Random } from '../../../../engine/core/random.ts';
import type { Palette } from '../../deck/colours.ts';
import { FAIR } from '../../picture/fairness.ts';
import { countsOf, type Picture, type Shape, shapesOf } from '../../picture/picture.ts';
import { COMBINATIONS } from '../../rules/features.ts';
import { GOALS } from '../fix/recolour.ts';
import { Composer, type Composition, likenessOf } from './compose.ts';
import type { MotifName } from './element.ts';
import { type Fit, fitsOf, fitted, hasSmallShape, isSound } from './fitting.ts';
import { isSmallAnswer } from './layers.ts';
import { UNFAIR } from './painter.ts';
import type { Suitability } from './suitability.ts';
import { THEMES, type ThemeName } from './themes.ts';

export interface FoundScene {
  readonly theme: ThemeName;
  readonly fit: Fit;
  readonly composition: Composition;
}

/** A place for the drawing, and the most that a scene round it may cost. */
interface Attempt {
  readonly fit: Fit;
  readonly ceiling: number;
}

/** How many scenes are offered at first. The drawing is disturbed no more than it takes to find so many themes. */
export const FIRST_OFFERS = 3;
/** How many times each theme is asked for a variation, once every theme has been offered. */
const VARIATIONS = 3;
/** Chance moves a scene's rank by up to this much, so that the cards of a deck do not all get the same one. */
const WHIM = 2;
/** A drawing is not shrunk below this scale just to make a card fair. */
const LEAST_SCALE_FOR_FAIRNESS = 0.75;

/** What it costs a scene to share a motif with one that was offered before it. */
const REPETITION_COST = 1.2;

/** Scenes for a drawing that additions alone can make playable, best first. Fair ones come before all others. */
export function* scenesFor(
  drawing: Picture,
  palette: Palette,
  suitability: Suitability,
  random: Random,
): Generator<FoundScene> {
  const seen = new Set<string>();
  const shown = new Set<MotifName>();
  const offered = new Set<ThemeName>();
  const composerFor = memoize((fit: Fit) => {
    const picture = fitted(drawing, fit);
    return isSound(picture, drawing) ? new Composer(picture, palette) : undefined;
  });

  /** One more scene of each of some themes, best and least familiar first. */
  function* round({ fit, ceiling }: Attempt, themes: readonly ThemeName[]): Generator<FoundScene> {
    let left = themes.flatMap((theme) => {
      const composition = composerFor(fit)?.compose(THEMES[theme], random, seen, ceiling);
      return composition
        ? { theme, composition, cost: composition.cost + (suitability[theme] ?? 0) + WHIM * random() }
        : [];
    });
    while (left.length > 0) {
      const { theme, composition } = best(
        left,
        ({ cost, composition: { motifs } }) =>
          -cost - REPETITION_COST * sum(motifs, ({ name }) => Number(shown.has(name))),
      );
      offered.add(theme);
      seen.add(likenessOf(composition.motifs));
      for (const { name } of composition.motifs) shown.add(name);
      left = left.filter((each) => !seen.has(likenessOf(each.composition.motifs)));
      yield { theme, fit, composition };
    }
  }

  const fits = fitsOf(drawing);
  const fairFits = fits.filter((fit) => fit.scale >= LEAST_SCALE_FOR_FAIRNESS && couldBeFair(fitted(drawing, fit)));
  const attempts = [
    ...fairFits.map((fit) => ({ fit, ceiling: UNFAIR })),
    ...fits.map((fit) => ({ fit, ceiling: Infinity })),
  ];
  const themes = Object.keys(suitability) as ThemeName[];
  const fruitful: Attempt[] = [];
  for (const attempt of attempts) {
    if (offered.size >= FIRST_OFFERS) break;
    const before = offered.size;
    yield* round(
      attempt,
      themes.filter((theme) => !offered.has(theme)),
    );
    if (offered.size > before) fruitful.push(attempt);
  }
  for (const attempt of fruitful.flatMap((each) => range(VARIATIONS).map(() => each))) yield* round(attempt, themes);
}

/** False if no additions can make the drawing fair. A true may still be wrong. */
function couldBeFair(drawing: Picture): boolean {
  const counts = countsOf(drawing);
  const isSmall = (shape: number): boolean => isSmallAnswer((drawing[shape] as Shape).figure);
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
