import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { distance, type Point } from '../../../../../../engine/core/geometry.ts';
import { useDeferOutsideChanges, useWindowEvent } from '../../../../../../ui/studio/hooks.ts';
import type { EditStep } from '../../../../edit/editor/actions.ts';
import { type Copy, copiesWith, selectedShapes, selectionOfCopy } from '../../../../edit/editor/scene.ts';
import { carriedFromTray, slidBy, tappedInTray } from '../../../../edit/editor/simple.ts';
import { shapeAt } from '../../../../edit/editor/tool.ts';
import { CANVAS } from '../../../../picture/picture.ts';
import type { Combination } from '../../../../rules/features.ts';
import { isPalm } from '../palm.ts';
import type { Easel } from './easel.ts';

/** The white rim that the card shows round the canvas, in canvas units. */
export const RIM = 3;
/** In pixels: how far beside a shape a finger still gets it, and how far it may slide and still tap. */
const REACH = 22;
const SLIDE = 8;

interface Drag {
  readonly pointerId: number;
  /** Where in the window the pointer went down, and where it is. */
  readonly from: Point;
  readonly at: Point;
  /** The shape that is being taken from the tray. */
  readonly carried?: Combination;
  readonly hasMoved?: boolean;
  /** Whether the carried shape has been over the card. */
  readonly hasReachedCard?: boolean;
  /** What letting go would do. */
  readonly step?: EditStep;
  stepAt(point: Point): EditStep | undefined;
}

export interface Dragging {
  readonly drag?: Drag;
  pressCard(event: PointerEvent): void;
  pressTray(event: PointerEvent, combination: Combination): void;
  /** Adds a shape from the tray, unless the press was a drag to the card. */
  tapTray(combination: Combination): void;
}

/** One shape is dragged at a time. Small hands touch in many places, so a finger that only rests gives way to the next. */
export function useDragging(canvas: RefObject<SVGSVGElement | null>, easel: Easel): Dragging {
  const { scene, selection } = easel;
  const [, show] = useState<Drag>();
  // This is kept in a ref, because several events may arrive between two renders.
  const live = useRef<{ drag?: Drag; scene: Easel['scene'] }>({ scene }).current;
  // A drag's edits apply only to the scene that it began on.
  if (live.scene !== scene) live.drag = undefined;
  live.scene = scene;
  useDeferOutsideChanges(live.drag !== undefined);
  const follow = (drag?: Drag): void => {
    live.drag = drag;
    show(drag);
  };

  const frame = (): DOMRect => (canvas.current as SVGSVGElement).getBoundingClientRect();
  const inUnits = (pixels: number): number => (pixels * (CANVAS + 2 * RIM)) / frame().width;
  const onCanvas = ([x, y]: Point): Point => [inUnits(x - frame().left) - RIM, inUnits(y - frame().top) - RIM];
  const mayStart = (event: PointerEvent): boolean =>
    event.button === 0 && !isPalm(event) && (!live.drag?.hasMoved || event.pointerType === 'pen');
  const start = ({ pointerId, clientX, clientY }: PointerEvent, rest: Pick<Drag, 'carried' | 'stepAt'>): void =>
    follow({ pointerId, from: [clientX, clientY], at: [clientX, clientY], ...rest });

  useWindowEvent('pointermove', ({ pointerId, clientX, clientY }) => {
    const { drag } = live;
    const at: Point = [clientX, clientY];
    if (drag?.pointerId !== pointerId || (!drag.hasMoved && distance(drag.from, at) < SLIDE)) return;
    const step = drag.stepAt(onCanvas(at));
    follow({ ...drag, at, step, hasMoved: true, hasReachedCard: drag.hasReachedCard || step !== undefined });
  });
  useWindowEvent('pointerup', ({ pointerId }) => {
    if (live.drag?.pointerId !== pointerId) return;
    if (live.drag.step) easel.draw(live.drag.step);
    follow();
  });
  useWindowEvent('pointercancel', ({ pointerId }) => live.drag?.pointerId === pointerId && follow());

  return {
    drag: live.drag,
    pressCard(event) {
      if (!mayStart(event)) return;
      const [x, y] = onCanvas([event.clientX, event.clientY]);
      const shape = shapeAt(scene, [x, y], 2 * inUnits(REACH), selectedShapes(scene, selection));
      // A pen that lands beside every shape still ends the drag of the hand that came down before it.
      if (shape === undefined) return follow();
      const held = [selectionOfCopy(copiesWith(scene, shape)[0] as Copy)];
      easel.select(held);
      start(event, { stepAt: (at) => slidBy(scene, held, [at[0] - x, at[1] - y]) });
    },
    pressTray(event, carried) {
      if (mayStart(event)) start(event, { carried, stepAt: (at) => carriedFromTray(scene, carried, at) });
    },
    tapTray(combination) {
      if (!live.drag?.hasReachedCard) easel.draw(tappedInTray(scene, combination));
    },
  };
}
