import type { Point } from '../../../../../engine/core/geometry.ts';
import { cyclic } from '../../../../../engine/core/list.ts';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import { useWindowEvent } from '../../../../../ui/studio/hooks.ts';
import type { LabelledEntry } from '../../../deck/readers/yaml/card-schema.ts';
import * as actions from '../../../edit/editor/actions.ts';
import {
  isSame,
  type Scene,
  type Selection,
  selectAll,
  selectionBounds,
  selectionOfCopy,
} from '../../../edit/editor/scene.ts';
import { TURN_STEP } from '../../../edit/editor/tool.ts';
import { COLOURS } from '../../../rules/features.ts';
import type { CardEditor } from './editor.ts';
import { CARD_SCREEN } from './words.ts';

const ARROWS: Readonly<Record<string, Point>> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};
/** How far an arrow moves a shape with Shift. */
const STRIDE = 5;

/** The clipboard outlives the screen, so that shapes can be pasted on another card. */
let clipboard: readonly LabelledEntry[] = [];

function neighbour(scene: Scene, selection: Selection, by: number): actions.EditStep | undefined {
  const firsts = scene.copies.filter(({ index }) => index === 0);
  const at = firsts.findIndex(({ address }) => selection.some((selected) => isSame(selected.address, address)));
  return firsts[0] && { edits: [], selection: [selectionOfCopy(cyclic(firsts, at < 0 ? Math.min(0, by) : at + by))] };
}

function stepForKey({ scene, selection }: CardEditor, key: string, shift: boolean): actions.EditStep | undefined {
  if (key === 'n' || key === 'p') return neighbour(scene, selection, key === 'n' ? 1 : -1);
  if (selection.length === 0) return undefined;
  const arrow = ARROWS[key];
  const stride = shift ? STRIDE : 1;
  if (arrow) return actions.shifted(scene, selection, [arrow[0] * stride, arrow[1] * stride]);
  const colour = COLOURS[Number(key) - 1];
  if (colour) return actions.recoloured(scene, selection, colour);
  const { width, height } = selectionBounds(scene, selection);
  switch (key) {
    case '+':
    case '=':
    case '-':
      return actions.resized(scene, selection, 1 + (key === '-' ? -1 : 1) / Math.max(width, height));
    case 'r':
      return actions.turned(scene, selection, shift ? -TURN_STEP : TURN_STEP);
    case 'm':
      return actions.withCopies(scene, selection, 'mirror', !actions.hasCopies(scene, selection, 'mirror'));
    case 'f':
    case 'b':
      return actions.restackEntries(scene, selection, key === 'f' ? 1 : -1, shift);
    case 'delete':
    case 'backspace':
      return actions.removeEntries(scene, selection);
    case 'escape':
      return { edits: [], selection: [] };
  }
  return undefined;
}

function stepForControlKey({ scene, selection }: CardEditor, key: string): actions.EditStep | undefined {
  if (key === 'a') return { edits: [], selection: selectAll(scene) };
  if (key === 'v') return clipboard.length > 0 ? actions.pasteEntries(scene, clipboard) : undefined;
  if (selection.length === 0) return undefined;
  if (key === 'd') return actions.duplicateEntries(scene, selection);
  if (key === 'g') return actions.regrouped(scene, selection);
  if (key !== 'c' && key !== 'x') return undefined;
  clipboard = actions.entriesOnCanvas(scene, selection);
  return key === 'x' ? actions.removeEntries(scene, selection) : { edits: [] };
}

/**
 * A key's sign, in lower case. A key is identified by its position if its letter is not Latin, and so are 1, 2 and 3,
 * which give other signs on Czech and French keyboards unless Shift is held.
 */
function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  const goesByPosition = /^\P{ASCII}$/u.test(key) || (/^Digit[1-3]$/.test(code) && !shiftKey);
  return (goesByPosition ? code.replace(/^Key|^Digit/, '') : key).toLowerCase();
}

/** The keyboard shortcuts. They work wherever the focus is, except in a field, a dialog or the header. */
export function useKeys(editor: CardEditor): void {
  const { tell } = useStudio();
  useWindowEvent('keydown', (event) => {
    const isForOtherControl = (event.target as Element).closest(
      'input:not([type=checkbox]), select, textarea, dialog, header',
    );
    if (event.altKey || isForOtherControl) return;
    const key = keyOf(event);
    const isControl = event.ctrlKey || event.metaKey;
    const step = isControl ? stepForControlKey(editor, key) : stepForKey(editor, key, event.shiftKey);
    if (!step) return;
    event.preventDefault();
    // Nudges of one kind in a row are undone together.
    const nudge = key in ARROWS ? 'move' : /^[-+=]$/.test(key) ? 'resize' : key === 'r' ? 'turn' : undefined;
    editor.save(step, nudge && `${nudge} ${JSON.stringify(editor.selection)}`);
    if (isControl && key === 'c') tell(CARD_SCREEN.copied);
  });
}
