// One-step cures for a shape's fault. Each is tried out first, since curing one shape can spoil another.

import { polar, translation } from '../../../../engine/core/geometry.ts';
import { memoizeWeakly, range } from '../../../../engine/core/list.ts';
import { type ShapeFault, SPOILING, shapeFaults } from '../../picture/checks.ts';
import { FAIR, fairnessFaults } from '../../picture/fairness.ts';
import { narrowestWidth } from '../../picture/figure.ts';
import { CANVAS, type Picture, type Shape } from '../../picture/picture.ts';
import { type EditStep, resized, restackEntries, shiftInside, transformed } from './actions.ts';
import {
  copiesWith,
  entryOfShape,
  type Scene,
  type Selection,
  sceneAfter,
  selectionBounds,
  selectionOfCopy,
} from './scene.ts';

/** What is wrong with the shape at index `shape`. */
export interface FaultOfShape {
  readonly code: ShapeFault['code'] | 'small-answer' | 'small-shape';
  readonly shape: number;
}

export interface Remedy {
  readonly kind: 'toFront' | 'moveAside' | 'moveIn' | 'shrink' | 'enlarge';
  readonly step: EditStep;
}

/** A shape that is moved onto the card ends this far inside, since rounding could leave its edge just outside. */
const INSET = 0.5;
/** How far a shape is moved aside, as shares of its size. */
const ASIDE = [0.3, 0.6, 1.1];

/** The faults of a picture's shapes: those that make it unplayable, and the lesser ones. */
export const faultsOfShapes = memoizeWeakly((picture: Picture) => {
  const faults = shapeFaults(picture);
  const small = fairnessFaults(picture).filter((fault) => 'shape' in fault);
  const spoiling: FaultOfShape[] = faults.filter(({ code }) => SPOILING.includes(code));
  const lesser: FaultOfShape[] = [...faults.filter(({ code }) => !SPOILING.includes(code)), ...small];
  return { spoiling, lesser };
});

/** Whether `after` has fewer faults that make it unplayable, or as many of those and fewer lesser ones. */
function hasFewerFaults(after: Picture, before: Picture): boolean {
  const [now, was] = [faultsOfShapes(after), faultsOfShapes(before)];
  return (now.spoiling.length - was.spoiling.length || now.lesser.length - was.lesser.length) < 0;
}

/**
 * The first remedy that leaves fewer faults, so that taking one remedy after another always comes to an end. If a
 * hidden shape cannot come to the front, it is moved aside, or else `mover` is, if that is given.
 */
export function remedyFor(scene: Scene, fault: FaultOfShape, mover?: Selection): Remedy | undefined {
  for (const remedy of candidates(scene, fault, mover)) {
    const { edits } = remedy.step;
    if (edits.length > 0 && hasFewerFaults(sceneAfter(scene, edits).picture, scene.picture)) return remedy;
  }
  return undefined;
}

function* candidates(scene: Scene, { code, shape }: FaultOfShape, mover?: Selection): Generator<Remedy> {
  const own = entryOfShape(scene, shape);
  const selection = [own];
  const remedy = (kind: Remedy['kind'], step: EditStep): Remedy => ({ kind, step: { selection, ...step } });
  const width = narrowestWidth((scene.picture[shape] as Shape).figure);
  switch (code) {
    case 'hidden':
    case 'thin':
      for (const copy of copiesWith(scene, shape).toReversed())
        yield remedy('toFront', restackEntries(scene, [selectionOfCopy(copy)], 1, true));
      for (const moving of mover?.length ? [mover, selection] : [selection])
        for (const step of movesAside(scene, moving)) yield remedy('moveAside', step);
      break;
    case 'off-card':
      yield remedy('moveIn', movedInside(scene, selection));
      // Moving one copy in may push another out, so they are also tried as one.
      yield remedy('moveIn', movedInside(scene, [{ ...own, whole: true }]));
      yield remedy('shrink', fittedInside(scene, selection));
      break;
    case 'too-small':
    case 'small-shape':
      yield remedy('enlarge', resized(scene, selection, (FAIR.shapeWidth + 0.1) / width));
      break;
    case 'small-answer':
      yield remedy('enlarge', resized(scene, selection, (FAIR.answerWidth + 0.1) / width));
      break;
  }
}

function* movesAside(scene: Scene, selection: Selection): Generator<EditStep> {
  const { width, height } = selectionBounds(scene, selection);
  for (const share of ASIDE)
    for (const quarter of range(4)) {
      const [x, y] = polar([0, 0], Math.ceil(share * Math.max(width, height)), 90 * quarter);
      yield transformed(scene, selection, translation(x, y));
    }
}

function movedInside(scene: Scene, selection: Selection): EditStep {
  const [x = 0, y = 0] = shiftInside(selectionBounds(scene, selection)).map((by) => by + Math.sign(by) * INSET);
  return transformed(scene, selection, translation(x, y));
}

/** Moves the selection onto the card, after making it smaller if it would not fit. */
export function fittedInside(scene: Scene, selection: Selection): EditStep {
  const { width, height } = selectionBounds(scene, selection);
  const factor = (CANVAS - 4 * INSET) / Math.max(width, height);
  const smaller = factor < 1 ? resized(scene, selection, factor).edits : [];
  return { edits: [...smaller, ...movedInside(sceneAfter(scene, smaller), selection).edits] };
}
