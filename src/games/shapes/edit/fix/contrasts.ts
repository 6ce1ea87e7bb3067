import { centreOfFigure, contains } from '../../picture/figure.ts';
import type { Picture } from '../../picture/picture.ts';
import type { Patch, PatchColour } from './patches.ts';

/** The indexes of a patch and of the patch that it lies on. */
export type Stacked = readonly [upper: number, lower: number];

/**
 * Returns a function that finds the contrasts that a colouring loses: where a shape gets the same colour as the one
 * under it, though the two differed before.
 */
export function lostContrasts(
  picture: Picture,
  patches: readonly Patch[],
): (newColours: readonly PatchColour[]) => Stacked[] {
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
  return (newColours) => {
    const lostPairs: Stacked[] = [];
    for (const { upper, below } of all) {
      const lower = below.findLast((index) => newColours[index] !== null);
      if (lower === undefined || newColours[upper] !== newColours[lower]) continue;
      if (patches[upper]?.colour !== patches[below.at(-1) as number]?.colour) lostPairs.push([upper, lower]);
    }
    return lostPairs;
  };
}
