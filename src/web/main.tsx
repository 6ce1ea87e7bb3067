import { render } from 'preact';
import { TALLY } from '../i18n/tally.ts';
import type { PageData } from '../score/page-data.ts';

const data: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');

render(<h1>{TALLY.title[data.lang]}</h1>, document.getElementById('page') as HTMLElement);

// Without the worker, which needs HTTPS, the page still works while it is open.
if (data.site) navigator.serviceWorker?.register('sw.js').catch(() => undefined);
