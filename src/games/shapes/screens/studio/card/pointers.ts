import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Box, between, clamp, distance, type Point } from '../../../../../engine/core/geometry.ts';
import { useDeferOutsideChanges, useWindowEvent } from '../../../../../ui/studio/hooks.ts';
import { dragged, type Gesture, type Pointer } from '../../../edit/editor/tool.ts';
import type { CardEditor } from './editor.ts';
import { isPalm, useWatchForPen } from './palm.ts';
import { WHOLE_VIEW, zoomed } from './view.ts';

/** How near a pointer must come to a handle, in pixels. */
const REACH = { fine: 11, finger: 18 };

/** After a quick drag, Chromium would run a fling that moves nothing, and spend the next tap on stopping it. */
export function preventFling(event: TouchEvent): void {
  event.preventDefault();
}

export interface Pointers {
  readonly gesture?: Gesture;
  /** Where the pointer of the gesture is in the window. */
  readonly client?: Point;
  readonly view: Box;
  /**
   * `unit` is the size of a pixel, and `reach` is how near a pointer must come to a handle. Both are in canvas units.
   */
  readonly unit: number;
  readonly reach: number;
  setView(view: Box): void;
  pointerOf(event: MouseEvent): Pointer;
  /** To be called on a press, with the gesture that it starts. */
  press(event: PointerEvent, start: (pointer: Pointer) => Gesture): void;
  wheel(event: WheelEvent): void;
}

/**
 * Turns the events of a mouse, a pen or fingers into gestures. Two fingers, the wheel and its button move the view.
 * While a pen is in use, a touch moves no shape, and while the pen is down, a touch does nothing at all.
 */
export function usePointers(canvas: RefObject<SVGSVGElement | null>, editor: CardEditor): Pointers {
  const { modes } = editor;
  const [view, setView] = useState(WHOLE_VIEW);
  const [pixels, setPixels] = useState(500);
  const [isFinger, setFinger] = useState(() => matchMedia('(pointer: coarse)').matches);
  const [shown, show] = useState<{ gesture: Gesture; client: Point }>();
  // This is kept in a ref, because several events may arrive between two renders.
  const live = useRef({ down: new Map<number, Point>(), gesture: undefined as Gesture | undefined, view }).current;
  live.view = view;
  const pen = useRef<number | undefined>(undefined);
  useWatchForPen();
  const unit = view.width / pixels;
  const reach = unit * (isFinger ? REACH.finger : REACH.fine);

  const onCanvas = ([x, y]: Point): Point => {
    const { left, top, width } = (canvas.current as SVGSVGElement).getBoundingClientRect();
    return [live.view.x + ((x - left) * live.view.width) / width, live.view.y + ((y - top) * live.view.width) / width];
  };
  const clientOf = (event: MouseEvent): Point => [event.clientX, event.clientY];
  const pointerOf = (event: MouseEvent): Pointer => ({
    at: onCanvas(clientOf(event)),
    reach,
    adds: modes.adds || event.shiftKey || event.ctrlKey || event.metaKey,
    snaps: modes.snaps && !event.altKey,
  });
  const follow = (gesture?: Gesture, client: Point = [0, 0]): void => {
    live.gesture = gesture;
    show(gesture && { gesture, client });
  };
  const moveView = (factor: number, from: Point, to: Point): void => {
    live.view = zoomed(live.view, factor, onCanvas(from), onCanvas(to));
    setView(live.view);
  };

  useWindowEvent('pointermove', (event) => {
    const [was, now] = [live.down.get(event.pointerId), clientOf(event)];
    if (!was) return;
    live.down.set(event.pointerId, now);
    const other = [...live.down].find(([id]) => id !== event.pointerId)?.[1];
    if (live.gesture) follow(dragged(editor.scene, live.gesture, pointerOf(event)), now);
    else if (other)
      moveView(distance(now, other) / distance(was, other) || 1, between(was, other), between(now, other));
    else if (!isPalm(event)) moveView(1, was, now);
  });
  useWindowEvent('pointerup', (event) => {
    if (!live.down.delete(event.pointerId) || !live.gesture) return;
    editor.save(live.gesture.step);
    follow();
  });
  useWindowEvent('pointercancel', (event) => {
    if (live.down.delete(event.pointerId)) follow();
  });
  useWindowEvent('keydown', (event) => {
    if (event.key !== 'Escape' || !live.gesture) return;
    live.down.clear();
    follow();
  });
  useEffect(() => {
    const sizes = new ResizeObserver(([entry]) => setPixels(entry?.contentRect.width || 1));
    sizes.observe(canvas.current as SVGSVGElement);
    return () => sizes.disconnect();
  }, []);

  // A gesture's edits apply only to the scene that it began on, so it is cancelled if Undo or a key changes the card.
  const began = useRef(editor.scene);
  if (began.current !== editor.scene) live.gesture = undefined;
  began.current = editor.scene;
  useDeferOutsideChanges(live.gesture !== undefined);

  const press: Pointers['press'] = (event, start) => {
    const isPenDown = pen.current !== undefined && live.down.has(pen.current);
    if (event.button > 1 || (isPenDown && event.pointerType === 'touch')) return;
    pen.current = event.pointerType === 'pen' ? event.pointerId : undefined;
    // A pen takes over from the hand that came down just before it.
    if (event.isPrimary || event.pointerType === 'pen') live.down.clear();
    live.down.set(event.pointerId, clientOf(event));
    if (!isPalm(event)) setFinger(event.pointerType === 'touch');
    const draws = live.down.size === 1 && event.button === 0 && !isPalm(event);
    follow(draws ? start(pointerOf(event)) : undefined, clientOf(event));
  };
  const wheel = (event: WheelEvent): void => {
    const isZoom = event.ctrlKey || event.metaKey;
    if (!isZoom && live.view.width === WHOLE_VIEW.width) return;
    event.preventDefault();
    const at = clientOf(event);
    if (isZoom) moveView(Math.exp(-clamp(event.deltaY, -30, 30) / 100), at, at);
    else moveView(1, at, [at[0] - event.deltaX, at[1] - event.deltaY]);
  };
  return { ...(live.gesture && shown), view, unit, reach, setView, pointerOf, press, wheel };
}
