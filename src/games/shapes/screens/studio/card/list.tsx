import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../../../../ui/icon.tsx';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import { type Address, isSame, linkedShapes, selectionOfCopy, toggled } from '../../../edit/editor/scene.ts';
import type { Shape } from '../../../picture/picture.ts';
import type { CardEditor } from './editor.ts';
import { ShapeIcon } from './figures.tsx';
import { entryName } from './naming.ts';
import { CARD_SCREEN } from './words.ts';

interface Props {
  readonly editor: CardEditor;
  highlight(shapes?: readonly number[]): void;
}

/** Lists every entry, topmost first, so that one can be selected even if it is hidden or hard to hit. */
export function ShapeList({ editor, highlight }: Props): VNode {
  const { say } = useStudio();
  const { scene, selection, names, settings, modes, select } = editor;
  const [isOpen, setOpen] = useState(false);
  const firsts = scene.copies.filter(({ index }) => index === 0).reverse();
  const listOf = (group: Address): VNode => (
    <ul>
      {firsts
        .filter(({ address }) => isSame(address.slice(0, -1), group))
        .map((copy) => {
          const { address, entry, shapes } = copy;
          const { colour, figure } = scene.picture[shapes[0] as number] as Shape;
          const selected = selectionOfCopy(copy);
          const chosen = selection.find((each) => isSame(each.address, address));
          return (
            <li key={address.join()}>
              <button
                type="button"
                aria-pressed={chosen !== undefined}
                onClick={({ shiftKey }) =>
                  select(modes.adds || shiftKey ? toggled(selection, chosen ?? selected) : [selected])
                }
                onPointerEnter={({ pointerType }) =>
                  pointerType !== 'touch' && highlight(linkedShapes(scene, [selected]))
                }
                onPointerLeave={() => highlight()}
              >
                {'group' in entry ? (
                  <Icon name="group" />
                ) : (
                  <ShapeIcon kind={figure.kind} fill={settings.palette[colour]} />
                )}
                {say(entryName(scene, copy, names))}
                {entry.lock && <Icon name="lock" />}
              </button>
              {'group' in entry && listOf(address)}
            </li>
          );
        })}
    </ul>
  );
  return (
    <details class="card-list panel" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{say(CARD_SCREEN.list({ count: scene.picture.length }))}</summary>
      <p class="hint">{say(CARD_SCREEN.listOrder)}</p>
      {isOpen && listOf([])}
    </details>
  );
}
