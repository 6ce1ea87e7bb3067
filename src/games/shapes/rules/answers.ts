import { recordOf, sum } from '../../../engine/core/list.ts';
import {
  CHOICES,
  type Choice,
  COLOURS,
  COMBINATIONS,
  type Colour,
  type Combination,
  combine,
  FEATURES,
  type Feature,
  featuresOf,
  isColour,
  SHAPES,
  type ShapeKind,
} from './features.ts';

export type Counts = Readonly<Record<Combination, number>>;
export type Points = Readonly<Record<Feature, number | null>>;

/** What the most frequent, the next and the rarest feature are worth. */
export interface PointsScale {
  readonly shapes: readonly [number, number, number];
  readonly colours: readonly [number, number, number];
}

/** What a card's back says. A value that has no single answer is null. */
export interface Answers {
  readonly counts: Counts;
  readonly points: Points;
  readonly dominant: { readonly shape: ShapeKind | null; readonly colour: Colour | null };
  readonly missing: Combination | null;
  readonly unique: Combination | null;
}

export function totalsOf(counts: Counts): Record<Feature, number> {
  return recordOf(FEATURES, (feature) =>
    isColour(feature)
      ? sum(SHAPES, (shape) => counts[combine(feature, shape)])
      : sum(COLOURS, (colour) => counts[combine(colour, feature)]),
  );
}

export function occurring(counts: Counts, times: number): Combination[] {
  return COMBINATIONS.filter((combination) => counts[combination] === times);
}

export function answersOf(counts: Counts, scale: PointsScale): Answers {
  const totals = totalsOf(counts);
  const ranks = recordOf(FEATURES, (feature) => {
    const rivals: readonly Feature[] = isColour(feature) ? COLOURS : SHAPES;
    const tied = rivals.some((rival) => rival !== feature && totals[rival] === totals[feature]);
    return tied ? -1 : rivals.filter((rival) => totals[rival] > totals[feature]).length;
  });
  const only = (found: readonly Combination[]): Combination | null => (found.length === 1 && found[0]) || null;
  return {
    counts,
    points: recordOf(FEATURES, (feature) => (isColour(feature) ? scale.colours : scale.shapes)[ranks[feature]] ?? null),
    dominant: {
      shape: SHAPES.find((shape) => ranks[shape] === 0) ?? null,
      colour: COLOURS.find((colour) => ranks[colour] === 0) ?? null,
    },
    missing: only(occurring(counts, 0)),
    unique: only(occurring(counts, 1)),
  };
}

export function dominantOf({ dominant }: Pick<Answers, 'dominant'>): Combination | null {
  return dominant.colour && dominant.shape && combine(dominant.colour, dominant.shape);
}

export function choicePoints(points: Points, choice: Choice): number | null {
  const [a, b] = featuresOf(choice);
  const [first, second] = [points[a], points[b]];
  return first === null || second === null ? null : first + second;
}

/** All 15 choices, best first. */
export function rankedChoices(points: Points): Choice[] {
  const worth = (choice: Choice): number => choicePoints(points, choice) ?? -1;
  return CHOICES.toSorted((a, b) => worth(b) - worth(a));
}
