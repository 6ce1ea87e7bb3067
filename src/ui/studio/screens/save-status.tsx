import type { VNode } from 'preact';
import { Icon } from '../../icon.tsx';
import { useStudio } from '../contract.ts';
import { Button, Dialog } from '../controls.tsx';
import { useWorkspace } from '../page-context.ts';
import { shortenedList } from '../problems.tsx';
import { KEEPING } from '../words.ts';

const MOST_NAMED = 5;

/** Says where the deck is saved, or shows an alert if it cannot be saved. */
export function SaveStatus(): VNode | null {
  const { say, lang } = useStudio();
  const workspace = useWorkspace();
  const {
    session,
    editable,
    origin: { path },
  } = workspace;
  const { fault, conflicts, unsaved, downloaded } = session;
  if (fault)
    return (
      <div class="keeping failed" role="alert">
        <p>
          {unsaved && <b>{say(KEEPING.notSaved)} </b>}
          {say(fault)} {unsaved && say(KEEPING.keepOpen)}
        </p>
        {unsaved && (
          <Button label={KEEPING.download} icon="download" look="main" onClick={() => workspace.downloadZip(lang)} />
        )}
        <Button label={KEEPING.retry} onClick={() => session.retry()} />
      </div>
    );
  if (!editable || session.loading) return null;
  const atRisk = path === undefined && !downloaded;
  const where = path === undefined ? KEEPING[atRisk ? 'onlyInBrowser' : 'inBrowser'] : KEEPING.inFolder({ path });
  return (
    <div class={atRisk ? 'keeping at-risk' : 'keeping'} data-saved={!unsaved}>
      <Icon name="tick" />
      <p>
        <b>{say(unsaved ? KEEPING.saving : where)}</b> {atRisk && <span>{say(KEEPING.warning)}</span>}
      </p>
      {path === undefined && (
        <Button label={KEEPING.download} icon="download" look="quiet" onClick={() => workspace.downloadZip(lang)} />
      )}
      {conflicts.length > 0 && (
        <Dialog title={KEEPING.conflict}>
          {/* It opens while the user types, so no button may have the focus: a space would press it. */}
          <p tabindex={-1} autofocus>
            {say(KEEPING.conflictDetail({ files: shortenedList(conflicts, MOST_NAMED) }))}
          </p>
          <p class="hint">{say(KEEPING.conflictUndo)}</p>
          <div class="buttons">
            <Button label={KEEPING.theirs} onClick={() => session.settle('theirs')} />
            <Button label={KEEPING.mine} onClick={() => session.settle('mine')} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
