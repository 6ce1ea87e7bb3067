import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type Box, centreOf, overlapArea } from '../../../../../engine/core/geometry.ts';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import { Button, IconButton } from '../../../../../ui/studio/controls.tsx';
import type { Coaching } from '../../../edit/editor/coach.ts';
import { type Scene, sceneAfter, selectionBounds } from '../../../edit/editor/scene.ts';
import { doubleTapped, handleAt, shapeAt, startGesture } from '../../../edit/editor/tool.ts';
import { CANVAS } from '../../../picture/picture.ts';
import type { CardEditor } from './editor.ts';
import { Outlines, Shapes } from './figures.tsx';
import { Marks } from './marks.tsx';
import { preventFling, usePointers } from './pointers.ts';
import { Tray } from './tray.tsx';
import { SMALLEST_VIEW_WIDTH, WHOLE_VIEW, zoomed } from './view.ts';
import { CARD_SCREEN } from './words.ts';

/** The coach is updated only when a drag pauses for this long, so that it never slows a moving drag. */
const REST_MS = 25;
const ZOOM_STEP = 1.6;

interface Props {
  readonly editor: CardEditor;
  readonly coaching: Coaching;
  /** The shapes to highlight, while the user points at a count or at a line of the list. */
  readonly highlighted?: readonly number[];
  /** The id of the element that explains the keys. */
  readonly keysId: string;
  /** Called with the scene as a drag would leave it, and with undefined when the drag ends. */
  onTrial(scene: Scene | undefined): void;
}

/** The tray and the canvas. While a drag is moving, only these are rendered again. */
export function Stage({ editor, coaching, highlighted, keysId, onTrial }: Props): VNode {
  const { say } = useStudio();
  const { palette } = editor.settings;
  const canvas = useRef<SVGSVGElement>(null);
  const pointers = usePointers(canvas, editor);
  const { gesture, view, unit, reach, setView, pointerOf, press, wheel } = pointers;
  const drag = gesture?.state === 'dragging' ? gesture : undefined;

  const trial = useMemo(
    () => (drag?.step.edits.length ? sceneAfter(editor.scene, drag.step.edits) : undefined),
    [drag],
  );
  const scene = trial ?? editor.scene;
  const selection = (drag ? drag.step.selection : gesture?.selection) ?? editor.selection;

  useEffect(() => {
    const timer = setTimeout(() => onTrial(trial), trial ? REST_MS : 0);
    return () => clearTimeout(timer);
  }, [trial]);
  const selectedBox = editor.selection.length > 0 ? selectionBounds(editor.scene, editor.selection) : undefined;
  const zoom = (factor: number): void => setView(zoomed(view, factor, centreOf(selectedBox ?? view), centreOf(view)));
  // A selection that is out of sight, as one from the list may be, is brought into view.
  useEffect(() => {
    if (selectedBox && overlapArea(selectedBox, view) === 0) zoom(1);
  }, [editor.selection]);

  // A button such as Delete disappears when it is pressed, so the focus that it loses is given to the canvas.
  const initialSelection = useRef(editor.selection).current;
  useEffect(() => {
    const page = canvas.current?.ownerDocument;
    if (editor.selection !== initialSelection && page?.activeElement === page?.body)
      canvas.current?.focus({ preventScroll: true });
  }, [editor.selection]);

  const hover = (event: PointerEvent): void => {
    if (gesture || !canvas.current) return;
    const { at } = pointerOf(event);
    const isOnShape = shapeAt(scene, at, reach, []) !== undefined;
    canvas.current.style.cursor = handleAt(scene, selection, at, reach) ? 'grab' : isOnShape ? 'move' : '';
  };

  return (
    <>
      <Tray editor={editor} pointers={pointers} advised={coaching.add} />
      <div class="card-sheet">
        <div class="card-canvas">
          <svg
            ref={canvas}
            viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}
            role="application"
            tabindex={0}
            aria-label={say(CARD_SCREEN.canvas)}
            aria-describedby={keysId}
            onPointerDown={(event) => press(event, (pointer) => startGesture(editor.scene, editor.selection, pointer))}
            onPointerMove={hover}
            onTouchMove={preventFling}
            onWheel={wheel}
            onDblClick={(event) => editor.select(doubleTapped(editor.scene, editor.selection, pointerOf(event)))}
          >
            <rect class="paper" width={CANVAS} height={CANVAS} />
            <path class="middle" d={`M${CANVAS / 2} 0V${CANVAS}`} />
            <g class={highlighted ? 'dimmed' : undefined}>
              <Shapes picture={scene.picture} palette={palette} />
            </g>
            {highlighted && (
              <Shapes picture={scene.picture.filter((_, index) => highlighted.includes(index))} palette={palette} />
            )}
            <Outlines picture={scene.picture} shapes={highlighted ?? coaching.shapes ?? []} look="lit" />
            <Marks scene={scene} selection={selection} gesture={gesture} unit={unit} reach={reach} />
          </svg>
          {scene.picture.length === 0 && <p>{say(CARD_SCREEN.dropHere)}</p>}
        </div>
        <ViewButtons editor={editor} view={view} zoom={zoom} />
      </div>
    </>
  );
}

function ViewButtons({ editor, view, zoom }: { editor: CardEditor; view: Box; zoom(factor: number): void }): VNode {
  const { modes, setModes } = editor;
  const zoomButton = (way: 'zoomIn' | 'zoomOut', factor: number, disabled: boolean): VNode => (
    <IconButton label={CARD_SCREEN[way]} icon={way} look="outlined" disabled={disabled} onClick={() => zoom(factor)} />
  );
  const modeButton = (name: 'snap' | 'several', mode: keyof typeof modes): VNode => (
    <Button
      label={CARD_SCREEN[name]}
      icon={name}
      pressed={modes[mode]}
      onClick={() => setModes({ ...modes, [mode]: !modes[mode] })}
    />
  );
  return (
    <div class="card-view buttons">
      {zoomButton('zoomOut', 1 / ZOOM_STEP, view.width >= WHOLE_VIEW.width)}
      {zoomButton('zoomIn', ZOOM_STEP, view.width <= SMALLEST_VIEW_WIDTH)}
      {modeButton('snap', 'snaps')}
      {modeButton('several', 'adds')}
    </div>
  );
}
