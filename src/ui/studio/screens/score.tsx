import type { VNode } from 'preact';
import { useStudio } from '../contract.ts';
import { useTask } from '../page-context.ts';
import { Problems } from '../problems.tsx';
import type { Entry } from '../state/decks.ts';
import { STUDIO } from '../words.ts';

/** The score page of a deck, or of all the built-in ones. It is in a frame, so that it shares this page's storage. */
export function Score({ entry, allBuiltIn = false }: { entry: Entry; allBuiltIn?: boolean }): VNode {
  const { say } = useStudio();
  const { result, problems } = useTask('scorePage', entry, { allBuiltIn });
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
