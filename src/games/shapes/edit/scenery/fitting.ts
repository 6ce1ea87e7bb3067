import { centreOf, clamp, round } from '../../../../engine/core/geometry.ts';
import { isUnder, LEAST_WIDTH, SPOILING, shapeFaults } from '../../picture/checks.ts';
import { groupMap } from '../../picture/expand.ts';
import { FAIR } from '../../picture/fairness.ts';
import { moved, narrowestWidth } from '../../picture/figure.ts';
import { CANVAS, type Picture } from '../../picture/picture.ts';
import { obstaclesOf } from './room.ts';

/** How the drawing is scaled and then shifted as a whole, in the terms of a group in a card file. */
export interface Fit {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export const AS_DRAWN: Fit = { x: 0, y: 0, scale: 1 };

/** The lengths of its longer side to which a drawing may be reduced, in the order in which they are tried. */
const EXTENTS = [90, 82, 74, 66, 58];
/** A drawing that ends here leaves room for a row below it. */
const BASELINE = 87;

export function fitted(drawing: Picture, fit: Fit): Picture {
  const map = groupMap({ group: [], ...fit });
  return drawing.map((shape) => ({ ...shape, figure: moved(shape.figure, map) }));
}

/** The ways to make room round a drawing, least change first: none, a move, and then ever smaller sizes. */
export function fitsOf(drawing: Picture): Fit[] {
  const { bounds } = obstaclesOf(drawing.map(({ figure }) => figure));
  const [middleX, middleY] = centreOf(bounds);
  const extent = Math.max(bounds.width, bounds.height);
  const narrowest = Math.min(...drawing.map(({ figure }) => narrowestWidth(figure)));
  const scaleFor = (width: number): number => Math.ceil((100 * width) / narrowest - 1e-6) / 100;
  const least = Math.max(scaleFor(LEAST_WIDTH), Math.min(...EXTENTS) / extent);
  const steps = [...EXTENTS.map((each) => round(each / extent)), scaleFor(FAIR.shapeWidth), scaleFor(LEAST_WIDTH)];
  const scales = new Set([1, ...steps.filter((scale) => scale < 1 && scale >= round(least)).sort((a, b) => b - a)]);
  const centred = [...scales].map((scale) => {
    const half = (bounds.height * scale) / 2;
    const y = half > BASELINE / 2 ? CANVAS / 2 : clamp(CANVAS / 2 + 3, half + 0.5, BASELINE - half);
    return { x: round(CANVAS / 2 - middleX * scale, 1), y: round(y - middleY * scale, 1), scale };
  });
  return [AS_DRAWN, ...centred.filter(({ x, y, scale }) => scale < 1 || x !== 0 || y !== 0)];
}

/** Whether every shape can be seen, and none has become harder to see than it was `before`. */
export function isSound(drawing: Picture, before: Picture): boolean {
  const faults = shapeFaults(drawing);
  if (faults.some(({ code }) => SPOILING.includes(code))) return false;
  return faults.length === 0 || faults.length <= shapeFaults(before).filter(({ code }) => code !== 'off-card').length;
}

export function hasSmallShape(drawing: Picture): boolean {
  return drawing.some(({ figure }) => isUnder(FAIR.shapeWidth, narrowestWidth(figure)));
}
