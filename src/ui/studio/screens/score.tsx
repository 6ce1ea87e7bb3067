import type { VNode } from 'preact';
import { useStudio } from '../contract.ts';
import { usePage } from '../page-context.ts';
import { Problems } from '../problems.tsx';
import type { Workspace } from '../state/workspace.ts';
import { STUDIO } from '../words.ts';
import { useTask } from '../worker/use-task.ts';

/** The score page of a deck, or of all the built-in ones. It is in a frame, so that it shares this page's storage. */
export function Score({ workspace, allBuiltIn = false }: { workspace: Workspace; allBuiltIn?: boolean }): VNode {
  const { say } = useStudio();
  const { result, problems } = useTask(workspace, 'scorePage', { allBuiltIn });
  return (
    <>
      <h1 class="unseen">{say(STUDIO.keepScore)}</h1>
      <Problems problems={problems} />
      {result ? (
        <iframe title={say(STUDIO.keepScore)} srcdoc={result} />
      ) : (
        !problems && <p class="waiting">{say(STUDIO.loading)}</p>
      )}
    </>
  );
}

/** The score page of the built-in games, which Home opens. */
export function BuiltInScore(): VNode {
  return <Score workspace={usePage().decks.builtIn[0] as Workspace} allBuiltIn />;
}
