// A 3D model of the stand, for the drawings of its assembly steps and for calculating how steady it is.

import { radians } from '../../../../engine/core/geometry.ts';
import {
  blankSideOf,
  type FoldedPanel,
  faceUp,
  folded,
  type Plane,
  pointOn,
} from '../../../../engine/print/folding.ts';
import { type Net, PAPER } from '../../../../engine/print/net.ts';
import { BOARD_SIZE } from '../board/layout.ts';
import { FLOOR, HEADROOM, INSET, LEAN, LEDGE, SIDES_OF_BOARD, type StandNets, TAB, WING } from './nets.ts';

const { width, height } = BOARD_SIZE;

/** The plane of the standing board. Its foot runs along the x axis, and the tray lies behind it. */
export function boardPlane(): Plane {
  const [sin, cos] = [Math.sin(radians(LEAN)), Math.cos(radians(LEAN))];
  return { origin: [0, -height * sin, -height * cos], across: [1, 0, 0], down: [0, sin, cos] };
}

/** The plane that lies against the back of the board, with its origin at the board's point x, y. */
function onBack(board: Plane, x: number, y: number): Plane {
  const behind = pointOn({ ...board, across: blankSideOf(board) }, [PAPER, 0]);
  return { ...board, origin: pointOn({ ...board, origin: behind }, [x, y]) };
}

/** The wings and the ledge on a board. `folds` is 1 for standing out, and 2 for lying flat. */
export function wingsOn(nets: StandNets, board: Plane, folds = 1): FoldedPanel[][] {
  const gluedAt = (net: Net, x: number, y: number): FoldedPanel[] => folded(net, onBack(board, x, y), () => folds);
  const hinges = { left: INSET, right: width - INSET - TAB };
  return [
    ...SIDES_OF_BOARD.flatMap((side) => [
      gluedAt(nets[`${side}-lower`], hinges[side], height - WING.lower.length),
      gluedAt(nets[`${side}-upper`], hinges[side], HEADROOM),
    ]),
    gluedAt(nets.ledge, (width - LEDGE.width) / 2, HEADROOM),
  ];
}

/** The tray on the table, behind the foot of the standing board. */
export function trayBehind(nets: StandNets): FoldedPanel[] {
  return folded(nets.tray, faceUp([INSET, -FLOOR.height, 0]));
}
