import {
  type FoldedPanel,
  faceDown,
  faceUp,
  folded,
  type Plane,
  uprightPlane,
} from '../../../../engine/print/folding.ts';
import { PAPER, type Panel } from '../../../../engine/print/net.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { pile } from '../../../common/box.ts';
import { downTo, lengthwiseTo, type Step } from '../../../common/steps.ts';
import { CHEEK, type Measures, TAIL, WALL } from './measures.ts';
import type { BoxNets } from './nets.ts';
import { BOX_PARTS, BOX_STEPS } from './words.ts';

/** How far each panel of the case is folded in the drawing that shows its tabs, where 1 is fully folded. */
const CASE_AJAR: Readonly<Record<string, number>> = { left: 0.1, C: 0.1, D: 0, E: 0.2, F: 0.2, end: -0.7 };

/**
 * The illustrated steps for making the box. In each, the tray's back left corner is at the origin. `picture` is the
 * front of a card.
 */
export function boxSteps(nets: BoxNets, measures: Measures, picture: Drawing): Step[] {
  const { card, stack, lid, gate } = measures;
  const { width, length, height } = measures.tray;
  const outer = measures.case;
  const tray = (progress?: (panel: Panel) => number): FoldedPanel[] =>
    folded(nets.tray, faceDown([width, 0, 0]), progress);
  const gateUnder = (level: number): FoldedPanel[] =>
    folded(nets.gate, uprightPlane([(width - gate.width) / 2, WALL + lid.height + PAPER, 1 - level]));
  const lidAlone = (level: number): FoldedPanel[] =>
    folded(nets.lid, faceUp([(width - lid.width) / 2, WALL, -level - 1]));
  const lidAt = (level: number): FoldedPanel[][] => [lidAlone(level), gateUnder(level)];
  const cards = (top: number, depth: number, out = 0): FoldedPanel[] =>
    folded(pile(card, depth, picture), faceUp([(width - card.width) / 2, WALL + out, -top]));
  const caseAt = (y: number, z: number): FoldedPanel[] => folded(nets.case, faceUp([(width - outer.width) / 2, y, z]));
  // The gate is glued to the lid while both lie upside down.
  const gateOnItsEdge = (y: number, z: number, progress?: (panel: Panel) => number): FoldedPanel[] => {
    const plane: Plane = { origin: [(width + gate.width) / 2, y, z], across: [-1, 0, 0], down: [0, 0, -1] };
    return folded(nets.gate, plane, progress);
  };
  const half = stack / 2;
  const raised = height + length * 0.62;

  return [
    { words: BOX_STEPS.walls, stage: { things: [tray(wallsRising)], lettered: true } },
    {
      words: BOX_STEPS.linings,
      stage: {
        things: [tray((panel) => (isLining(panel) ? 0.8 : 1))],
        arrows: [downTo([width * 0.3, length * 0.6, -height - length * 0.3], -height / 3)],
        callouts: [
          { name: BOX_PARTS.gap, from: [width * 0.6, -length * 0.35, -height * 1.5], to: [width / 2, 0, -height / 2] },
          { name: BOX_PARTS.openEnd, from: [width * 0.55, length * 1.45, 0], to: [width / 2, length, 0] },
        ],
      },
    },
    {
      words: BOX_STEPS.lid,
      stage: {
        things: [folded(nets.lid, faceUp(), ({ name }) => (name === 'underside' ? 0.14 : 0))],
        arrows: [lengthwiseTo([lid.width * 1.15, length * 1.6, length * 0.4], length * 0.9)],
        callouts: [
          { name: BOX_PARTS.window, from: [-width * 0.45, length * 1.3, 0], to: [lid.width / 2, lid.height, 0] },
          {
            name: BOX_PARTS.ear,
            from: [width * 1.6, length * 0.8, 0],
            to: [lid.width + CHEEK / 2, lid.height - CHEEK / 2, 0],
          },
        ],
      },
    },
    {
      words: BOX_STEPS.gate,
      stage: {
        things: [gateOnItsEdge(0, 0, (panel) => (isLining(panel) ? 0.6 : 0.7))],
      },
    },
    {
      words: BOX_STEPS.slit,
      stage: {
        things: [
          folded(nets.lid, faceDown([(width + lid.width) / 2, WALL, 0])),
          cards(1, PAPER / 2, length * 0.4),
          gateOnItsEdge(WALL + lid.height + PAPER, -1 - PAPER),
        ],
        arrows: [lengthwiseTo([width / 2, length * 1.45, -1], length * 1.8)],
        callouts: [
          { name: BOX_PARTS.card, from: [width * 1.3, length * 1.6, 0], to: [width * 0.9, length * 1.3, 0] },
          {
            name: BOX_PARTS.gate,
            from: [-width * 0.15, length * 0.7, -length * 0.35],
            to: [width * 0.2, length, -gate.height / 2],
          },
          { name: BOX_PARTS.lid, from: [width * 1.35, length * 0.2, 0], to: [width * 0.85, length * 0.2, 0] },
        ],
      },
    },
    {
      words: BOX_STEPS.case,
      stage: { things: [folded(nets.case, faceUp(), ({ name }) => CASE_AJAR[name] ?? 1)], lettered: true },
    },
    {
      words: BOX_STEPS.load,
      stage: {
        things: [tray(), cards(stack + PAPER, stack), ...lidAt(raised)],
        arrows: [downTo([width * 1.25, 0, -raised], -height)],
        callouts: [
          { name: BOX_PARTS.tail, from: [width * 0.7, -length * 0.55, -raised], to: [width / 2, -TAIL.bar, -raised] },
        ],
      },
    },
    {
      words: BOX_STEPS.draw,
      stage: {
        things: [
          caseAt(length - outer.length, PAPER),
          tray(),
          cards(half + PAPER, half),
          cards(half + 2 * PAPER, PAPER / 2, length * 0.7),
          ...lidAt(half + 0.4),
        ],
        arrows: [lengthwiseTo([width / 2, length * 1.72, -half], length * 2.15)],
      },
    },
    {
      words: BOX_STEPS.store,
      stage: {
        things: [
          tray(),
          cards(stack + PAPER, stack),
          ...lidAt(stack),
          caseAt(length + TAIL.bar, 2 * PAPER - outer.height),
        ],
        arrows: [lengthwiseTo([width * 1.25, length * 0.4, 0], length * 1.1)],
      },
    },
  ];
}

function isLining({ hinge }: Panel): boolean {
  return hinge?.fold === 180;
}

/** How far each fold of a tray is made while its tabs are glued. */
function wallsRising(panel: Panel): number {
  return isLining(panel) ? 0 : panel.glue ? 1 : 0.62;
}
