import { type Box, centreOf, type Point, type Size } from '../../../../engine/core/geometry.ts';
import { type PathName, START, TOWER } from '../../rules/board.ts';

/**
 * The largest board that fits on two sheets, whether they are A4 or Letter. The sheets join between two rows of houses.
 */
export const BOARD_SIZE: Size = { width: 256, height: 372 };
export const MIDDLE = BOARD_SIZE.width / 2;
/** How far backgrounds extend past the edge of the board. It is more than any bleed. */
export const OVERHANG = 8;
/**
 * The number of the house in the top corner. Lower numbers stand along the side, and higher ones along the top edge.
 */
export const CORNER = 17;

const SIDE_PLOT = { width: 52, height: 19 };
const TOP_PLOT = { width: 20, height: 47 };
/**
 * The distances from the side and from the top edge to the middle of the road. A figure that is clipped to the board
 * covers only what lies between the edge and the road.
 */
const ROAD: Point = [31.5, 27.5];
const ICON: Point = [44.4, 39.7];

/** Where the parts of one house are drawn on the board. */
export interface Site {
  /** The house's whole area, out to the edge of the board. */
  readonly plot: Box;
  /** The middle of the foot of its building. */
  readonly doorstep: Point;
  /** The point on the road where the house's number is shown. */
  readonly stop: Point;
  readonly icon: Point;
}

function greenPlot(number: number): Box {
  const y = TOP_PLOT.height + (CORNER - 1 - number) * SIDE_PLOT.height;
  const x = SIDE_PLOT.width + (number - CORNER - 1) * TOP_PLOT.width;
  if (number === START) return { x: 0, y, width: SIDE_PLOT.width, height: BOARD_SIZE.height - y };
  if (number < CORNER) return { x: 0, y, ...SIDE_PLOT };
  if (number === CORNER) return { x: 0, y: 0, width: SIDE_PLOT.width, height: TOP_PLOT.height };
  return number === TOWER ? { x, y: 0, width: 2 * (MIDDLE - x), height: TOP_PLOT.height } : { x, y: 0, ...TOP_PLOT };
}

function greenSite(number: number): Site {
  const plot = greenPlot(number);
  const [x, y] = centreOf(plot);
  if (number > CORNER) return { plot, doorstep: [x, ROAD[1] - 6], stop: [x, ROAD[1]], icon: [x, ICON[1]] };
  const doorstep: Point = [13.5, plot.y + plot.height - 1.2];
  if (number === CORNER) return { plot, doorstep, stop: ROAD, icon: ICON };
  return { plot, doorstep, stop: [ROAD[0], y], icon: [ICON[0], y] };
}

/** The red path is the green one's mirror image. */
export function siteOf(path: PathName, number: number): Site {
  const site = greenSite(number);
  if (path === 'green') return site;
  const { plot, doorstep, stop, icon } = site;
  const mirrored = ([x, y]: Point): Point => [BOARD_SIZE.width - x, y];
  const x = BOARD_SIZE.width - plot.x - plot.width;
  return { plot: { ...plot, x }, doorstep: mirrored(doorstep), stop: mirrored(stop), icon: mirrored(icon) };
}

/** The middle of a house's plot, in mm from the board's top left corner. `number` runs from `START` to `TOWER`. */
export function houseCentre(path: PathName, number: number): Point {
  return centreOf(siteOf(path, number).plot);
}
