import type { Point, Size } from '../../../engine/core/geometry.ts';
import { type Edge, edge, type Flap, type Net, netOf, notch, tab } from '../../../engine/print/net.ts';
import type { BoxArt } from './art.ts';
import { type Measures, TAIL, WALL } from './measures.ts';

/**
 * The tray is open at the front for its whole depth, and the lid lies loose on the stack. So the top card always has
 * a level way out under the lid, and there is never a gap through which to see its picture. The case closes the tray.
 */
export interface BoxNets {
  readonly tray: Net;
  readonly lid: Net;
  readonly case: Net;
}

const GRIP_DEPTH = 18;

export function boxNets(measures: Measures, art: BoxArt): BoxNets {
  return { tray: trayNet(measures, art), lid: lidNet(measures, art), case: caseNet(measures, art) };
}

function trayNet({ tray: { width, length, height }, gap }: Measures, art: BoxArt): Net {
  const wall = (name: string, side: Edge, rest: Partial<Flap>): Flap[] => [
    { name, on: edge('floor', side), height, ...rest },
    {
      name: `${name} lining`,
      on: edge(name, 'bottom'),
      height: height - WALL,
      inset: [WALL, WALL],
      fold: 180,
      art: art.plain,
    },
  ];
  const half = (width + gap) / 2;
  return netOf(
    { name: 'floor', width, height: length, art: art.paper },
    ...wall('left', 'left', { art: art.frieze }),
    ...wall('right', 'right', { art: art.frieze }),
    ...wall('back left', 'top', { inset: [half, 0], art: art.plain }),
    ...wall('back right', 'top', { inset: [0, half], art: art.plain }),
    tab('A', edge('back left', 'right'), edge('left', 'left')),
    tab('B', edge('back right', 'left'), edge('right', 'right')),
  );
}

/** Two layers, folded along the front edge, so that it is opaque and the edge is smooth. */
function lidNet({ lid, window, gap }: Measures, art: BoxArt): Net {
  const [middle, neck, bar] = [lid.width / 2, gap / 2 - 1, gap / 2 + 7];
  const right: Point[] = [
    [middle + bar - 2, -TAIL.neck - TAIL.bar],
    [middle + bar, -TAIL.neck],
    [middle + neck, -TAIL.neck],
    [middle + neck, 0],
    [lid.width, 0],
    [lid.width, lid.height],
  ];
  const corners = [
    ...right,
    ...notch([middle, lid.height], [window.width / 2, 0], [0, -window.height]),
    ...right.map(([x, y]): Point => [lid.width - x, y]).reverse(),
  ];
  return netOf(
    { name: 'top', ...lid, shape: () => corners, art: art.lid },
    {
      name: 'underside',
      on: edge('top', 'bottom'),
      height: lid.height,
      fold: 180,
      shape: () => corners.map(([x, y]) => [x, lid.height - y]),
      art: art.paper,
    },
  );
}

/** A side of the case, with a notch at its right end through which to grip the tray. */
function gripped({ width, height }: Size): Point[] {
  return [
    [0, 0],
    [width, 0],
    ...notch([width, height / 2], [0, -Math.min(10, height * 0.33)], [-Math.min(GRIP_DEPTH, width / 3), 0]),
    [width, height],
    [0, height],
  ];
}

function caseNet({ case: { width, length, height } }: Measures, art: BoxArt): Net {
  const mirrored = (size: Size): Point[] => gripped(size).map(([x, y]) => [size.width - x, y]);
  const endTab = Math.min(9, height / 2);
  return netOf(
    { name: 'top', width, height: length, art: art.cover },
    { name: 'left', on: edge('top', 'left'), height, shape: mirrored, art: art.spine },
    { name: 'right', on: edge('top', 'right'), height, shape: gripped, art: art.spine },
    { name: 'base', on: edge('right', 'bottom'), height: width, art: art.base },
    { name: 'end', on: edge('top', 'bottom'), height, art: art.spine },
    tab('C', edge('left', 'bottom'), edge('base', 'bottom')),
    tab('D', edge('left', 'right'), edge('end', 'left'), endTab),
    tab('E', edge('right', 'left'), edge('end', 'right'), endTab),
    tab('F', edge('base', 'left'), edge('end', 'bottom'), endTab),
  );
}
