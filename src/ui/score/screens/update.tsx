import type { VNode } from 'preact';
import { useNewerVersion } from '../../deck-page.ts';
import { Button } from '../components.tsx';
import { usePage } from '../context.ts';
import { SAVING } from '../words.ts';

/** Installs a site's service worker, and offers to reload when a newer one has taken over. */
export function Update(): VNode | null {
  const { say, session } = usePage();
  const [offered, dismiss] = useNewerVersion();
  // A reload would lose a game that is not being saved.
  if (!offered || session.trouble) return null;
  return (
    <div class="notice">
      <p role="status">{say(SAVING.updated)}</p>
      <div class="buttons">
        <Button words={SAVING.notNow} onTap={dismiss} />
        <Button look="button main" words={SAVING.reload} onTap={() => location.reload()} />
      </div>
    </div>
  );
}
