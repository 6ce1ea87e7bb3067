import { type Box, centreOf, type Point, type Size } from '../../../../engine/core/geometry.ts';
import { type PathName, START, TOWER } from '../../rules/board.ts';

/** The largest board that two sheets make, of A4 and of Letter alike. They join between two rows of houses. */
export const BOARD_SIZE: Size = { width: 256, height: 372 };
export const MIDDLE = BOARD_SIZE.width / 2;
/** How far grounds run on past the edge of the board: more than any bleed. */
export const OVERHANG = 8;
/** The house in the top corner. Those before it line the side, and those after it the top edge. */
export const CORNER = 17;

const SIDE_PLOT = { width: 52, height: 19 };
const TOP_PLOT = { width: 20, height: 47 };
/** From the side and the top edge to the middle of the road. A figure on its clip covers only what lies outside. */
const ROAD: Point = [31.5, 27.5];
const ICON: Point = [44.4, 39.7];

/** Where the things of one house are. */
export interface Site {
  /** All its ground, out to the edge of the board. */
  readonly plot: Box;
  /** The middle of the foot of its building. */
  readonly doorstep: Point;
  /** Its number, on the road. */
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
  const across = ([x, y]: Point): Point => [BOARD_SIZE.width - x, y];
  const x = BOARD_SIZE.width - plot.x - plot.width;
  return { plot: { ...plot, x }, doorstep: across(doorstep), stop: across(stop), icon: across(icon) };
}

/** The middle of a house's ground, from START to the tower, in mm from the board's top left corner. */
export function houseCentre(path: PathName, number: number): Point {
  return centreOf(siteOf(path, number).plot);
}
