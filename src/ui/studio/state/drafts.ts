import { useContext } from 'preact/hooks';
import { unlessThrown } from '../../../engine/core/problem.ts';
import { useRedraw } from '../hooks.ts';
import { WorkspaceContext } from '../page-context.ts';

const KEY = 'shapedeck-studio-drafts';

interface Draft {
  readonly typed: string;
  /** The saved value that the text was typed over. */
  readonly over: string;
}

const drafts = new Map<string, Draft>(unlessThrown(() => JSON.parse(sessionStorage.getItem(KEY) ?? '[]')));

function keep(key: string, draft: Draft | undefined): void {
  if (draft) drafts.set(key, draft);
  else drafts.delete(key);
  unlessThrown(() => sessionStorage.setItem(KEY, JSON.stringify([...drafts])));
}

/**
 * Text that was typed into the open deck's field of this `name`, and is not saved. It outlasts a change of screen and a
 * reload. It is dropped once the saved `value` changes, for example through Undo.
 */
export function useDraft(name: string, value = ''): [typed: string | undefined, set: (typed?: string) => void] {
  const redraw = useRedraw();
  const key = `${useContext(WorkspaceContext)?.origin.id} ${name}`;
  if (drafts.has(key) && drafts.get(key)?.over !== value) keep(key, undefined);
  const set = (typed?: string): void => {
    keep(key, typed === undefined ? undefined : { typed, over: value });
    redraw();
  };
  return [drafts.get(key)?.typed, set];
}
