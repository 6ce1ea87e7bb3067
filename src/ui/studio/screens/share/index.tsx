import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ProblemView } from '../../../../engine/preview/view.ts';
import { SHARED } from '../../../../engine/studio/page.ts';
import { warningsOf } from '../../../../engine/studio/share/pack.ts';
import { SHARE } from '../../../../engine/studio/share/words.ts';
import { useDeck, useStudio } from '../../contract.ts';
import { Button, Dialog } from '../../controls.tsx';
import { useWorkspace } from '../../page-context.ts';
import { Problems } from '../../problems.tsx';
import { STUDIO } from '../../words.ts';
import { useTask } from '../../worker/use-task.ts';
import { AsFile } from './file.tsx';
import { AsLink } from './link.tsx';

export function ShareButton(): VNode {
  const { origin } = useWorkspace();
  const { title } = useDeck().deck.settings;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button label={SHARE.share} icon="share" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={SHARE.title({ deck: title })} close={STUDIO.close} onClose={() => setOpen(false)}>
          {origin.builtIn ? (
            <>
              <AsFile builtIn={origin.id} />
              <AsLink deck={origin.id} isOnSite />
            </>
          ) : (
            <PackedDeck />
          )}
        </Dialog>
      )}
    </>
  );
}

/** The deck is packed before anything is offered, so that the user first reads what is in it. */
function PackedDeck(): VNode {
  const { say } = useStudio();
  const workspace = useWorkspace();
  const { result, problems = [], current } = useTask(workspace, 'share', null);
  // A file that the server could not read would be missing from the deck with no other sign.
  const unread = workspace.session.unread.map((fault): ProblemView => ({ ...fault, where: '', number: 0 }));
  if (!current) return <p class="waiting">{say(SHARE.packing)}</p>;
  if (!result)
    return (
      <>
        <p>{say(SHARE.cannot)}</p>
        <Problems problems={[...unread, ...problems]} />
      </>
    );
  const warnings = warningsOf(result).map(say);
  return (
    <>
      <p>{say(SHARE.onlyPrinted)}</p>
      <Problems problems={unread} />
      {warnings.length > 0 && (
        <div class="notice share-warnings" role="alert">
          {warnings.map((words) => (
            <p key={words}>{words}</p>
          ))}
        </div>
      )}
      <AsFile shared={result.code} />
      {/* A site that holds the deck needs no code in its link. */}
      <AsLink deck={workspace.origin.id === SHARED ? SHARED : result.code} isOnSite={workspace.origin.id === SHARED} />
    </>
  );
}
