import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../components.tsx';
import { usePage } from '../context.ts';
import { SAVING } from '../words.ts';

/** Installs a site's service worker, and offers to reload when a newer one has taken over. */
export function Update(): VNode | null {
  const { say, session } = usePage();
  const [offered, offer] = useState(false);
  useLayoutEffect(() => {
    // Without the worker, which needs HTTPS, the page still works while it is open.
    const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
    let installed = !!workers?.controller;
    workers?.addEventListener('controllerchange', () => {
      offer(installed);
      installed = true;
    });
    const registered = workers?.register('sw.js').catch(() => undefined);
    // An installed page may stay open for weeks.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registered?.then((worker) => worker?.update()).catch(() => undefined);
    });
  }, []);
  // A reload would lose a game that is not being saved.
  if (!offered || session.trouble) return null;
  return (
    <div class="notice">
      <p role="status">{say(SAVING.updated)}</p>
      <div class="buttons">
        <Button words={SAVING.notNow} onTap={() => offer(false)} />
        <Button look="button main" words={SAVING.reload} onTap={() => location.reload()} />
      </div>
    </div>
  );
}
