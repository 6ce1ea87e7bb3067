import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useStudio } from '../contract.ts';
import type { Workspace } from '../state/workspace.ts';
import type { InputOf, ResultOf, TaskName, TaskOutcome } from './client.ts';

/**
 * Runs a task in the worker, and again whenever the deck, the input or the language changes. The last result stays
 * until the next is ready, and all the changes that come during a run cause only one more run. With no input, nothing
 * is run.
 */
export function useTask<Name extends TaskName>(
  workspace: Workspace,
  task: Name,
  input: InputOf<Name> | undefined,
): TaskOutcome<ResultOf<Name>> & { readonly current: boolean } {
  const { files } = workspace.session;
  const key = JSON.stringify([useStudio().lang, input]);
  const [last, setLast] = useState<TaskOutcome<ResultOf<Name>> & { files?: unknown; key?: string }>({});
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
