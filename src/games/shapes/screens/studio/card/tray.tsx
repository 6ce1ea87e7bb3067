import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import { addedFromTray } from '../../../edit/editor/actions.ts';
import { startTrayGesture } from '../../../edit/editor/tool.ts';
import { COMBINATIONS, type Combination } from '../../../rules/features.ts';
import type { CardEditor } from './editor.ts';
import { CombinationIcon } from './figures.tsx';
import { type Pointers, preventFling } from './pointers.ts';
import { CARD_SCREEN } from './words.ts';

interface Props {
  readonly editor: CardEditor;
  readonly pointers: Pointers;
  /** The shape that the coach asks for. */
  readonly advised?: Combination;
}

/** The nine shapes to drag or tap. It also draws a dragged shape until that reaches the card. */
export function Tray({ editor, pointers: { gesture, client, press }, advised }: Props): VNode {
  const { say } = useStudio();
  const { scene, selection, names, settings } = editor;
  const carried =
    gesture?.state === 'dragging' && gesture.target.on === 'tray' ? gesture.target.combination : undefined;
  const wasDragged = useRef(false);
  if (carried) wasDragged.current = true;

  return (
    <fieldset class="card-tray" onTouchMove={preventFling}>
      <legend class="unseen">{say(CARD_SCREEN.tray)}</legend>
      {COMBINATIONS.map((combination) => (
        <button
          key={combination}
          type="button"
          class={combination === advised ? 'repeats advised' : 'repeats'}
          aria-label={say(CARD_SCREEN.add({ shape: names.name(combination) }))}
          title={say(names.name(combination))}
          onPointerDown={(event) => {
            wasDragged.current = false;
            press(event, (pointer) => startTrayGesture(combination, selection, pointer));
          }}
          // A drag that ends on its own button also fires a click, which must add nothing. A click from the keyboard
          // has a `detail` of 0.
          onClick={({ detail }) =>
            (detail === 0 || !wasDragged.current) && editor.save(addedFromTray(scene, combination))
          }
        >
          <CombinationIcon combination={combination} palette={settings.palette} />
        </button>
      ))}
      {carried && client && gesture?.step.edits.length === 0 && (
        <div class="carried-shape" style={{ left: `${client[0]}px`, top: `${client[1]}px` }}>
          <CombinationIcon combination={carried} palette={settings.palette} />
        </div>
      )}
    </fieldset>
  );
}
