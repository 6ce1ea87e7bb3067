import { countFaults } from '../../picture/checks.ts';
import type { SizedEntry } from '../../picture/expand.ts';
import { fairnessFaults } from '../../picture/fairness.ts';
import { countsOf, type Origin, type Picture } from '../../picture/picture.ts';
import { COMBINATIONS, type Colour } from '../../rules/features.ts';
import { SHAPES_LIMITS } from '../../rules/limits.ts';
import { byMerit, type Candidate, candidatesOf } from './candidates.ts';
import { changesOf, type Patch, patchesOf, recoloured } from './patches.ts';
import { placed } from './place.ts';

/** One way to give a picture single answers. */
export interface Mend {
  /** The entries that change colour. */
  readonly recolour: ReadonlyMap<Origin, Colour>;
  /** The entries that go, each with all its copies. */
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
    left = left.filter((other) => other !== candidate && !(mend && repeats(other, candidate, patches)));
    if (!mend) continue;
    chosen.push(candidate);
    mends.push(mend);
  }
  return mends;
}

/** The best of those that have something that none of the chosen has, or else just the best. */
function nextToOffer(left: readonly Candidate[], chosen: readonly Candidate[]): Candidate {
  const [first] = chosen;
  const virtues: ((each: Candidate) => boolean)[] = first
    ? [
        ({ lost }) => lost.length === 0,
        ({ lost, isClear }) => isClear && lost.length === 0,
        ({ lost, cost }) => cost.changes < first.cost.changes && lost.length === 0,
        ({ cost }) => cost.changes < first.cost.changes && cost.moves === first.cost.moves,
        ({ added, cost }) => cost.moves === first.cost.moves && added.length < first.added.length,
        ({ lost, paints }) => lost.length === 0 && chosen.every((each) => each.paints.join() !== paints.join()),
      ]
    : [];
  const lacking = virtues.find((has) => !chosen.some(has) && left.some(has));
  return (lacking ? left.find(lacking) : left[0]) as Candidate;
}

/** Whether a candidate is no better than an earlier one, and either does all that it does or ends in its counts. */
function repeats(later: Candidate, earlier: Candidate, patches: readonly Patch[]): boolean {
  if ((later.isClear && !earlier.isClear) || later.lost.length < earlier.lost.length) return false;
  const doesAll =
    earlier.paints.every((paint, index) => paint === patches[index]?.colour || paint === later.paints[index]) &&
    earlier.added.every((each) => later.added.includes(each));
  return doesAll || COMBINATIONS.every((each) => later.counts[each] === earlier.counts[each]);
}

function mendOf({ paints, added, lost }: Candidate, original: Picture, patches: readonly Patch[]): Mend | undefined {
  const recolour = changesOf(patches, paints);
  const remove = patches.flatMap(({ origin }, index) => (paints[index] ? [] : origin));
  const picture = recoloured(original, recolour).filter(({ origin }) => !remove.includes(origin));
  if (picture.length + added.length > SHAPES_LIMITS.shapes) return undefined;
  const add: SizedEntry[] = [];
  for (const combination of added) {
    const place = placed(picture, combination);
    if (!place) return undefined;
    add.push(place.entry);
    picture.push(place.shape);
  }
  return { recolour, remove, add, picture, fair: fairnessFaults(picture).length === 0, blends: lost.length > 0 };
}
