import { cornersOf } from '../../../engine/core/geometry.ts';
import {
  blankSideOf,
  type FoldedPanel,
  faceDown,
  faceUp,
  folded,
  type Plane,
  pointOn,
  type Vector,
} from '../../../engine/print/folding.ts';
import { netOf, PAPER, type Panel } from '../../../engine/print/net.ts';
import { glueArea } from '../../../engine/print/net-piece.ts';
import { OVERLAP } from '../../../engine/print/tiles.ts';
import { at, group } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { wallsRising } from '../../common/box.ts';
import type { Step } from '../../common/steps.ts';
import { BOARD_SIZE, MIDDLE } from '../board/layout.ts';
import { BEHIND, FLOOR, type TrayNets, TUBES } from './nets.ts';
import { TRAY_STEPS } from './words.ts';

const { width, height } = BOARD_SIZE;

/** The post, the beam on it and the top piece on that, against the back of a board that lies in `board`. */
export function support(nets: TrayNets, board: Plane): FoldedPanel[][] {
  const { post, beam, top } = TUBES;
  const beamTop = height - post.height - beam.width;
  const onBack = (x: number, y: number): Vector => pointBehind(board, x, y);
  const upwards: Vector = [-board.down[0], -board.down[1], -board.down[2]];
  return [
    folded(nets.post, { ...board, origin: onBack(MIDDLE - post.width / 2, height - post.height) }),
    folded(nets.beam, {
      origin: onBack(MIDDLE - beam.height / 2, beamTop + beam.width),
      across: upwards,
      down: board.across,
    }),
    folded(nets.top, { ...board, origin: onBack(MIDDLE - top.width / 2, beamTop - top.height) }),
  ];
}

function pointBehind(plane: Plane, x: number, y: number): Vector {
  return pointOn({ ...plane, origin: pointOn({ ...plane, across: blankSideOf(plane) }, [PAPER, 0]) }, [x, y]);
}

/** The board as it stands in a tray whose back left corner is at the origin, or `lift` above that. */
export function upright(lift = 0): Plane {
  return { origin: [FLOOR.width / 2 - MIDDLE, BEHIND, -height - lift], across: [1, 0, 0], down: [0, 0, 1] };
}

/** `picture` is the front of the board, which is `tiled` unless it fits on one sheet. */
export function traySteps(nets: TrayNets, picture: Drawing, tiled: boolean): Step[] {
  const tray = (progress?: (panel: Panel) => number): FoldedPanel[] =>
    folded(nets.tray, faceDown([FLOOR.width, 0, 0]), progress);
  const sheet = (plane: Plane, length: number, art: Drawing): FoldedPanel[] =>
    folded(netOf({ name: 'board', width, height: length, art: () => art }), plane);
  const board = (plane: Plane): FoldedPanel[] => sheet(plane, height, picture);
  const seam = (height - OVERLAP) / 2;
  const strip = glueArea(cornersOf({ x: 0, y: seam, width, height: OVERLAP }));
  const join: Step = {
    words: TRAY_STEPS.join,
    stage: {
      things: [
        sheet(faceUp(), seam + OVERLAP, group(picture, strip)),
        sheet(faceUp([0, seam + 60, 0]), height - seam, at({ y: -seam }, picture)),
      ],
      arrows: [
        [
          [width + 30, seam + 130, 0],
          [width + 30, seam + 10, 0],
        ],
      ],
    },
  };
  const lift = 60;
  return [
    tiled ? join : { words: TRAY_STEPS.trim, stage: { things: [board(faceUp())] } },
    {
      words: TRAY_STEPS.tubes,
      stage: {
        things: [
          folded(nets.post, faceDown(), () => 0.75),
          folded(nets.beam, faceDown([130, 0, 0]), () => 0.75),
          folded(nets.top, faceDown([230, 0, 0]), () => 0.75),
        ],
        lettered: true,
      },
    },
    { words: TRAY_STEPS.support, stage: { things: [board(faceDown()), ...support(nets, faceDown())] } },
    {
      words: TRAY_STEPS.walls,
      stage: { things: [tray(wallsRising)], lettered: true },
    },
    {
      words: TRAY_STEPS.slots,
      stage: {
        things: [tray()],
        arrows: [0, FLOOR.width].map((x) => [
          [x, BEHIND, -65],
          [x, BEHIND, -28],
        ]),
      },
    },
    {
      words: TRAY_STEPS.stand,
      stage: {
        things: [tray(), board(upright(lift)), ...support(nets, upright(lift))],
        arrows: [
          [
            [width, BEHIND, -160],
            [width, BEHIND, -40],
          ],
        ],
      },
    },
  ];
}
