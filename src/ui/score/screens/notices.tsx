import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../../user-files.ts';
import { Button } from '../components.tsx';
import { usePage } from '../context.ts';
import { exportLog } from '../state/files.ts';
import { isFromLaterVersion } from '../state/save.ts';
import type { Stored } from '../state/storage.ts';
import { SAVING, TALLY } from '../words.ts';
import { DeleteGame } from './saved-games.tsx';

function Unreadable({ stored }: { stored: Stored }): VNode {
  const { say } = usePage();
  const why = isFromLaterVersion(stored.text) ? SAVING.later : SAVING.unreadable;
  return (
    <div class="notice">
      <p role="alert">{say(why)}</p>
      <div class="buttons">
        <Button words={SAVING.asFile} onTap={() => download(`${stored.key}.json`, stored.text)} />
        <DeleteGame stored={stored} what={why} />
      </div>
    </div>
  );
}

/** Warnings about saving. The host can close them, but the menu always shows them. */
export function Notices({ always }: { always: boolean }): VNode | null {
  const { say, session } = usePage();
  const { trouble, save, others } = session;
  const unreadable = others.filter((stored) => !stored.save);
  const now = `${trouble} ${unreadable.length}`;
  const [closed, close] = useState<string>();
  if ((!trouble && unreadable.length === 0) || (closed === now && !always)) return null;
  return (
    <div class="stack">
      {trouble && (
        <div class="notice">
          <p role="alert">{say(SAVING[trouble])}</p>
          {save && <Button words={SAVING.export} onTap={() => exportLog(save.log)} />}
        </div>
      )}
      {unreadable.map((stored) => (
        <Unreadable key={stored.key} stored={stored} />
      ))}
      {!always && <Button words={TALLY.close} onTap={() => close(now)} />}
    </div>
  );
}
