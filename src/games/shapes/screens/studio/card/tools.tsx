import type { VNode } from 'preact';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import { Button } from '../../../../../ui/studio/controls.tsx';
import { Tick } from '../../../../../ui/studio/fields.tsx';
import { ICONS } from '../../../../../ui/studio/icons.ts';
import { copied, duplicated, locked, recoloured, restacked, separated } from '../../../edit/actions.ts';
import { copyOf, familyOf, type Held, heldShapes } from '../../../edit/scene.ts';
import { COLOURS } from '../../../rules/features.ts';
import { type CardEditor, selectionName } from './editor.ts';
import { Token } from './figures.tsx';
import { CARD_ICONS } from './icons.ts';
import { groupingStep, hasCopies, removalStep } from './keys.ts';
import { CopyCounts, Numbers } from './numbers.tsx';
import { CARD_TOOLS } from './words.ts';

/** What can be done to the selection. */
export function Tools({ editor }: { editor: CardEditor }): VNode {
  const { say } = useStudio();
  return (
    <section class="card-tools panel stack" aria-label={say(CARD_TOOLS.selection)}>
      {editor.selection.length > 0 ? <Choices editor={editor} /> : <p class="hint">{say(CARD_TOOLS.nothing)}</p>}
    </section>
  );
}

function Choices({ editor }: { editor: CardEditor }): VNode {
  const { say } = useStudio();
  const { scene, selection, names, settings, take, select } = editor;
  const held = selection[0] as Held;
  const isOne = selection.length === 1;
  const entries = selection.map((each) => copyOf(scene, each).entry);
  const isGroup = isOne && entries.some((entry) => 'group' in entry);
  const isLocked = entries.every(({ lock }) => lock);
  const colours = new Set(heldShapes(scene, selection).map((index) => scene.picture[index]?.colour));
  return (
    <>
      <h2>{say(selectionName(editor))}</h2>
      <div class="tool-grid">
        {COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            class="button paint"
            aria-label={say(CARD_TOOLS.paint({ colour: names.name(colour) }))}
            title={say(CARD_TOOLS.paint({ colour: names.name(colour) }))}
            aria-pressed={colours.size === 1 && colours.has(colour)}
            onClick={() => take(recoloured(scene, selection, colour))}
          >
            <Token kind="paint" fill={settings.palette[colour]} />
          </button>
        ))}
        <Button label={CARD_TOOLS.duplicate} icon={ICONS.copy} onClick={() => take(duplicated(scene, selection))} />
        <Button label={CARD_TOOLS.remove} icon={ICONS.bin} onClick={() => take(removalStep(editor))} />
        <Button
          label={CARD_TOOLS.lock}
          icon={CARD_ICONS.lock}
          pressed={isLocked}
          onClick={() => take(locked(scene, selection, !isLocked))}
        />
        <Button
          label={CARD_TOOLS.forward}
          icon={CARD_ICONS.forward}
          onClick={() => take(restacked(scene, selection, 1))}
        />
        <Button
          label={CARD_TOOLS.backward}
          icon={CARD_ICONS.backward}
          onClick={() => take(restacked(scene, selection, -1))}
        />
        <Button
          label={isGroup ? CARD_TOOLS.ungroup : CARD_TOOLS.group}
          icon={isGroup ? CARD_ICONS.ungroup : CARD_ICONS.group}
          disabled={isOne && !isGroup}
          onClick={() => take(groupingStep(scene, selection))}
        />
        {(['mirror', 'repeat', 'ring'] as const).map((kind) => (
          <Button
            key={kind}
            label={CARD_TOOLS[kind]}
            icon={CARD_ICONS[kind]}
            pressed={hasCopies(editor, kind)}
            disabled={!isOne && kind !== 'mirror'}
            onClick={() => take(copied(scene, selection, kind, !hasCopies(editor, kind)))}
          />
        ))}
      </div>
      {isLocked && <p class="hint">{say(CARD_TOOLS.lockMeans)}</p>}
      {isOne && <CopyCounts key={held.address.join()} editor={editor} held={held} />}
      {isOne && familyOf(scene, held).length > 1 && (
        <div>
          <Tick
            label={CARD_TOOLS.together}
            checked={held.whole === true}
            onChange={(whole) => select([{ ...held, whole }])}
          />
          <Button label={CARD_TOOLS.separate} onClick={() => take(separated(scene, held))} />
        </div>
      )}
      {isOne && <Numbers editor={editor} held={held} />}
    </>
  );
}
