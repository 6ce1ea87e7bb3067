import { useEffect, useRef } from 'preact/hooks';
import { type Point, translation } from '../../../../../engine/core/geometry.ts';
import { cyclic } from '../../../../../engine/core/list.ts';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import type { LabelledEntry } from '../../../deck/card-schema.ts';
import * as actions from '../../../edit/actions.ts';
import {
  copyOf,
  everything,
  type Held,
  heldBounds,
  holding,
  isSame,
  type Scene,
  type Selection,
} from '../../../edit/scene.ts';
import { COLOURS } from '../../../rules/features.ts';
import type { CardEditor } from './editor.ts';
import { CARD_SCREEN } from './words.ts';

const ARROWS: Readonly<Record<string, Point>> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};
const STRIDE = 5;
const TURN = 15;

/** It outlives a screen, so that shapes can go from one card to another. */
let clipboard: readonly LabelledEntry[] = [];

/** Groups several entries, or takes one group apart. */
export function groupingStep(scene: Scene, selection: Selection): actions.Step {
  return selection.length > 1 ? actions.grouped(selection) : actions.ungrouped(scene, selection[0] as Held);
}

export function hasCopies({ scene, selection }: CardEditor, kind: actions.Copying): boolean {
  return selection.every((held) => ![undefined, false].includes(copyOf(scene, held).entry[kind] as never));
}

export function removalStep({ scene, selection }: CardEditor): actions.Step {
  return actions.removed(
    scene,
    selection.map(({ address }) => address),
  );
}

function neighbour({ scene, selection }: CardEditor, by: number): actions.Step | undefined {
  const firsts = scene.copies.filter(({ index }) => index === 0);
  const at = firsts.findIndex(({ address }) => selection.some((held) => isSame(held.address, address)));
  return firsts[0] && { edits: [], selection: [holding(cyclic(firsts, at < 0 ? Math.min(0, by) : at + by))] };
}

function plainStep(editor: CardEditor, key: string, shift: boolean): actions.Step | undefined {
  const { scene, selection } = editor;
  if (key === 'n' || key === 'p') return neighbour(editor, key === 'n' ? 1 : -1);
  if (selection.length === 0) return undefined;
  const arrow = ARROWS[key];
  if (arrow)
    return actions.transformed(
      scene,
      selection,
      translation(arrow[0] * (shift ? STRIDE : 1), arrow[1] * (shift ? STRIDE : 1)),
    );
  const colour = COLOURS[Number(key) - 1];
  if (colour) return actions.recoloured(scene, selection, colour);
  const { width, height } = heldBounds(scene, selection);
  switch (key) {
    case '+':
    case '=':
    case '-':
      return actions.resized(scene, selection, 1 + (key === '-' ? -1 : 1) / Math.max(width, height));
    case 'r':
      return actions.turned(scene, selection, shift ? -TURN : TURN);
    case 'm':
      return actions.copied(scene, selection, 'mirror', !hasCopies(editor, 'mirror'));
    case 'f':
    case 'b':
      return actions.restacked(scene, selection, key === 'f' ? 1 : -1, shift);
    case 'delete':
    case 'backspace':
      return removalStep(editor);
    case 'escape':
      return { edits: [], selection: [] };
  }
  return undefined;
}

function controlStep(editor: CardEditor, key: string): actions.Step | undefined {
  const { scene, selection } = editor;
  if (key === 'a') return { edits: [], selection: everything(scene) };
  if (key === 'v') return clipboard.length > 0 ? actions.pasted(scene, clipboard) : undefined;
  if (selection.length === 0) return undefined;
  if (key === 'd') return actions.duplicated(scene, selection);
  if (key === 'g') return groupingStep(scene, selection);
  if (key !== 'c' && key !== 'x') return undefined;
  clipboard = actions.lifted(scene, selection);
  return key === 'x' ? removalStep(editor) : { edits: [] };
}

/** The keys work wherever the focus is on the screen, but for in a field or a dialog. */
export function useKeys(editor: CardEditor): void {
  const { tell } = useStudio();
  const onKey = useRef((_: KeyboardEvent) => {});
  onKey.current = (event) => {
    if (
      event.altKey ||
      (event.target as Element).closest('input:not([type=checkbox]), select, textarea, dialog, header')
    )
      return;
    // A layout with no Latin letters is read by the keys' places.
    const key = (/^\P{ASCII}$/u.test(event.key) ? event.code.replace(/^Key|^Digit/, '') : event.key).toLowerCase();
    const isControl = event.ctrlKey || event.metaKey;
    const step = isControl ? controlStep(editor, key) : plainStep(editor, key, event.shiftKey);
    if (!step) return;
    event.preventDefault();
    const nudge = key in ARROWS ? 'move' : /^[-+=]$/.test(key) ? 'resize' : key === 'r' ? 'turn' : undefined;
    editor.take(step, nudge && `${nudge} ${JSON.stringify(editor.selection)}`);
    if (isControl && key === 'c') tell(CARD_SCREEN.copied);
  };
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey.current(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
