import { best, groupBy, recordOf, sum } from '../../../../engine/core/list.ts';
import { type Random, shuffled } from '../../../../engine/core/random.ts';
import { ROLES, type Role } from '../../deck/balance.ts';
import { colourAreas, pictureDifficulty, shownAreas } from '../../picture/coverage.ts';
import { countsOf, type Picture } from '../../picture/picture.ts';
import { totalsOf } from '../../rules/answers.ts';
import { difficultyOf } from '../../rules/difficulty.ts';
import { COLOURS, type Combination, combine, SHAPES } from '../../rules/features.ts';
import { lostContrasts } from '../fix/contrasts.ts';
import { type Cost, FREE } from '../fix/cost.ts';
import { type Patch, type PatchColour, patchesOf } from '../fix/patches.ts';
import { type Colouring, colouringSolver, GOALS, hasClearLead, stepCounter, type Totals } from '../fix/recolour.ts';

type Roles = Readonly<Record<Role, Combination>>;

/** Another playable colouring of a picture. */
export interface Variation extends Roles {
  /** Higher for a variation that is likely to look worse than the original, or that changes it less. */
  readonly cost: number;
  /** The new colour of each of the picture's patches. */
  readonly newColours: readonly PatchColour[];
}

/** The five ways to exchange the three colours. An exchange keeps every contrast that the artist chose. */
const EXCHANGES = [
  [1, 2, 0],
  [2, 0, 1],
  [1, 0, 2],
  [2, 1, 0],
  [0, 2, 1],
];
const EXCHANGES_TRIED = 3;

// The unit of these costs is one small entry whose colour does not follow the exchange.
const AREA_PER_COST = 400;
const LOST_CONTRAST = 2.5;
const BROKEN_MATCH = 1.5;
/** White lines show least on yellow, so a picture should not be mostly that. */
const ALL_YELLOW = 7;
const MOST_YELLOW = 0.4;
const OTHER_DIFFICULTY = 2;
const UNFAIR = 12;
const CHANCE = 1.2;

/**
 * The searches, in order. Each is slower or gives worse results than the one before, so they stop when one has brought
 * the number of variations up to its `enough`. `same` is how many of the three answers stay as they were.
 */
const SEARCHES = [
  { ceiling: 6, fair: true, same: 0, enough: 8 },
  { ceiling: 12, fair: true, same: 0, enough: 8 },
  { ceiling: Infinity, fair: false, same: 0, enough: 1 },
  { ceiling: Infinity, fair: false, same: 1, enough: 1 },
  { ceiling: Infinity, fair: false, same: 2, enough: 1 },
  { ceiling: Infinity, fair: false, same: 3, enough: 1 },
];

/**
 * The best colouring for each set of answers that differs from the original's as far as the locks allow, best first.
 * Each is an exchange of the colours, with a few exceptions.
 */
export function variationsOf(picture: Picture, original: Roles, random: Random): Variation[] {
  const patches = patchesOf(picture);
  const totals = totalsOf(countsOf(picture));
  const dominantShape = best(SHAPES, (shape) => totals[shape]);
  const blemishes = blemishCost(picture, patches);
  const exchanges = shuffled(EXCHANGES, random).slice(0, EXCHANGES_TRIED);
  const targets = GOALS.flatMap((goal) =>
    COLOURS.map((colour, leader) => {
      const answers = { missing: goal.missing, unique: goal.unique, dominant: combine(colour, dominantShape) };
      return { goals: [goal], leader, answers, same: ROLES.filter((role) => answers[role] === original[role]).length };
    }),
  );
  const found = new Map<object, Variation>();
  for (const { ceiling, fair, same, enough } of SEARCHES) {
    for (const order of exchanges) {
      const exchanged = recordOf(COLOURS, (colour) => COLOURS[order[COLOURS.indexOf(colour)] as number]);
      const priceOf = ({ origin, colour: was, area }: Patch, colour: PatchColour): Cost | undefined => {
        if (origin.lock) return colour === was ? FREE : undefined;
        return colour === exchanged[was] ? FREE : { ...FREE, penalty: 1 + area / AREA_PER_COST };
      };
      const prices = { priceOf, ceiling: { ...FREE, penalty: ceiling }, smallAnswer: fair ? Infinity : UNFAIR };
      const solve = colouringSolver(patches, prices, stepCounter());
      for (const target of targets) {
        if (target.same !== same) continue;
        const { goals, leader, answers } = target;
        const acceptsColours = (some: Totals): boolean =>
          some[leader] === Math.max(some[0], some[1], some[2]) && (!fair || hasClearLead(some));
        const [colouring] = solve({ goals, acceptsColours });
        const known = found.get(target)?.cost ?? Infinity;
        if (!colouring || colouring.cost.penalty >= known) continue;
        const cost = colouring.cost.penalty + blemishes(colouring) + random() * CHANCE;
        if (cost < known) found.set(target, { ...answers, cost, newColours: colouring.newColours });
      }
    }
    if (found.size >= enough) break;
  }
  return [...found.values()].sort((a, b) => a.cost - b.cost);
}

/**
 * Returns a function that gives the cost of a colouring's flaws: a detail in the colour of what it lies on, parts with
 * one label that no longer match, too much yellow, a close count of colours, and a changed difficulty.
 */
function blemishCost(picture: Picture, patches: readonly Patch[]): (colouring: Colouring) => number {
  const lostBy = lostContrasts(picture, patches);
  const alike = groupBy(
    [...patches.entries()].filter(([, { origin }]) => origin.part),
    ([, { origin, colour }]) => `${colour} ${origin.part}`,
  );
  const matches = [...alike.values()].flatMap((same) =>
    same.slice(1).map(([index], at) => [index, same[at]?.[0] ?? 0]),
  );
  const ofShapes = shownAreas(picture);
  const shown = patches.map(({ origin }) =>
    sum(ofShapes.keys(), (at) => (picture[at]?.origin === origin ? (ofShapes[at] ?? 0) : 0)),
  );
  const whole = sum(shown, (area) => area);
  const difficulty = pictureDifficulty(picture);
  return ({ newColours, counts }) => {
    const areas = colourAreas(newColours, shown);
    const totals = totalsOf(counts);
    return (
      (Math.max(0, areas.yellow / whole - MOST_YELLOW) / (1 - MOST_YELLOW)) * ALL_YELLOW +
      lostBy(newColours).length * LOST_CONTRAST +
      sum(matches, (pair) => (newColours[pair[0] as number] === newColours[pair[1] as number] ? 0 : BROKEN_MATCH)) +
      (hasClearLead([totals.blue, totals.pink, totals.yellow]) ? 0 : UNFAIR) +
      (difficultyOf(counts, areas) === difficulty ? 0 : OTHER_DIFFICULTY)
    );
  };
}
