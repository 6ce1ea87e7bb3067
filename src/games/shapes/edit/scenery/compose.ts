import { groupBy, memoize, sum } from '../../../../engine/core/list.ts';
import type { Random } from '../../../../engine/core/random.ts';
import type { Palette } from '../../deck/colours.ts';
import { FAIR } from '../../picture/fairness.ts';
import type { Picture } from '../../picture/picture.ts';
import { SHAPES } from '../../rules/features.ts';
import { SHAPES_LIMITS } from '../../rules/limits.ts';
import type { Motif } from './element.ts';
import { type Layer, layersOf } from './layers.ts';
import { Painter, type Painting, rivalryCost, UNFAIR } from './painter.ts';
import { type Arrangement, type Arranger, crowdingCost, elementsOf } from './placing.ts';
import { type Obstacles, obstaclesOf } from './room.ts';
import type { Theme } from './themes.ts';

/** Motifs, and colours for them that make a drawing playable. */
export interface Composition {
  readonly motifs: readonly Motif[];
  readonly painting: Painting;
  readonly cost: number;
}

/** Arrangements that differ only in where they stand, so that what is true of the counts of one is true of all. */
interface Candidate {
  readonly layers: readonly Layer[];
  /** How many triangles, circles and squares it has. */
  readonly totals: readonly number[];
  readonly likeness: string;
  /** Cheapest first. */
  readonly places: readonly [Arrangement, ...Arrangement[]];
}

/** How many choices of candidates are tried at random for one scene. This bounds the time that an offer takes. */
const TRIALS = 250;
/** How many places of each candidate are tried. */
const MOST_PLACES = 6;
/** Each shape costs a little, so that the drawing is not drowned. */
const SHAPE_COST = 0.08;

/** Equal for motifs that a viewer would describe in the same words. */
export function likenessOf(motifs: readonly Motif[]): string {
  return motifs
    .map(({ name, elements }) => `${name} ${SHAPES.filter((kind) => elements.some(({ shape }) => shape === kind))};`)
    .join('');
}

function candidatesAmong(arrangements: readonly Arrangement[]): Candidate[] {
  const layersIn = ({ motifs }: Arrangement): Layer[] => motifs.flatMap(layersOf);
  const alike = groupBy(
    arrangements.toSorted((a, b) => a.cost - b.cost),
    (arrangement) => `${likenessOf(arrangement.motifs)} ${layersIn(arrangement).map(({ key }) => key)}`,
  );
  return [...alike.values()].map((all) => {
    const first = all[0] as Arrangement;
    return {
      layers: layersIn(first),
      totals: SHAPES.map((kind) => sum(elementsOf(first), ({ shape }) => Number(shape === kind))),
      likeness: likenessOf(first.motifs),
      places: [first, ...all.slice(1, MOST_PLACES)],
    };
  });
}

/** The cheapest places at which the candidates leave each other room, if any cost less than `ceiling`. */
function bestPlaces(
  [next, ...rest]: readonly Candidate[],
  ceiling: number,
  placed: readonly Arrangement[] = [],
  cost = 0,
): { placed: readonly Arrangement[]; cost: number } | undefined {
  if (!next) return { placed, cost };
  const toCome = sum(rest, ({ places }) => places[0].cost);
  let found: ReturnType<typeof bestPlaces>;
  for (const place of next.places) {
    const limit = found?.cost ?? ceiling;
    if (cost + place.cost + toCome >= limit) break;
    const soFar = cost + place.cost + sum(placed, (other) => crowdingCost(place, other));
    if (soFar + toCome < limit) found = bestPlaces(rest, limit, [...placed, place], soFar) ?? found;
  }
  return found;
}

/** Puts scenes together round one drawing. */
export class Composer {
  private readonly obstacles: Obstacles;
  private readonly painter: Painter;
  private readonly drawn: readonly number[];
  private readonly candidatesOf = memoize((arrange: Arranger) => candidatesAmong(arrange(this.obstacles)));

  constructor(drawing: Picture, palette: Palette) {
    this.obstacles = obstaclesOf(drawing.map(({ figure }) => figure));
    this.painter = new Painter(drawing, palette);
    this.drawn = SHAPES.map((kind) => sum(drawing, ({ figure }) => Number(figure.kind === kind)));
  }

  /**
   * A good scene of a theme that costs less than `ceiling`, and whose likeness is not in `seen`. The best of some random trials is improved by trying every
   * other candidate for each of its parts in turn.
   */
  compose(theme: Theme, random: Random, seen: ReadonlySet<string>, ceiling: number): Composition | undefined {
    const parts = theme.map((arrangers) => arrangers.flatMap(this.candidatesOf));
    if (parts.some(({ length }) => length === 0)) return undefined;
    const best: { chosen?: readonly Candidate[]; composition?: Composition } = {};
    const attempt = (chosen: readonly Candidate[]): void => {
      if (seen.has(chosen.map(({ likeness }) => likeness).join(''))) return;
      const composition = this.assemble(chosen, best.composition?.cost ?? ceiling);
      if (composition) Object.assign(best, { chosen, composition });
    };
    const pick = (part: readonly Candidate[]): Candidate => part[Math.floor(random() * part.length)] as Candidate;
    // A part is left empty in one trial of four, if it may be, since a full drawing needs only a few shapes.
    const empties = parts.map((part) => part.find(({ layers }) => layers.length === 0));
    for (let trial = 0; trial < TRIALS; trial++)
      attempt(parts.map((part, at) => (random() < 1 / 4 && empties[at]) || pick(part)));
    for (const [at, part] of [...parts.entries(), ...parts.entries()])
      for (const candidate of part) if (best.chosen) attempt(best.chosen.with(at, candidate));
    return best.composition;
  }

  /** The candidates as a scene, if they can be placed and coloured for less than `ceiling`. */
  private assemble(chosen: readonly Candidate[], ceiling: number): Composition | undefined {
    const [triangles = 0, circles = 0, squares = 0] = this.drawn.map(
      (count, kind) => count + sum(chosen, ({ totals }) => totals[kind] as number),
    );
    const total = triangles + circles + squares;
    const layers = chosen.flatMap((candidate) => candidate.layers);
    if (total > SHAPES_LIMITS.shapes || layers.length === 0) return undefined;
    const countCost =
      SHAPE_COST * total + (total > FAIR.shapes ? UNFAIR : 0) + rivalryCost([triangles, circles, squares]);
    const left = ceiling - countCost - sum(chosen, ({ places }) => places[0].cost);
    const painting = left > 0 ? this.painter.paint(layers, left) : undefined;
    const placing = painting && bestPlaces(chosen, ceiling - countCost - painting.cost);
    if (!painting || !placing) return undefined;
    const motifs = placing.placed.flatMap((arrangement) => arrangement.motifs);
    return { motifs, painting, cost: countCost + painting.cost + placing.cost };
  }
}
