import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from '../../icon.tsx';
import { useStudio } from '../contract.ts';
import { Button, Dialog } from '../controls.tsx';
import { useWorkspace } from '../page-context.ts';
import { shortenedList } from '../problems.tsx';
import { forgetsAfterSevenDays } from '../state/safari.ts';
import { KEEPING } from '../words.ts';

const MOST_NAMED = 5;
/** After this many changes, which is about half a card, a deck is worth a download. */
const REAL_WORK = 10;

/** Says where the deck is saved, or shows an alert if it cannot be saved. */
export function SaveStatus(): VNode | null {
  const { say, lang, tell } = useStudio();
  const workspace = useWorkspace();
  const {
    session,
    editable,
    origin: { path },
  } = workspace;
  const { fault, conflicts, unsaved, downloaded, changedElsewhere } = session;
  const news =
    editable && changedElsewhere.length > 0
      ? KEEPING.changedElsewhere({ files: shortenedList(changedElsewhere, MOST_NAMED) })
      : undefined;
  useEffect(() => tell(news), [changedElsewhere]);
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
  const forgets = atRisk && forgetsAfterSevenDays();
  const isUrgent = forgets && session.changesAtRisk >= REAL_WORK;
  const headline = isUrgent ? KEEPING.downloadNow : unsaved ? KEEPING.saving : where;
  return (
    <div class={isUrgent ? 'keeping urgent' : atRisk ? 'keeping at-risk' : 'keeping'} data-saved={!unsaved}>
      {!isUrgent && <Icon name="tick" />}
      <p>
        <b>{say(headline)}</b> {atRisk && <span>{say(KEEPING[forgets ? 'sevenDays' : 'warning'])}</span>}
        {/* The user is in the other program when this happens, so it stays here after the note has gone. */}
        {news && <span class="news">{say(news)}</span>}
      </p>
      {path === undefined && (
        <Button
          label={KEEPING.download}
          icon="download"
          look={isUrgent ? 'main' : 'quiet'}
          onClick={() => workspace.downloadZip(lang)}
        />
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
