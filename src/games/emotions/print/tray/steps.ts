import { cornersOf, radians } from '../../../../engine/core/geometry.ts';
import { type FoldedPanel, faceUp, folded, type Plane, type Vector } from '../../../../engine/print/folding.ts';
import { type Net, netOf, PAPER } from '../../../../engine/print/net.ts';
import { glueArea } from '../../../../engine/print/net-piece.ts';
import { OVERLAP } from '../../../../engine/print/tiles.ts';
import { at, group } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { pile } from '../../../common/box.ts';
import { downTo, lengthwiseTo, type Step } from '../../../common/steps.ts';
import { faceWallpaper } from '../art/wallpaper.ts';
import { BOARD_SIZE } from '../board/layout.ts';
import { boardPlane, trayBehind, wingsOn } from './model.ts';
import { BOX_PLACE, FLOOR, INSET, LEAN, SIDES_OF_BOARD, type StandNets, WING } from './nets.ts';
import { TRAY_STEPS } from './words.ts';

const { width, height } = BOARD_SIZE;
/** About the size of the box of cards, which lies on its back. */
const CARD_BOX = { width: 89, height: 58, depth: 48 };

/** Rotates folded nets by half a turn on the table, so that their backs show. */
function fromBehind(things: readonly (readonly FoldedPanel[])[]): FoldedPanel[][] {
  const turned = ([x, y, z]: Vector): Vector => [-x, -y, z];
  return things.map((net) =>
    net.map((panel) => ({
      ...panel,
      origin: turned(panel.origin),
      across: turned(panel.across),
      down: turned(panel.down),
    })),
  );
}

/**
 * The assembly steps of the stand. `picture` is the front of the board, and `tiled` says that it takes several sheets.
 */
export function traySteps(nets: StandNets, picture: Drawing, tiled: boolean): Step[] {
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
      arrows: [lengthwiseTo([width + 30, seam + 130, 0], seam + 10)],
    },
  };
  const flat = (net: Net, plane: Plane): FoldedPanel[] => folded(net, plane, () => 0);
  const turnedOver: Plane = { origin: [-width, height, PAPER], across: [1, 0, 0], down: [0, -1, 0] };
  const lying = [board(turnedOver), flat(nets.tray, faceUp([INSET - width, -FLOOR.height, 0]))];
  const standing = [board(boardPlane()), ...wingsOn(nets, boardPlane()), trayBehind(nets)];
  const boxCorner: Vector = [-(width + CARD_BOX.width) / 2, BOX_PLACE - CARD_BOX.height / 2, -CARD_BOX.depth];
  const box = folded(pile(CARD_BOX, CARD_BOX.depth, faceWallpaper(CARD_BOX, 0)), faceUp(boxCorner));
  const clipAt = WING.lower.bottom / Math.cos(radians(LEAN)) - 6;
  const { upper, overlap } = WING;
  return [
    tiled ? join : { words: TRAY_STEPS.trim, stage: { things: [board(faceUp())] } },
    {
      words: TRAY_STEPS.wings,
      stage: {
        things: SIDES_OF_BOARD.flatMap((side, index) => [
          flat(nets[`${side}-lower`], faceUp([index * 50, upper.length + 2 * overlap, 0])),
          flat(nets[`${side}-upper`], faceUp([index * 50, 0, 0])),
        ]),
        arrows: [lengthwiseTo([150, upper.length - 90, 0], upper.length)],
      },
    },
    { words: TRAY_STEPS.tray, stage: { things: lying } },
    { words: TRAY_STEPS.support({ inset: INSET }), stage: { things: [...lying, ...wingsOn(nets, turnedOver)] } },
    {
      words: TRAY_STEPS.stand,
      stage: {
        things: [...fromBehind(standing), box],
        arrows: [INSET, width - INSET].map((x) => downTo([-x, clipAt, -75], -20)),
      },
    },
    { words: TRAY_STEPS.play, stage: { things: standing } },
  ];
}
