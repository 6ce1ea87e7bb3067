import { boxOf, centreOf, cornersOf, type Point, type Size } from '../../../../engine/core/geometry.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { type Edge, edge, type Flap, type Net, netOf, notch, notched, tab } from '../../../../engine/print/net.ts';
import { glueArea, nameTag } from '../../../../engine/print/net-piece.ts';
import { at, group } from '../../../../engine/scene/draw.ts';
import type { BoxArt } from './art.ts';
import { CHEEK, type Measures, TAIL, WALL } from './measures.ts';
import { BOX_PARTS } from './words.ts';

/**
 * The lid lies loose on the stack, and a gate hangs from its front edge, one card's thickness below it. The slit between
 * them sinks with the stack, so the top card always has a level way out, and the gate holds back all the others. A
 * spring under a fixed roof would give way to the thumb. In play the tray stands on its case, so the gate hangs free.
 */
export interface BoxNets {
  readonly tray: Net;
  readonly lid: Net;
  readonly gate: Net;
  readonly case: Net;
}

const GRIP_DEPTH = 18;
/** The sizes of the lettering that names a piece, and a part of one. */
const [PIECE_NAME, PART_NAME] = [7, 3.2];

export function boxNets(measures: Measures, art: BoxArt, lang: Language): BoxNets {
  return {
    tray: trayNet(measures, art, lang),
    lid: lidNet(measures, art, lang),
    gate: gateNet(measures, art, lang),
    case: caseNet(measures, art, lang),
  };
}

function trayNet({ card, tray: { width, length, height }, gap }: Measures, art: BoxArt, lang: Language): Net {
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
  const short = CHEEK + 1;
  // The floor's front corners are cut away, so that the gate's ends can sink past them.
  const side = (width - card.width) / 2;
  const right: Point[] = [
    [width, 0],
    [width, length - short],
    [width - side, length - short],
    [width - side, length],
  ];
  const floor = [...right, ...right.map(([x, y]): Point => [width - x, y]).reverse()];
  return netOf(
    {
      name: 'floor',
      width,
      height: length,
      shape: () => floor,
      captions: () =>
        group(
          nameTag(lang, BOX_PARTS.gap, [width / 2, 4], PART_NAME, width * 0.8),
          nameTag(lang, BOX_PARTS.tray, [width / 2, length / 2], PIECE_NAME, width * 0.8),
          nameTag(lang, BOX_PARTS.openEnd, [width / 2, length - 4], PART_NAME, width * 0.8),
        ),
    },
    ...wall('left', 'left', { inset: [0, short], art: art.frieze }),
    ...wall('right', 'right', { inset: [short, 0], art: art.frieze }),
    ...wall('back left', 'top', { inset: [half, 0], art: art.plain }),
    ...wall('back right', 'top', { inset: [0, half], art: art.plain }),
    tab('A', edge('back left', 'right'), edge('left', 'left')),
    tab('B', edge('back right', 'left'), edge('right', 'right')),
  );
}

/** The lid has two layers, folded along the front edge, so that it is opaque and the edge is smooth. */
function lidNet({ lid, window, gap, gate }: Measures, art: BoxArt, lang: Language): Net {
  const [middle, neck, bar] = [lid.width / 2, gap / 2 - 1, gap / 2 + 7];
  const right: Point[] = [
    [middle + bar - 2, -TAIL.neck - TAIL.bar],
    [middle + bar, -TAIL.neck],
    [middle + neck, -TAIL.neck],
    [middle + neck, 0],
    [lid.width, 0],
    [lid.width, lid.height],
  ];
  const hanger = (side: Edge, inset: Flap['inset']): Flap => ({
    name: side,
    on: edge('top', side),
    height: Math.min(CHEEK, gate.height),
    inset,
    art: (size) => glueArea(cornersOf(boxOf(size))),
  });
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
      captions: ({ width, height }) =>
        group(
          nameTag(lang, BOX_PARTS.window, [middle, window.height + 3.5], PART_NAME, width * 0.4),
          [0.14, 0.86].map((share) => nameTag(lang, BOX_PARTS.ear, [width * share, 4], PART_NAME, width * 0.24)),
          nameTag(lang, BOX_PARTS.lid, [middle, height / 2], PIECE_NAME, width * 0.8),
          nameTag(lang, BOX_PARTS.tail, [middle, height - 3.5], PART_NAME, width * 0.8),
        ),
    },
    hanger('left', [lid.height - CHEEK, 0]),
    hanger('right', [0, lid.height - CHEEK]),
  );
}

/** The gate's front has two layers, folded along the top, so that a card slides over a straight, smooth edge. */
function gateNet({ gate }: Measures, art: BoxArt, lang: Language): Net {
  const cheek = (side: Edge): Flap => ({ name: side, on: edge('front', side), height: CHEEK, art: art.plain });
  return netOf(
    { name: 'front', ...gate, art: art.plain },
    {
      name: 'lining',
      on: edge('front', 'top'),
      height: gate.height,
      inset: [WALL, WALL],
      fold: 180,
      captions: (size) => {
        const [x, y] = centreOf(boxOf(size));
        return at(
          { x, y, rotate: 180 },
          nameTag(lang, BOX_PARTS.gate, [0, 0], Math.min(PIECE_NAME, size.height / 2), size.width * 0.8),
        );
      },
    },
    cheek('left'),
    cheek('right'),
  );
}

/** A side of the case, with a notch at its right end through which to grip the tray. */
function sideWithGrip({ width, height }: Size): Point[] {
  const grip = notch([width, height / 2], [0, -Math.min(10, height * 0.33)], [-Math.min(GRIP_DEPTH, width / 3), 0]);
  return notched({ width, height }, 'right', grip);
}

function caseNet({ case: { width, length, height } }: Measures, art: BoxArt, lang: Language): Net {
  const mirrored = (size: Size): Point[] => sideWithGrip(size).map(([x, y]) => [size.width - x, y]);
  const endTab = Math.min(9, height / 2);
  return netOf(
    { name: 'top', width, height: length, art: art.cover },
    { name: 'left', on: edge('top', 'left'), height, shape: mirrored, art: art.spine },
    { name: 'right', on: edge('top', 'right'), height, shape: sideWithGrip, art: art.spine },
    { name: 'base', on: edge('right', 'bottom'), height: width, art: art.base },
    { name: 'end', on: edge('top', 'bottom'), height, art: art.spine },
    {
      ...tab('C', edge('left', 'bottom'), edge('base', 'bottom')),
      // The case is printed all over, so its name stands on a tab.
      captions: (size) =>
        nameTag(lang, BOX_PARTS.case, [size.width * 0.72, size.height / 2], size.height * 0.55, size.width * 0.32),
    },
    tab('D', edge('left', 'right'), edge('end', 'left'), endTab),
    tab('E', edge('right', 'left'), edge('end', 'right'), endTab),
    tab('F', edge('base', 'left'), edge('end', 'bottom'), endTab),
  );
}
