import { type FoldedPanel, faceDown, faceUp, folded, uprightPlane } from '../../../../engine/print/folding.ts';
import { PAPER, type Panel } from '../../../../engine/print/net.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { pile } from '../../../common/box.ts';
import { downTo, lengthwiseTo, type Step } from '../../../common/steps.ts';
import { type Measures, TAIL, WALL } from './measures.ts';
import type { BoxNets } from './nets.ts';
import { BOX_STEPS } from './words.ts';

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
  const gateUnder = (level: number, ahead = 0): FoldedPanel[] =>
    folded(nets.gate, uprightPlane([(width - gate.width) / 2, WALL + lid.height + PAPER + ahead, 1 - level]));
  const lidAlone = (level: number): FoldedPanel[] =>
    folded(nets.lid, faceUp([(width - lid.width) / 2, WALL, -level - 1]));
  const lidAt = (level: number): FoldedPanel[][] => [lidAlone(level), gateUnder(level)];
  const cards = (top: number, depth: number, out = 0): FoldedPanel[] =>
    folded(pile(card, depth, picture), faceUp([(width - card.width) / 2, WALL + out, -top]));
  const caseAt = (y: number, z: number): FoldedPanel[] => folded(nets.case, faceUp([(width - outer.width) / 2, y, z]));
  const half = stack / 2;
  const raised = height + length * 0.62;

  return [
    { words: BOX_STEPS.walls, stage: { things: [tray(wallsRising)], lettered: true } },
    {
      words: BOX_STEPS.linings,
      stage: {
        things: [tray((panel) => (isLining(panel) ? 0.8 : 1))],
        arrows: [downTo([width * 0.3, length * 0.6, -height - length * 0.3], -height / 3)],
      },
    },
    {
      words: BOX_STEPS.lid,
      stage: {
        things: [folded(nets.lid, faceUp(), ({ name }) => (name === 'underside' ? 0.14 : 0))],
        arrows: [lengthwiseTo([lid.width * 1.15, length * 1.6, length * 0.4], length * 0.9)],
      },
    },
    {
      words: BOX_STEPS.gate,
      stage: {
        things: [cards(-0.2, PAPER / 2, length * 0.3), lidAlone(0), gateUnder(-4, length * 0.6)],
        arrows: [lengthwiseTo([width * 1.15, length * 1.55, 0], length * 1.05)],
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
