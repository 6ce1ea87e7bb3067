import type { VNode } from 'preact';
import type { IconName } from '../../../../../ui/icon.tsx';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import { Button } from '../../../../../ui/studio/controls.tsx';
import { Tick } from '../../../../../ui/studio/fields.tsx';
import {
  COPYING,
  duplicateEntries,
  type EditStep,
  hasCopies,
  lockEntries,
  recoloured,
  regrouped,
  removeEntries,
  restackEntries,
  separateCopies,
  withCopies,
} from '../../../edit/editor/actions.ts';
import { copyOf, type SelectedEntry, selectedShapes, siblingCopies } from '../../../edit/editor/scene.ts';
import { COLOURS } from '../../../rules/features.ts';
import type { CardEditor } from './editor.ts';
import { ShapeIcon } from './figures.tsx';
import { selectionName } from './naming.ts';
import { CopyCounts, Numbers } from './numbers.tsx';
import { CARD_TOOLS } from './words.ts';

type Tool = IconName & keyof typeof CARD_TOOLS;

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
  const { scene, selection, names, settings, save, select } = editor;
  const selected = selection[0] as SelectedEntry;
  const isOne = selection.length === 1;
  const entries = selection.map((each) => copyOf(scene, each).entry);
  const isGroup = isOne && entries.some((entry) => 'group' in entry);
  const isLocked = entries.every(({ lock }) => lock);
  const tool = (name: Tool, step: () => EditStep, state?: { pressed?: boolean; disabled?: boolean }): VNode => (
    <Button key={name} label={CARD_TOOLS[name]} icon={name} {...state} onClick={() => save(step())} />
  );
  const colours = new Set(selectedShapes(scene, selection).map((index) => scene.picture[index]?.colour));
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
            onClick={() => save(recoloured(scene, selection, colour))}
          >
            <ShapeIcon kind="paint" fill={settings.palette[colour]} />
          </button>
        ))}
        {tool('copy', () => duplicateEntries(scene, selection))}
        {tool('remove', () => removeEntries(scene, selection))}
        {tool('lock', () => lockEntries(scene, selection, !isLocked), { pressed: isLocked })}
        {tool('forward', () => restackEntries(scene, selection, 1))}
        {tool('backward', () => restackEntries(scene, selection, -1))}
        {tool(isGroup ? 'ungroup' : 'group', () => regrouped(scene, selection), { disabled: isOne && !isGroup })}
        {COPYING.map((kind) => {
          const pressed = hasCopies(scene, selection, kind);
          const disabled = !isOne && kind !== 'mirror';
          return tool(kind, () => withCopies(scene, selection, kind, !pressed), { pressed, disabled });
        })}
      </div>
      {isLocked && <p class="hint">{say(CARD_TOOLS.lockMeans)}</p>}
      {COPYING.some((kind) => hasCopies(scene, selection, kind)) && <p class="hint">{say(CARD_TOOLS.copiesMean)}</p>}
      {isOne && <CopyCounts key={selected.address.join()} editor={editor} selected={selected} />}
      {isOne && siblingCopies(scene, selected).length > 1 && (
        <div>
          <Tick
            label={CARD_TOOLS.together}
            checked={selected.whole === true}
            onChange={(whole) => select([{ ...selected, whole }])}
          />
          <Button label={CARD_TOOLS.separate} onClick={() => save(separateCopies(scene, selected))} />
        </div>
      )}
      {isOne && <Numbers editor={editor} selected={selected} />}
    </>
  );
}
