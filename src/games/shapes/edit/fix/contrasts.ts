import { centreOfFigure, contains } from '../../picture/figure.ts';
import type { Picture } from '../../picture/picture.ts';
import type { Patch, PatchColour } from './patches.ts';

/** Two patches by their indexes: one, and the one that it lies on. */
export type Stacked = readonly [upper: number, lower: number];

/** Gives a function that finds where a colouring paints a shape, for the first time, like what it lies on. */
export function lostContrasts(
  picture: Picture,
  patches: readonly Patch[],
): (paints: readonly PatchColour[]) => Stacked[] {
  const indexes = new Map(patches.map(({ origin }, index) => [origin, index]));
  const stacks = new Map<string, { readonly upper: number; readonly below: readonly number[] }>();
  picture.forEach(({ figure, origin }, at) => {
    const centre = centreOfFigure(figure);
    const upper = indexes.get(origin) as number;
    const below = picture
      .filter((earlier, index) => index < at && contains(earlier.figure, centre))
      .map((earlier) => indexes.get(earlier.origin) as number);
    if (below.length > 0) stacks.set(`${upper} ${below}`, { upper, below });
  });
  const all = [...stacks.values()];
  return (paints) => {
    const lost: Stacked[] = [];
    for (const { upper, below } of all) {
      const lower = below.findLast((index) => paints[index] !== null);
      if (lower === undefined || paints[upper] !== paints[lower]) continue;
      if (patches[upper]?.colour !== patches[below.at(-1) as number]?.colour) lost.push([upper, lower]);
    }
    return lost;
  };
}
