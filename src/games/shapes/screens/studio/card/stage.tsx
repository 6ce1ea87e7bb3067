import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { centreOf, overlapArea } from '../../../../../engine/core/geometry.ts';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import { Button } from '../../../../../ui/studio/controls.tsx';
import { editedCard } from '../../../edit/card.ts';
import { heldBounds, type Scene, sceneOf } from '../../../edit/scene.ts';
import { entered, handleAt, pressed, pressedTray, shapeAt, tapped } from '../../../edit/tool.ts';
import { CANVAS } from '../../../picture/picture.ts';
import { COMBINATIONS, type Combination, featuresOf } from '../../../rules/features.ts';
import type { CardEditor } from './editor.ts';
import { Outlines, Shapes, Token } from './figures.tsx';
import { CARD_ICONS } from './icons.ts';
import { Marks } from './marks.tsx';
import { type Modes, usePointers } from './pointers.ts';
import { CLOSEST, WHOLE, zoomed } from './view.ts';
import { CARD_SCREEN } from './words.ts';

/** The coach looks at a drag when it rests this long, and so costs a moving one nothing. */
const REST_MS = 25;
const ZOOM_STEP = 1.6;

interface Props {
  readonly editor: CardEditor;
  /** The shapes that the coach speaks of, and those of a count that is pointed at. */
  readonly marked: readonly number[];
  readonly lit?: readonly number[];
  readonly advised?: Combination;
  readonly modes: Modes;
  /** The id of the words that tell the keys. */
  readonly keys: string;
  setModes(modes: Modes): void;
  /** Is given the card as a drag would leave it, and then nothing. */
  onTrial(scene: Scene | undefined): void;
}

/** The tray and the canvas. A drag draws only these again. */
export function Stage({ editor, marked, lit, advised, modes, keys, setModes, onTrial }: Props): VNode {
  const { say } = useStudio();
  const { card, names, settings } = editor;
  const { palette } = settings;
  const canvas = useRef<SVGSVGElement>(null);
  const { gesture, client, view, unit, reach, setView, pointerOf, press } = usePointers(canvas, editor, modes);
  const drag = gesture?.state === 'dragging' ? gesture : undefined;
  const wasDragged = useRef(false);
  if (drag?.grip.on === 'tray') wasDragged.current = true;
  const trial = useMemo(
    () => (drag?.step.edits.length ? sceneOf(editedCard(card, drag.step.edits).shapes) : undefined),
    [drag],
  );
  const scene = trial ?? editor.scene;
  const selection = drag
    ? (drag.step.selection ?? [])
    : gesture && gesture.grip.on !== 'tray'
      ? gesture.selection
      : editor.selection;

  useEffect(() => {
    const timer = setTimeout(() => onTrial(trial), trial ? REST_MS : 0);
    return () => clearTimeout(timer);
  }, [trial]);
  const held = editor.selection.length > 0 ? heldBounds(editor.scene, editor.selection) : undefined;
  const zoom = (factor: number): void => setView(zoomed(view, factor, centreOf(held ?? view), centreOf(view)));
  useEffect(() => {
    if (held && overlapArea(held, view) === 0) zoom(1);
  }, [editor.selection]);

  // A button such as Delete goes away when it is pressed, and would take the focus with it.
  const opened = useRef(editor.selection).current;
  useEffect(() => {
    const page = canvas.current?.ownerDocument;
    if (editor.selection !== opened && page?.activeElement === page?.body)
      canvas.current?.focus({ preventScroll: true });
  }, [editor.selection]);

  const hover = (event: PointerEvent): void => {
    if (gesture || !canvas.current) return;
    const { at } = pointerOf(event);
    const over =
      handleAt(scene, selection, at, reach)?.kind ?? (shapeAt(scene, at, reach, []) === undefined ? '' : 'shape');
    canvas.current.dataset.over = over;
  };
  const token = (combination: Combination): VNode => {
    const [colour, kind] = featuresOf(combination);
    return <Token kind={kind} fill={palette[colour]} />;
  };

  return (
    <>
      <fieldset class="card-tray">
        <legend class="unseen">{say(CARD_SCREEN.tray)}</legend>
        {COMBINATIONS.map((combination) => (
          <button
            key={combination}
            type="button"
            class={combination === advised ? 'advised' : undefined}
            aria-label={say(CARD_SCREEN.add({ shape: names.name(combination) }))}
            title={say(names.name(combination))}
            onPointerDown={(event) => {
              wasDragged.current = false;
              press(event, (pointer) => pressedTray(combination, pointer));
            }}
            // A drag that ends where it began is a click too. One by a key has no count.
            onClick={({ detail }) =>
              (detail === 0 || !wasDragged.current) && editor.take(tapped(editor.scene, combination))
            }
          >
            {token(combination)}
          </button>
        ))}
      </fieldset>
      <div class="card-sheet">
        <div class="card-canvas">
          <svg
            ref={canvas}
            viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}
            role="application"
            tabindex={0}
            aria-label={say(CARD_SCREEN.canvas)}
            aria-describedby={keys}
            onPointerDown={(event) => press(event, (pointer) => pressed(editor.scene, editor.selection, pointer))}
            onPointerMove={hover}
            onDblClick={(event) => editor.select(entered(editor.scene, editor.selection, pointerOf(event)))}
          >
            <rect class="paper" width={CANVAS} height={CANVAS} />
            <path class="middle" d={`M${CANVAS / 2} 0V${CANVAS}`} />
            <g class={lit ? 'dimmed' : undefined}>
              <Shapes picture={scene.picture} palette={palette} />
            </g>
            {lit && <Shapes picture={scene.picture.filter((_, index) => lit.includes(index))} palette={palette} />}
            <Outlines picture={scene.picture} shapes={lit ?? marked} look="lit" />
            <Marks scene={scene} selection={selection} gesture={gesture} unit={unit} reach={reach} />
          </svg>
          {scene.picture.length === 0 && <p>{say(CARD_SCREEN.dropHere)}</p>}
        </div>
        <div class="card-view buttons">
          <Button
            label={CARD_SCREEN.zoomOut}
            icon={CARD_ICONS.zoomOut}
            look="square"
            disabled={view.width >= WHOLE.width}
            onClick={() => zoom(1 / ZOOM_STEP)}
          />
          <Button
            label={CARD_SCREEN.zoomIn}
            icon={CARD_ICONS.zoomIn}
            look="square"
            disabled={view.width <= CLOSEST}
            onClick={() => zoom(ZOOM_STEP)}
          />
          <Button
            label={CARD_SCREEN.snap}
            icon={CARD_ICONS.snap}
            pressed={modes.snaps}
            onClick={() => setModes({ ...modes, snaps: !modes.snaps })}
          />
          <Button
            label={CARD_SCREEN.several}
            icon={CARD_ICONS.several}
            pressed={modes.adds}
            onClick={() => setModes({ ...modes, adds: !modes.adds })}
          />
        </div>
      </div>
      {drag?.grip.on === 'tray' && !trial && client && (
        <div class="carried-shape" style={{ left: `${client[0]}px`, top: `${client[1]}px` }}>
          {token(drag.grip.combination)}
        </div>
      )}
    </>
  );
}
