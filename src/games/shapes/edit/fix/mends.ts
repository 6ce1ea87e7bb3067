import { countFaults } from '../../picture/checks.ts';
import type { SizedEntry } from '../../picture/expand.ts';
import { fairnessFaults } from '../../picture/fairness.ts';
import { countsOf, type Origin, type Picture } from '../../picture/picture.ts';
import { COMBINATIONS, type Colour } from '../../rules/features.ts';
import { SHAPES_LIMITS } from '../../rules/limits.ts';
import { byMerit, type Candidate, candidatesOf } from './candidates.ts';
import { changesOf, type Patch, patchesOf, recoloured } from './patches.ts';
import { placeNewShape } from './place.ts';

/** One way to change a picture so that each question has exactly one answer. */
export interface Mend {
  /** The entries that change colour. */
  readonly recolour: ReadonlyMap<Origin, Colour>;
  /** The entries to remove, each with all its copies. */
  readonly remove: readonly Origin[];
  /** New entries, to be listed last. Each is one shape, placed where it breaks no check. */
  readonly add: readonly SizedEntry[];
  /** The result, with the added shapes last. */
  readonly picture: Picture;
  readonly fair: boolean;
  /** Whether it paints a shape in the colour of what it lies on. */
  readonly blends: boolean;
}

const MOST_MENDS = 3;

/**
 * Up to three different mends, best first. None if the counts already have single answers, or if there is no room for
 * what must be added. Fails on a card with too many colourings.
 */
export function mendsOf(picture: Picture): Mend[] {
  if (countFaults(countsOf(picture)).length === 0) return [];
  const patches = patchesOf(picture);
  let left = candidatesOf(picture, patches).sort(byMerit);
  const chosen: Candidate[] = [];
  const mends: Mend[] = [];
  while (mends.length < MOST_MENDS && left.length > 0) {
    const candidate = nextToOffer(left, chosen);
    const mend = mendOf(candidate, picture, patches);
    left = left.filter((other) => other !== candidate && !(mend && isRedundant(other, candidate, patches)));
    if (!mend) continue;
    chosen.push(candidate);
    mends.push(mend);
  }
  return mends;
}

/** The best candidate with an advantage that none of the chosen ones has, or else simply the best that is left. */
function nextToOffer(left: readonly Candidate[], chosen: readonly Candidate[]): Candidate {
  const [first] = chosen;
  const advantages: ((each: Candidate) => boolean)[] = first
    ? [
        ({ lostPairs }) => lostPairs.length === 0,
        ({ lostPairs, isClear }) => isClear && lostPairs.length === 0,
        ({ lostPairs, cost }) => cost.changes < first.cost.changes && lostPairs.length === 0,
        ({ cost }) => cost.changes < first.cost.changes && cost.moves === first.cost.moves,
        ({ added, cost }) => cost.moves === first.cost.moves && added.length < first.added.length,
        ({ lostPairs, newColours }) =>
          lostPairs.length === 0 && chosen.every((each) => each.newColours.join() !== newColours.join()),
      ]
    : [];
  const lacking = advantages.find((has) => !chosen.some(has) && left.some(has));
  return (lacking ? left.find(lacking) : left[0]) as Candidate;
}

/**
 * Whether `later` is not worth offering: it is no fairer and loses no fewer contrasts than `earlier`, and it either
 * includes all the changes of `earlier` or ends in the same counts.
 */
function isRedundant(later: Candidate, earlier: Candidate, patches: readonly Patch[]): boolean {
  if ((later.isClear && !earlier.isClear) || later.lostPairs.length < earlier.lostPairs.length) return false;
  const doesAll =
    earlier.newColours.every(
      (newColour, index) => newColour === patches[index]?.colour || newColour === later.newColours[index],
    ) && earlier.added.every((each) => later.added.includes(each));
  return doesAll || COMBINATIONS.every((each) => later.counts[each] === earlier.counts[each]);
}

function mendOf(
  { newColours, added, lostPairs }: Candidate,
  original: Picture,
  patches: readonly Patch[],
): Mend | undefined {
  const recolour = changesOf(patches, newColours);
  const remove = patches.flatMap(({ origin }, index) => (newColours[index] ? [] : origin));
  const picture = recoloured(original, recolour).filter(({ origin }) => !remove.includes(origin));
  if (picture.length + added.length > SHAPES_LIMITS.shapes) return undefined;
  const add: SizedEntry[] = [];
  for (const combination of added) {
    const place = placeNewShape(picture, combination);
    if (!place) return undefined;
    add.push(place.entry);
    picture.push(place.shape);
  }
  return { recolour, remove, add, picture, fair: fairnessFaults(picture).length === 0, blends: lostPairs.length > 0 };
}
