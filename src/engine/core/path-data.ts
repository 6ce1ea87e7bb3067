import svgpath from 'svgpath';
import type { Outline, Segment } from './path.ts';

/** Reads SVG path data. As in a browser, the outline ends where the data goes wrong. */
export function parsePathData(data: string): Outline {
  const outline: Segment[] = [];
  svgpath(data)
    .abs()
    .unshort()
    .unarc()
    .iterate((segment, _index, x, y) => {
      if (segment[0] === 'H') outline.push(['L', segment[1], y]);
      else if (segment[0] === 'V') outline.push(['L', x, segment[1]]);
      else if (segment[0] === 'Q') outline.push(quadratic(x, y, segment[1], segment[2], segment[3], segment[4]));
      else if (segment[0] === 'M' || segment[0] === 'L' || segment[0] === 'C') outline.push(segment as Segment);
      else if (segment[0] === 'Z' || segment[0] === 'z') outline.push(['Z']);
    });
  return outline;
}

function quadratic(x0: number, y0: number, cx: number, cy: number, x: number, y: number): Segment {
  return ['C', (x0 + 2 * cx) / 3, (y0 + 2 * cy) / 3, (x + 2 * cx) / 3, (y + 2 * cy) / 3, x, y];
}
