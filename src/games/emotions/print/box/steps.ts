import type { Size } from '../../../../engine/core/geometry.ts';
import {
  type FoldedPanel,
  faceDown,
  faceUp,
  folded,
  type Plane,
  uprightPlane,
} from '../../../../engine/print/folding.ts';
import type { Net } from '../../../../engine/print/net.ts';
import { pile } from '../../../common/box.ts';
import { downTo, type Step } from '../../../common/steps.ts';
import { faceWallpaper } from '../art/wallpaper.ts';
import type { TuckBoxSize } from './net.ts';
import { TUCK_STEPS } from './words.ts';

/** How far each panel is folded, from 0 for flat to 1 for finished. A panel that is not listed is fully folded. */
type Folds = Readonly<Record<string, number>>;

const TOP_OPEN: Folds = { lid: -0.2, tuck: 0.3, 'left flap left': -0.3, 'right flap right': -0.3 };
const BASE_OPEN: Folds = { 'front base': 0, 'back base': 0, 'left flap right': 0, 'right flap left': 0 };
/**
 * The small flaps are folded a little past a right angle, so that the half of the base that is glued onto them hides
 * them.
 */
const SMALL_FLAPS_IN: Folds = { 'left flap right': 1.05, 'right flap left': 1.05 };
const TOP_AJAR: Folds = { lid: 0.55, tuck: 0.9 };

export function boxSteps(net: Net, { width, height, depth }: TuckBoxSize, card: Size): Step[] {
  const foldedBox = (plane: Plane, folds: Folds): FoldedPanel[] => folded(net, plane, ({ name }) => folds[name] ?? 1);
  const cards = folded(pile(card, depth - 2, faceWallpaper(card, 0)), uprightPlane([1, -1, -height * 0.4]));
  return [
    { words: TUCK_STEPS.cut, stage: { things: [folded(net, faceUp(), () => 0)], lettered: true } },
    {
      words: TUCK_STEPS.tube,
      stage: { things: [foldedBox(faceDown(), { ...TOP_OPEN, ...BASE_OPEN, back: 0.72 })], lettered: true },
    },
    {
      words: TUCK_STEPS.base,
      stage: { things: [foldedBox(faceUp(), { ...TOP_OPEN, 'front base': 0, 'back base': 0 })] },
    },
    {
      words: TUCK_STEPS.seam,
      stage: { things: [foldedBox(faceUp(), { ...TOP_OPEN, ...SMALL_FLAPS_IN, 'back base': 0.15 })] },
    },
    {
      words: TUCK_STEPS.fill,
      stage: {
        things: [foldedBox(uprightPlane(), TOP_OPEN), cards],
        arrows: [downTo([width * 1.3, -depth, -height * 0.5], 0)],
      },
    },
    { words: TUCK_STEPS.close, stage: { things: [foldedBox(uprightPlane(), TOP_AJAR)] } },
  ];
}
