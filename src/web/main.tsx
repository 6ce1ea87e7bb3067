import { render } from 'preact';
import type { PageData } from '../score/page-data.ts';
import { App } from './app.tsx';
import { Session } from './state/session.ts';

const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');

// After a reload, a notice about saving must not lie above the top of the screen.
history.scrollRestoration = 'manual';
render(<App data={data} session={new Session(data.decks)} />, document.getElementById('page') as HTMLElement);

// Without the worker, which needs HTTPS, the page still works while it is open.
if (data.site) navigator.serviceWorker?.register('sw.js').catch(() => undefined);
