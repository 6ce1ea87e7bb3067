import { groupBy, memoizeWeakly, recordOf, sum } from '../../../../engine/core/list.ts';
import { everydayWordsFor, type Palette } from '../../deck/colours.ts';
import { isUnder } from '../../picture/checks.ts';
import { FAIR, shortOfLead } from '../../picture/fairness.ts';
import { type Figure, narrowestWidth } from '../../picture/figure.ts';
import type { Picture } from '../../picture/picture.ts';
import { COLOURS, type Colour, SHAPES, type ShapeKind } from '../../rules/features.ts';
import type { EverydayColour } from '../../rules/names.ts';
import { type Element, figureOfElement, type Motif } from './element.ts';
import { colourIndex, colouringOf, type Pattern } from './materials.ts';

/** The cost of each way in which a card falls short of being fair. It outweighs any matter of taste. */
export const UNFAIR = 25;

/** A number for each colour, in the order of `COLOURS`. */
type PerColour = readonly [number, number, number];

/** Some coloured shapes of one kind. */
interface Tally {
  readonly counts: PerColour;
  /** How many of them are too small to be a fair card's unique shape. */
  readonly small: PerColour;
  readonly cost: number;
  /** The colours of each layer that is counted here. */
  readonly layers: readonly (readonly Colour[])[];
}

/** The elements of a motif that are of one kind and material, and so share a pattern of colours. */
interface Layer {
  readonly elements: readonly Element[];
  /** Equal for layers that can be coloured in the same ways. */
  readonly key: string;
}

export interface Painting {
  readonly colours: ReadonlyMap<Element, Colour>;
  readonly cost: number;
}

/** Every order of the three colours. */
const ORDERS = COLOURS.flatMap((first) =>
  COLOURS.flatMap((second) =>
    first === second ? [] : [[first, second, ...COLOURS.filter((third) => third !== first && third !== second)]],
  ),
);

const isSmall = (figure: Figure): boolean => isUnder(FAIR.answerWidth, narrowestWidth(figure));

function ranksOfBeats(elements: readonly Element[]): number[] {
  const beats = [...new Set(elements.map(({ beat }) => beat))];
  return elements.map(({ beat }) => beats.indexOf(beat));
}

const layersOf = memoizeWeakly(({ elements }: Motif): Layer[] =>
  [...groupBy(elements, ({ shape, material }) => `${shape} ${material}`)].map(([kind, alike]) => {
    const ranks = ranksOfBeats(alike);
    const each = alike.map((element, at) => [ranks[at], element.accent, isSmall(figureOfElement(element))]);
    return { elements: alike, key: `${kind} ${each.join(' ')}` };
  }),
);

function tallyOf(
  shapes: readonly { readonly figure: Figure; readonly colour: Colour }[],
): Pick<Tally, 'counts' | 'small'> {
  const count = (among: typeof shapes): PerColour =>
    COLOURS.map((colour) => sum(among, (shape) => Number(shape.colour === colour))) as unknown as PerColour;
  return { counts: count(shapes), small: count(shapes.filter(({ figure }) => isSmall(figure))) };
}

const plus = (a: PerColour, b: PerColour): PerColour => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
const howMany = (counts: PerColour, times: number): number =>
  Number(counts[0] === times) + Number(counts[1] === times) + Number(counts[2] === times);

/** The cost of three totals as rivals: infinite if any two tie, and unfair if the lead is not clear. */
export function rivalryCost([a, b, c]: PerColour): number {
  if (a === b || b === c || a === c) return Infinity;
  const most = Math.max(a, b, c);
  return shortOfLead(most, a + b + c - most - Math.min(a, b, c)) > 0 ? UNFAIR : 0;
}

/** Keeps the cheapest of the tallies that lead to the same answers, and sorts them by cost. */
function cheapestOfEach(tallies: readonly Tally[]): Tally[] {
  const kept = new Map<number, Tally>();
  for (const tally of tallies) {
    const key = tally.counts.reduce(
      (all, count, at) => all * 2048 + 2 * count + Number(count === 1 && tally.small[at] === 1),
      0,
    );
    if (tally.cost < (kept.get(key)?.cost ?? Infinity)) kept.set(key, tally);
  }
  return [...kept.values()].sort((a, b) => a.cost - b.cost);
}

/**
 * Chooses the colours of scenery so that a drawing becomes playable. Each kind of shape is coloured by itself, which
 * leaves a short list of tallies for it, and the three lists are then searched for the cheapest that go together.
 */
export class Painter {
  private readonly looks: Record<Colour, EverydayColour | undefined>;
  private readonly drawn: Record<ShapeKind, Tally>;
  private readonly known = new Map<string, readonly Tally[]>();

  constructor(drawing: Picture, palette: Palette) {
    this.looks = recordOf(COLOURS, (colour) => everydayWordsFor(palette[colour])[0]);
    this.drawn = recordOf(SHAPES, (kind) => ({
      ...tallyOf(drawing.filter(({ figure }) => figure.kind === kind)),
      cost: 0,
      layers: [],
    }));
  }

  /** The best colours for the motifs, if any cost less than `ceiling`. */
  paint(motifs: readonly Motif[], ceiling: number): Painting | undefined {
    const all = motifs.flatMap(layersOf);
    const layers = SHAPES.map((kind) => all.filter(({ elements }) => elements[0]?.shape === kind));
    const [triangles = [], circles = [], squares = []] = SHAPES.map((kind, at) =>
      this.endingsFor(kind, layers[at] as Layer[]),
    );
    let chosen: Tally[] | undefined;
    let least = ceiling;
    for (const a of triangles)
      for (const b of circles) {
        if (a.cost + b.cost + (squares[0]?.cost ?? Infinity) >= least) break;
        const missing = howMany(a.counts, 0) + howMany(b.counts, 0);
        const unique = howMany(a.counts, 1) + howMany(b.counts, 1);
        if (missing > 1 || unique > 1) continue;
        for (const c of squares) {
          if (a.cost + b.cost + c.cost >= least) break;
          if (missing + howMany(c.counts, 0) !== 1 || unique + howMany(c.counts, 1) !== 1) continue;
          const cost = a.cost + b.cost + c.cost + rivalryCost(plus(plus(a.counts, b.counts), c.counts));
          if (cost < least) [chosen, least] = [[a, b, c], cost];
        }
      }
    if (!chosen) return undefined;
    const colours = chosen.flatMap((tally) => tally.layers.flat());
    const elements = layers.flat().flatMap((layer) => layer.elements);
    return { colours: new Map(elements.map((element, at) => [element, colours[at] as Colour])), cost: least };
  }

  private remembered(key: string, compute: () => readonly Tally[]): readonly Tally[] {
    const tallies = this.known.get(key) ?? compute();
    this.known.set(key, tallies);
    return tallies;
  }

  /** The tallies of one kind of shape that a playable card could have. */
  private endingsFor(kind: ShapeKind, layers: readonly Layer[]): readonly Tally[] {
    return this.remembered(`endings ${kind} ${layers.map(({ key }) => key)}`, () =>
      this.talliesFor(kind, layers)
        .filter(({ counts }) => howMany(counts, 0) <= 1 && howMany(counts, 1) <= 1)
        .map((tally) => (tally.small[tally.counts.indexOf(1)] ? { ...tally, cost: tally.cost + UNFAIR } : tally))
        .sort((a, b) => a.cost - b.cost),
    );
  }

  /** What the drawing and the layers can add up to. */
  private talliesFor(kind: ShapeKind, layers: readonly Layer[]): readonly Tally[] {
    const last = layers.at(-1);
    if (!last) return [this.drawn[kind]];
    return this.remembered(`sums ${layers.map(({ key }) => key)}`, () => {
      const colourways = this.remembered(last.key, () => this.colourwaysOf(last));
      return cheapestOfEach(
        this.talliesFor(kind, layers.slice(0, -1)).flatMap((before) =>
          colourways.map((added) => ({
            counts: plus(before.counts, added.counts),
            small: plus(before.small, added.small),
            cost: before.cost + added.cost,
            layers: [...before.layers, ...added.layers],
          })),
        ),
      );
    });
  }

  private colourwaysOf({ elements }: Layer): Tally[] {
    const { colours: suitable, patterns } = colouringOf((elements[0] as Element).material);
    const costOf = (colour: Colour): number => (suitable ? (suitable[this.looks[colour] ?? 'grey'] ?? Infinity) : 0);
    const ranks = ranksOfBeats(elements);
    const beats = Math.max(...ranks) + 1;
    return cheapestOfEach(
      Object.entries(patterns).flatMap(([pattern, patternCost]) => {
        const indexes = elements.map(({ accent = false }, at) =>
          colourIndex(pattern as Pattern, ranks[at] as number, beats, accent),
        );
        if (indexes.includes(undefined)) return [];
        return ORDERS.map((order) => {
          const colours = indexes.map((index) => order[index as number] as Colour);
          const shapes = elements.map((element, at) => ({
            figure: figureOfElement(element),
            colour: colours[at] as Colour,
          }));
          return { ...tallyOf(shapes), cost: patternCost + sum(colours, costOf) / colours.length, layers: [colours] };
        });
      }),
    );
  }
}
