import { groupBy, sum } from '../../../../engine/core/list.ts';
import { isUnder } from '../../picture/checks.ts';
import { FAIR } from '../../picture/fairness.ts';
import { areaOf, narrowestWidth } from '../../picture/figure.ts';
import type { Origin, Picture, Shape } from '../../picture/picture.ts';
import type { Colour, ShapeKind } from '../../rules/features.ts';

/** All the shapes that one colour word in a file paints. */
export interface Patch {
  readonly origin: Origin;
  readonly kind: ShapeKind;
  readonly colour: Colour;
  readonly count: number;
  readonly area: number;
  /** Whether its shapes are too small to be a fair card's unique shape. */
  readonly isSmall: boolean;
}

/** What becomes of a patch: its colour, or null if it is removed. */
export type PatchColour = Colour | null;

export function patchesOf(picture: Picture): Patch[] {
  return [...groupBy(picture, ({ origin }) => origin)].map(([origin, shapes]) => {
    const { figure, colour } = shapes[0] as Shape;
    return {
      origin,
      kind: figure.kind,
      colour,
      count: shapes.length,
      area: sum(shapes, (shape) => areaOf(shape.figure)),
      isSmall: isUnder(FAIR.answerWidth, narrowestWidth(figure)),
    };
  });
}

export function recoloured(picture: Picture, changes: ReadonlyMap<Origin, Colour>): Shape[] {
  return picture.map((shape) => ({ ...shape, colour: changes.get(shape.origin) ?? shape.colour }));
}

/** The patches that get another colour. */
export function changesOf(patches: readonly Patch[], newColours: readonly PatchColour[]): Map<Origin, Colour> {
  return new Map(
    patches.flatMap(({ origin, colour }, index) => {
      const newColour = newColours[index];
      return newColour && newColour !== colour ? [[origin, newColour] as const] : [];
    }),
  );
}
