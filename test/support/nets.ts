import { apply, boundsOf, distance, encloses, type Point } from '../../src/engine/core/geometry.ts';
import { range } from '../../src/engine/core/list.ts';
import { type FoldedPanel, faceUp, folded, pointOn, type Vector } from '../../src/engine/print/folding.ts';
import { edgeOf, flatCorners, type Line, type Net, PAPER, panelOf } from '../../src/engine/print/net.ts';

function apart(a: Vector, b: Vector) {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/** Whether two lines in space have the same ends, give or take the layers of paper between them. */
function meet(one: FoldedPanel, line: Line, other: FoldedPanel, otherLine: Line) {
  const ends = otherLine.map((end) => pointOn(other, end));
  return line.every((end) => ends.some((mate) => apart(pointOn(one, end), mate) <= 2 * PAPER));
}

/** Why a net could not be cut out and put together. A sound net has no faults. */
export function faultsOf(net: Net) {
  const panels = folded(net, faceUp());
  const faults: string[] = [];
  for (const panel of panels) {
    const { name, glue, width, height } = panel;
    if (width <= 0 || height <= 0) faults.push(`${name} has no area`);
    if (glue) {
      const mate = panelOf(panels, glue.panel);
      const landing = edgeOf(mate, glue.edge);
      if (Math.abs(distance(...landing) - width) > 1e-6) faults.push(`${name} differs in length from its edge`);
      if (!meet(panel, edgeOf(panel, 'top'), mate, landing)) faults.push(`${name} misses its edge`);
      if (!covers(mate, pointOn(panel, [width / 2, height * 0.99])))
        faults.push(`${name} does not lie on ${mate.name}`);
    }
    const inside = pointsOf(panel.corners).map((point) => apply(panel.flat, point));
    for (const other of panels.filter((each) => each !== panel)) {
      const corners = flatCorners(other);
      if (inside.some((point) => encloses(corners, point))) faults.push(`${name} overlaps ${other.name}`);
    }
  }
  return faults;
}

function pointsOf(corners: readonly Point[]) {
  const { x, y, width, height } = boundsOf(corners);
  const shares = range(9).map((step) => 0.001 + step * 0.1247);
  return shares
    .flatMap((across) => shares.map((down): Point => [x + across * width, y + down * height]))
    .filter((point) => encloses(corners, point));
}

/** Whether a point in space lies against a panel. */
export function covers(panel: FoldedPanel, point: Vector) {
  const along = (axis: Vector) =>
    axis.reduce((all, part, index) => all + part * ((point[index] as number) - (panel.origin[index] as number)), 0);
  const own: Point = [along(panel.across), along(panel.down)];
  return encloses(panel.corners, own) && apart(pointOn(panel, own), point) <= 2.1 * PAPER;
}
