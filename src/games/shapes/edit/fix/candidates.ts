import { sum } from '../../../../engine/core/list.ts';
import { collectingProblems } from '../../../../engine/core/problem.ts';
import { closeCounts } from '../../picture/fairness.ts';
import { countsOf, type Picture } from '../../picture/picture.ts';
import { COLOURS, SHAPES } from '../../rules/features.ts';
import { lostContrasts, type Stacked } from './contrasts.ts';
import { type Cost, FREE, isCheaper } from './cost.ts';
import type { Patch, PatchColour } from './patches.ts';
import { type Colouring, colouringSolver, GOALS, hasClearLead, isTied, stepCounter, type Totals } from './recolour.ts';

/** A colouring in which each question has one answer, with the facts by which it is ranked. */
export interface Candidate extends Colouring {
  readonly lostPairs: readonly Stacked[];
  /**
   * Whether its leads are clear and its unique shape is large. These are the parts of fairness that a mend can affect.
   */
  readonly isClear: boolean;
}

interface Search {
  readonly moves: number;
  /** At most this many entries are recoloured. */
  readonly changes: number;
  /** How many colourings to keep. */
  readonly count?: number;
  /** Only those for which `isClear` holds. */
  readonly clear?: boolean;
  readonly banned?: readonly Ban[];
}

type Ban = readonly [patch: Patch, newColour: PatchColour];

/**
 * A card needs two shapes of every combination, less this many: two for the missing combination, and one for the unique
 * one.
 */
const SHAPES_NOT_NEEDED = 3;
/**
 * The limits on recoloured entries, tried in turn. Nearly every card needs only a few changes, and a low limit keeps
 * the search small.
 */
const MOST_CHANGES = [2, 6, Infinity];
/** How many more changes or moves than the fewest a mend may take in order to be fair. */
const FOR_FAIRNESS = 2;
/** How many more a mend may take in order to keep every contrast. */
const FOR_CONTRAST = 4;
/** How many colourings a search keeps, so that there are different ones to offer. */
const KEPT = 12;
const MOST_BRANCHES = 60;

/**
 * Colourings in which each question has one answer, in no order. The best possible one, by `byMerit`, is among them.
 */
export function candidatesOf(picture: Picture, patches: readonly Patch[]): Candidate[] {
  const search = searcher(picture, patches);
  let found: Candidate[] = [];
  for (let moves = fewestMoves(picture); found.length === 0; moves++) {
    for (const changes of MOST_CHANGES) if (found.length === 0) found = search({ moves, changes, count: KEPT });
  }
  const { moves, changes } = (found[0] as Candidate).cost;
  const keepsContrasts = ({ lostPairs }: Candidate): boolean => lostPairs.length === 0;
  const isIdeal = (each: Candidate): boolean => keepsContrasts(each) && each.isClear;
  // On a huge card the search for alternatives exceeds its limit. That is ignored, since the mends found so far are
  // still useful.
  collectingProblems([], () => {
    if (!found.some((each) => keepsContrasts(each) && each.cost.changes === changes))
      found.push(...cheapestKeepingContrasts(search, patches, moves, changes));
    for (let more = 1; more <= FOR_CONTRAST && !found.some(keepsContrasts); more++)
      found.push(
        ...cheapestKeepingContrasts(search, patches, moves + more, changes),
        ...search({ moves: moves + more, changes: 0 }),
      );
    const fewest = Math.min(...found.filter(keepsContrasts).map((each) => each.cost.changes));
    const most = (fewest < Infinity ? fewest : changes) + FOR_FAIRNESS;
    if (!found.some((each) => isIdeal(each) && each.cost.changes === fewest))
      found.push(...search({ moves, changes: most, clear: true, count: KEPT }));
    // One more shape often spares much recolouring, or makes a lead clear.
    if (changes > 0) found.push(...search({ moves: moves + 1, changes: changes - 1, count: KEPT }));
    if (!found.some(isIdeal)) found.push(...search({ moves: moves + FOR_FAIRNESS, changes, clear: true, count: KEPT }));
  });
  return found;
}

/**
 * Sorts the best candidate first: by fewest shapes added or removed, then contrasts kept, then fewest entries
 * recoloured, then fairness, then least area repainted.
 */
export function byMerit(a: Candidate, b: Candidate): number {
  return (
    a.cost.moves - b.cost.moves ||
    Math.sign(a.lostPairs.length) - Math.sign(b.lostPairs.length) ||
    a.cost.changes - b.cost.changes ||
    Number(b.isClear) - Number(a.isClear) ||
    a.cost.penalty - b.cost.penalty
  );
}

/** A lower bound on the number of shapes that any mend must add or remove. */
function fewestMoves(picture: Picture): number {
  const sizes = SHAPES.map((kind) => picture.filter(({ figure }) => figure.kind === kind).length);
  const lacking = sum(sizes, (size) => Math.max(0, 2 * COLOURS.length - size)) - SHAPES_NOT_NEEDED;
  return Math.max(lacking, Number(isTied(sizes as unknown as Totals)));
}

/**
 * The penalty for repainting a patch. It is rounded, so that equal shapes cost exactly the same however they are
 * turned.
 */
function areaPenalty({ area }: Patch): number {
  return Math.round(1000 * area);
}

function searcher(picture: Picture, patches: readonly Patch[]): (search: Search) => Candidate[] {
  const spend = stepCounter();
  const lostBy = lostContrasts(picture, patches);
  // The penalty is the repainted area. A small unique shape is worse than repainting the whole picture.
  const smallAnswer = 2 * sum(patches, areaPenalty);
  // A locked entry is removed only if the locked ones leave no combination to be missing, or none to be unique.
  const locked = Object.values(countsOf(picture.filter(({ origin }) => origin.lock))).sort((a, b) => a - b);
  const mustUnlock = locked[0] !== 0 || (locked[1] as number) > 1;
  return ({ moves, changes, count, clear, banned = [] }) => {
    const priceOf = (patch: Patch, newColour: PatchColour): Cost | undefined => {
      if (banned.some((ban) => ban[0] === patch && ban[1] === newColour)) return undefined;
      if (newColour === patch.colour) return FREE;
      if (patch.origin.lock && (newColour || !mustUnlock)) return undefined;
      return { moves: newColour ? 0 : patch.count, changes: newColour ? 1 : 0, penalty: areaPenalty(patch) };
    };
    const ceiling = { moves, changes, penalty: Infinity };
    const prices = { priceOf, smallAnswer: clear ? Infinity : smallAnswer, ceiling };
    const accepts = clear ? hasClearLead : undefined;
    const solve = colouringSolver(patches, prices, spend);
    return solve({ goals: GOALS, count, acceptsColours: accepts, acceptsShapes: accepts }).map((colouring) => ({
      ...colouring,
      lostPairs: lostBy(colouring.newColours),
      isClear: !colouring.hasSmallAnswer && closeCounts(colouring.counts).length === 0,
    }));
  };
}

/**
 * The cheapest colouring that loses no contrast, if it is found within `MOST_BRANCHES`. Where the cheapest so far gives
 * two stacked patches the same colour, one of them must do without that colour, so the search branches to try both.
 */
function cheapestKeepingContrasts(
  search: (search: Search) => Candidate[],
  patches: readonly Patch[],
  moves: number,
  fewest: number,
): Candidate[] {
  const solve = (banned: readonly Ban[]): { banned: readonly Ban[]; found: Candidate }[] =>
    search({ moves, changes: fewest + FOR_CONTRAST, banned }).map((found) => ({ banned, found }));
  let open = solve([]);
  for (let branch = 0; branch < MOST_BRANCHES && open.length > 0; branch++) {
    const cheapest = open.reduce((a, b) => (isCheaper(b.found.cost, a.found.cost) ? b : a));
    const { banned, found } = cheapest;
    const [pair] = found.lostPairs;
    if (!pair) return [found];
    open = open.filter((each) => each !== cheapest);
    for (const index of pair)
      open.push(...solve([...banned, [patches[index] as Patch, found.newColours[index] ?? null]]));
  }
  return open.flatMap(({ found }) => (found.lostPairs.length === 0 ? found : []));
}
