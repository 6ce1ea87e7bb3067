import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useStudio } from '../contract.ts';
import type { Workspace } from '../state/workspace.ts';
import type { InputOf, Outcome, ResultOf, TaskName } from './client.ts';

/**
 * Has the worker run a task, and again whenever the deck, the input or the language changes. The last outcome stays
 * until the next is there, and changes that come meanwhile are run as one. With no input, nothing is run.
 */
export function useTask<Name extends TaskName>(
  workspace: Workspace,
  task: Name,
  input: InputOf<Name> | undefined,
): Outcome<ResultOf<Name>> & { readonly current: boolean } {
  const { files } = workspace.session;
  const key = JSON.stringify([useStudio().lang, input]);
  const [last, setLast] = useState<Outcome<ResultOf<Name>> & { files?: unknown; key?: string }>({});
  const busy = useRef(false);
  const current = last.files === files && last.key === key;
  useLayoutEffect(() => {
    if (current || busy.current || input === undefined) return;
    busy.current = true;
    void workspace.run(task, input).then((outcome) => {
      busy.current = false;
      setLast({ ...outcome, files, key });
    });
  });
  return { ...last, current };
}
