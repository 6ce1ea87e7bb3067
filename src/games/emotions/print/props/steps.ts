import { WHITE } from '../../../../engine/core/colour.ts';
import { type Box, boxOf, grow } from '../../../../engine/core/geometry.ts';
import { cyclic } from '../../../../engine/core/list.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { faceUp, folded } from '../../../../engine/print/folding.ts';
import { FOLD } from '../../../../engine/print/marks.ts';
import { flatCorners, type Net, panelOf } from '../../../../engine/print/net.ts';
import { printedSide } from '../../../../engine/print/net-piece.ts';
import {
  at,
  ellipse,
  fitted,
  group,
  type Layers,
  path,
  polygon,
  rect,
  transformed,
} from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { CREAM, GREY, INK, MIST, RED } from '../../../../engine/scene/style.ts';
import { arrow } from '../../../common/illustration.ts';
import type { Step } from '../../../common/steps.ts';
import { withMirrorImage } from '../../face/pen.ts';
import { HEROES } from '../art/heroes/index.ts';
import { LILAC } from '../art/style.ts';
import { FIGURE, figureNet, foldedFigure, markerNet, paperClip, queueOf } from './figures.ts';
import { BRIDGE, EYE, FLAP, MASK, maskNet, NOSE } from './mask.ts';
import { RIBBON_HOLE } from './ribbon.ts';
import { PROP_STEPS } from './words.ts';

const STRING = { stroke: RED, width: 1.8 };

function picture(bounds: Box, ...layers: Layers): Step['stage'] {
  return (box) => fitted(bounds, box, layers);
}

/** A net cut out and lying flat. */
function flat(net: Net, side: 'printed' | 'blank', pen: number): Drawing[] {
  return net.map((panel) =>
    group(
      side === 'printed'
        ? transformed(panel.flat, printedSide(panel, net))
        : polygon(flatCorners(panel), { fill: CREAM, wash: true }),
      transformed(
        panel.flat,
        [panel.corners, ...(panel.windows?.(panel) ?? [])].map((corners, index) =>
          polygon(corners, { stroke: INK, width: pen, fill: index > 0 ? WHITE : undefined }),
        ),
      ),
    ),
  );
}

function tapingPicture(lang: Language): Step['stage'] {
  const net = figureNet(cyclic(HEROES, 0), lang);
  return picture(
    { x: -44, y: -19, width: 76, height: 38 },
    at({ x: -43 }, flat(net, 'printed', 0.25), path(`M0 0H${FIGURE.width}`, FOLD)),
    at({ x: -8 }, flat(net, 'blank', 0.25), path(`M0 0H${FIGURE.width}`, FOLD)),
    rect({ x: 6, y: 2, width: 7, height: 13 }, { fill: MIST, stroke: GREY, width: 0.2 }),
    at({ x: 2, y: 8 }, paperClip()),
    arrow(RED, [20, -14], [24, -10], [25, -4], [23, 2]),
  );
}

function clippingPicture(lang: Language): Step['stage'] {
  const board = { x: 0, y: -28.5, width: 34, height: 57 };
  const onHouse = (y: number, heroes: readonly number[]): Drawing[] =>
    queueOf(heroes.length).map((out, place) =>
      at({ x: -out, y }, foldedFigure(cyclic(HEROES, cyclic(heroes, place)), lang, 'right')),
    );
  return picture(
    { ...board, x: -3 * FIGURE.width, width: board.width + 3 * FIGURE.width },
    rect(board, { fill: LILAC, wash: true }),
    path(`M0-9.5H${board.width}M0 9.5H${board.width}`, { stroke: WHITE, width: 0.8 }),
    rect(board, { stroke: INK, width: 0.3 }),
    onHouse(-19, [0]),
    onHouse(19, [1, 2, 3]),
  );
}

function cuttingPicture(): Step['stage'] {
  const [x, y] = BRIDGE;
  const cut = { stroke: RED, width: 2.4 };
  return picture(
    boxOf(MASK),
    flat(maskNet(), 'printed', 0.8),
    at({ x, y }, withMirrorImage(ellipse([EYE.x, 0], EYE.rx, EYE.ry, cut)), path(NOSE, cut)),
  );
}

/** The mask from behind. */
function stringingPicture(): Step['stage'] {
  const net = maskNet();
  const [x, y] = BRIDGE;
  const flap = { ...panelOf(net, 'left'), flat: [0, 1, -1, 0, x, -FLAP.width / 2] as const };
  return picture(
    grow(boxOf(MASK), 50, 0),
    flat([panelOf(net, 'face')], 'blank', 0.8),
    at(
      { x, y },
      path(NOSE, { stroke: INK, width: 0.8 }),
      withMirrorImage(
        ...flat([flap], 'printed', 0.8),
        path(`M${x - FLAP.hole} 0C100-14 122 0 112 30S108 70 126 84`, STRING),
      ),
    ),
  );
}

function hangingPicture(ribbon: Net): Step['stage'] {
  const [x, y] = RIBBON_HOLE;
  const box = boxOf(panelOf(ribbon, 'ribbon'));
  return picture(
    { ...box, y: -28, height: box.height + 28 },
    flat(ribbon, 'printed', 0.8),
    at({ x, y }, path('M0 0C-34-48 34-48 0 0', STRING)),
  );
}

export function propSteps(ribbon: Net, hasMarker: boolean, lang: Language): Step[] {
  const marker = { words: PROP_STEPS.marker, stage: { things: [folded(markerNet(), faceUp(), () => 0.2)] } };
  return [
    { words: PROP_STEPS.figure, stage: tapingPicture(lang) },
    { words: PROP_STEPS.clip, stage: clippingPicture(lang) },
    { words: PROP_STEPS.holes, stage: cuttingPicture() },
    { words: PROP_STEPS.strings, stage: stringingPicture() },
    { words: PROP_STEPS.ribbon, stage: hangingPicture(ribbon) },
    ...(hasMarker ? [marker] : []),
  ];
}
