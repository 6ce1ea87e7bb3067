import { memoize, recordOf, sum } from '../../../../engine/core/list.ts';
import { everydayWordsFor, type Palette } from '../../deck/colours.ts';
import { shortOfLead } from '../../picture/fairness.ts';
import type { Picture } from '../../picture/picture.ts';
import { COLOURS, type Colour, SHAPES, type ShapeKind } from '../../rules/features.ts';
import type { EverydayColour } from '../../rules/names.ts';
import type { Element, Motif } from './element.ts';
import { isSmallAnswer, type Layer, layersOf } from './layers.ts';
import { colourIndex, colouringOf, type Pattern } from './materials.ts';

/** The cost of each way in which a card falls short of being fair. It outweighs any matter of taste. */
export const UNFAIR = 100;

/** A number for each of the three colours, or for each of the three shapes. */
type Triple = readonly [number, number, number];

/** Some coloured shapes of one kind. */
interface Tally {
  /** In the order of `COLOURS`. */
  readonly counts: Triple;
  /** How many of them are too small to be a fair card's unique shape. */
  readonly small: Triple;
  readonly cost: number;
  /** The colours of the scenery's elements that are counted here. */
  readonly colours: readonly Colour[];
}

/** All of a card's shapes of one kind, with how many of its colours are absent and how many are single. */
interface FinalTally extends Tally {
  readonly absent: number;
  readonly single: number;
}

export interface Painting {
  /** For the triangles, then the circles and then the squares, each in the order of their layers. */
  readonly colours: readonly Colour[];
  readonly cost: number;
}

export function coloursOfElements(motifs: readonly Motif[], { colours }: Painting): Map<Element, Colour> {
  const layers = motifs.flatMap(layersOf);
  const elements = SHAPES.flatMap((kind) => layers.flatMap((layer) => (layer.kind === kind ? layer.elements : [])));
  return new Map(elements.map((element, at) => [element, colours[at] as Colour]));
}

/** Every order of the three colours. */
const ORDERS = COLOURS.flatMap((first) => {
  const others = COLOURS.filter((colour) => colour !== first);
  return [others, others.toReversed()].map((rest) => [first, ...rest]);
});

function countByColour(colours: readonly Colour[]): Triple {
  const [a = 0, b = 0, c = 0] = COLOURS.map((colour) => sum(colours, (each) => Number(each === colour)));
  return [a, b, c];
}

function plus(a: Triple, b: Triple): Triple {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

/** The cost of three totals as rivals: infinite if any two tie, and unfair if the lead is not clear. */
export function rivalryCost([a, b, c]: Triple): number {
  if (a === b || b === c || a === c) return Infinity;
  const most = Math.max(a, b, c);
  return shortOfLead(most, a + b + c - most - Math.min(a, b, c)) > 0 ? UNFAIR : 0;
}

/** Equal for tallies that lead to the same answers, and are equally fair. */
function keyOf(counts: Triple, small: Triple): number {
  return counts.reduce((key, count, at) => key * 2048 + 2 * count + Number(count === 1 && small[at] === 1), 0);
}

/** What one of `before` and one of `added` can add up to, each in its cheapest way. */
function sumsOf(before: readonly Tally[], added: readonly Tally[]): Tally[] {
  const cheapest = new Map<number, Tally>();
  for (const a of before)
    for (const b of added) {
      const [counts, small, cost] = [plus(a.counts, b.counts), plus(a.small, b.small), a.cost + b.cost];
      const key = keyOf(counts, small);
      if (cost < (cheapest.get(key)?.cost ?? Infinity))
        cheapest.set(key, { counts, small, cost, colours: a.colours.concat(b.colours) });
    }
  return [...cheapest.values()];
}

/** The ways to colour the drawing's shapes of one kind together with some layers. */
class Tallies {
  private readonly extended = new Map<string, Tallies>();

  constructor(private readonly all: readonly Tally[]) {}

  /** Those that a playable card could have, cheapest first. */
  readonly finals = memoize((): FinalTally[] =>
    this.all
      .map(({ counts, small, cost, colours }) => ({
        counts,
        small,
        colours,
        cost: cost + (small[counts.indexOf(1)] ? UNFAIR : 0),
        absent: sum(counts, (count) => Number(count === 0)),
        single: sum(counts, (count) => Number(count === 1)),
      }))
      .filter(({ absent, single }) => absent <= 1 && single <= 1)
      .sort((a, b) => a.cost - b.cost),
  );

  /** With one more layer. Many scenes share their first layers, so the result is remembered. */
  including(layer: Layer, colourwaysOf: (layer: Layer) => readonly Tally[]): Tallies {
    const tallies = this.extended.get(layer.key) ?? new Tallies(sumsOf(this.all, colourwaysOf(layer)));
    this.extended.set(layer.key, tallies);
    return tallies;
  }
}

/**
 * Chooses the colours of scenery so that a drawing becomes playable. Each kind of shape is coloured by itself, which
 * leaves a short list of tallies for it, and the three lists are then searched for the cheapest that go together.
 */
export class Painter {
  private readonly looks: Record<Colour, EverydayColour>;
  private readonly drawn: Record<ShapeKind, Tallies>;
  private readonly colourways = new Map<string, readonly Tally[]>();

  constructor(drawing: Picture, palette: Palette) {
    this.looks = recordOf(COLOURS, (colour) => everydayWordsFor(palette[colour])[0] ?? 'grey');
    this.drawn = recordOf(SHAPES, (kind) => {
      const shapes = drawing.filter(({ figure }) => figure.kind === kind);
      const counts = countByColour(shapes.map(({ colour }) => colour));
      const small = countByColour(shapes.filter(({ figure }) => isSmallAnswer(figure)).map(({ colour }) => colour));
      return new Tallies([{ counts, small, cost: 0, colours: [] }]);
    });
  }

  /** The best colours for the layers, if any cost less than `ceiling`. */
  paint(layers: readonly Layer[], ceiling: number): Painting | undefined {
    const tallies = { ...this.drawn };
    for (const layer of layers) tallies[layer.kind] = tallies[layer.kind].including(layer, this.colourwaysOf);
    const [triangles = [], circles = [], squares = []] = SHAPES.map((kind) => tallies[kind].finals());
    let chosen: Tally[] | undefined;
    let least = ceiling;
    for (const a of triangles)
      for (const b of circles) {
        if (a.cost + b.cost + (squares[0]?.cost ?? Infinity) >= least) break;
        if (a.absent + b.absent > 1 || a.single + b.single > 1) continue;
        for (const c of squares) {
          if (a.cost + b.cost + c.cost >= least) break;
          if (a.absent + b.absent + c.absent !== 1 || a.single + b.single + c.single !== 1) continue;
          const cost = a.cost + b.cost + c.cost + rivalryCost(plus(plus(a.counts, b.counts), c.counts));
          if (cost < least) [chosen, least] = [[a, b, c], cost];
        }
      }
    return chosen && { colours: chosen.flatMap(({ colours }) => colours), cost: least };
  }

  private readonly colourwaysOf = (layer: Layer): readonly Tally[] => {
    const colourways = this.colourways.get(layer.key) ?? colourwaysOf(layer, this.looks);
    this.colourways.set(layer.key, colourways);
    return colourways;
  };
}

const NO_SHAPES: Tally = { counts: [0, 0, 0], small: [0, 0, 0], cost: 0, colours: [] };

/** The ways in which a layer's material allows it to be coloured. */
function colourwaysOf({ material, roles }: Layer, looks: Record<Colour, EverydayColour>): Tally[] {
  const { colours: suitable, patterns } = colouringOf(material);
  const costOf = (colour: Colour): number => (suitable ? (suitable[looks[colour]] ?? Infinity) : 0);
  const beats = Math.max(...roles.map(({ beat }) => beat)) + 1;
  const colourways = Object.entries(patterns).flatMap(([pattern, patternCost]) => {
    const indexes = roles.map(({ beat, accent }) => colourIndex(pattern as Pattern, beat, beats, accent));
    if (!indexes.every((index) => index !== undefined)) return [];
    return ORDERS.map((order) => {
      const colours = indexes.map((index) => order[index] as Colour);
      const small = countByColour(colours.filter((_, at) => roles[at]?.small));
      const cost = patternCost + sum(colours, costOf) / colours.length;
      return { counts: countByColour(colours), small, cost, colours };
    });
  });
  return sumsOf([NO_SHAPES], colourways);
}
