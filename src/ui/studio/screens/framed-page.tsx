import type { VNode } from 'preact';
import { PLAY_PAGE } from '../../../engine/play/words.ts';
import { useStudio } from '../contract.ts';
import { usePage } from '../page-context.ts';
import { Problems } from '../problems.tsx';
import type { Workspace } from '../state/workspace.ts';
import { STUDIO } from '../words.ts';
import type { DeckPageName } from '../worker/tasks.ts';
import { useTask } from '../worker/use-task.ts';

/** A page that is opened from a file has no origin that its frame could share, so these are allowed for any. */
const ALLOWED = 'fullscreen *; screen-wake-lock *';

const TITLES = { score: STUDIO.keepScore, play: PLAY_PAGE.title };

interface Props {
  readonly name: DeckPageName;
  readonly workspace: Workspace;
  /** Whether the page holds the built-in decks, and not the workspace's. */
  readonly allBuiltIn?: boolean;
}

/** The score page or the play page. It is in a frame, so that it shares this page's storage. */
export function FramedPage({ name, workspace, allBuiltIn = false }: Props): VNode {
  const { say } = useStudio();
  const { result, problems } = useTask(workspace, 'deckPage', { name, allBuiltIn });
  return (
    <>
      <h1 class="unseen">{say(TITLES[name])}</h1>
      <Problems problems={problems} />
      {result ? (
        <iframe title={say(TITLES[name])} allow={ALLOWED} srcdoc={result} />
      ) : (
        !problems && <p class="waiting">{say(STUDIO.loading)}</p>
      )}
    </>
  );
}

/** The score page of the built-in games, which Home opens. */
export function BuiltInScore(): VNode {
  return <FramedPage name="score" workspace={usePage().decks.builtIn[0] as Workspace} allBuiltIn />;
}
