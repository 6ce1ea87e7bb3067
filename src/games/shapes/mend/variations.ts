import { centreOf } from '../../../engine/core/geometry.ts';
import { best, groupBy, recordOf, sum } from '../../../engine/core/list.ts';
import { type Random, shuffled } from '../../../engine/core/random.ts';
import { colourAreas, pictureDifficulty, shownAreas } from '../picture/coverage.ts';
import { contains, figureBounds } from '../picture/figure.ts';
import { countsOf, type Origin, type Picture } from '../picture/picture.ts';
import { totalsOf } from '../rules/answers.ts';
import { ROLES, type Role } from '../rules/balance.ts';
import { difficultyOf } from '../rules/difficulty.ts';
import { COLOURS, type Colour, type Combination, combine, SHAPES } from '../rules/features.ts';
import { colourer, GOALS, type Patch, type Price, patchesOf, recoloured } from './recolour.ts';

/** Another playable colouring of a picture. */
export interface Variation extends Readonly<Record<Role, Combination>> {
  /** How much worse than the original it is likely to look, or how much less it changes. */
  readonly cost: number;
  changes(): Map<Origin, Colour>;
}

/** The five ways to exchange blue, pink and yellow. An exchange keeps every contrast that the artist chose. */
const EXCHANGES = [
  [1, 2, 0],
  [2, 0, 1],
  [1, 0, 2],
  [2, 1, 0],
  [0, 2, 1],
];
const EXCHANGES_TRIED = 3;

// Costs, in units of one small entry that departs from the exchange.
const AREA_PER_COST = 400;
const LOST_CONTRAST = 2.5;
const BROKEN_MATCH = 1.5;
/** White lines show least on yellow, so a picture should not be mostly that. */
const ALL_YELLOW = 7;
const MOST_YELLOW = 0.4;
const OTHER_DIFFICULTY = 2;
const SAME_ANSWER = 1000;
const CHANCE = 1.2;

/** For each set of answers that a picture can have, its best colouring: an exchange of colours with few exceptions. Best first. */
export function variationsOf(
  picture: Picture,
  original: Readonly<Record<Role, Combination>>,
  random: Random,
): Variation[] {
  const patches = patchesOf(picture);
  const counts = countsOf(picture);
  const dominantShape = best(SHAPES, (shape) => totalsOf(counts)[shape]);
  const shown = shownAreas(picture);
  const difficulty = pictureDifficulty(picture);
  const blemishes = blemishCost(picture, patches);
  const found = new Map<string, Variation>();
  for (const order of shuffled(EXCHANGES, random).slice(0, EXCHANGES_TRIED)) {
    const exchanged = recordOf(COLOURS, (colour) => COLOURS[order[COLOURS.indexOf(colour)] as number]);
    const price: Price = ({ origin, colour: was, area }, colour) =>
      origin.lock ? (colour === was ? 0 : Infinity) : colour === exchanged[was] ? 0 : 1 + area / AREA_PER_COST;
    const solve = colourer(patches, price);
    for (const goal of GOALS) {
      COLOURS.forEach((colour, index) => {
        const colouring = solve({ ...goal, accepts: (totals) => totals[index] === Math.max(...totals) });
        if (!colouring) return;
        const answers = { missing: goal.missing, unique: goal.unique, dominant: combine(colour, dominantShape) };
        const same = ROLES.filter((role) => answers[role] === original[role]).length;
        const changes = colouring.changes();
        const cost =
          colouring.cost +
          blemishes(changes) +
          (difficulty === difficultyOf(colouring.counts, colourAreas(recoloured(picture, changes), shown))
            ? 0
            : OTHER_DIFFICULTY) +
          same * SAME_ANSWER +
          random() * CHANCE;
        const key = Object.values(answers).join();
        if (cost < (found.get(key)?.cost ?? Infinity)) found.set(key, { ...answers, cost, changes: colouring.changes });
      });
    }
  }
  const all = [...found.values()].sort((a, b) => a.cost - b.cost);
  // Only those that change as many answers as the locks allow.
  const unchanged = ({ cost }: Variation): number => Math.floor(cost / SAME_ANSWER);
  return all.filter((variation) => unchanged(variation) === unchanged(all[0] as Variation));
}

/** Weighs what spoils a picture: a detail that takes the colour it lies on, like parts that no longer match, and pallor. */
function blemishCost(picture: Picture, patches: readonly Patch[]): (changes: ReadonlyMap<Origin, Colour>) => number {
  type Painted = Pick<Patch, 'origin' | 'colour'>;
  const contrasts = picture.flatMap((shape, index): [Painted, Painted][] => {
    const centre = centreOf(figureBounds(shape.figure));
    const ground = picture.slice(0, index).findLast(({ figure }) => contains(figure, centre));
    return ground && ground.colour !== shape.colour ? [[shape, ground]] : [];
  });
  const alike = groupBy(
    patches.filter(({ origin }) => origin.part),
    ({ origin, colour }) => `${colour} ${origin.part}`,
  );
  const matches = [...alike.values()].flatMap((same) =>
    same.slice(1).map((patch, index) => [patch, same[index] as Patch] as const),
  );
  return (changes) => {
    const agree = ([a, b]: readonly [Painted, Painted]): boolean =>
      (changes.get(a.origin) ?? a.colour) === (changes.get(b.origin) ?? b.colour);
    const yellow = sum(patches, ({ origin, colour, area }) =>
      (changes.get(origin) ?? colour) === 'yellow' ? area : 0,
    );
    const pallor = Math.max(0, yellow / sum(patches, ({ area }) => area) - MOST_YELLOW) / (1 - MOST_YELLOW);
    return (
      pallor * ALL_YELLOW +
      contrasts.filter(agree).length * LOST_CONTRAST +
      matches.filter((pair) => !agree(pair)).length * BROKEN_MATCH
    );
  };
}
