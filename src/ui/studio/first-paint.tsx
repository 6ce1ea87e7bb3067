// The studio has two scripts. This small one paints Home at once, and then runs the large one, which holds the engine.

import { fromBase64 } from '@exodus/bytes/base64.js';
import { inflateSync, strFromU8, unzipSync } from 'fflate';
import { render } from 'preact';
import { type Assets, provideAssets } from '../../engine/assets.ts';
import { FOLDER, SHARED } from '../../engine/studio/page.ts';
import { assetsAmong, CATALOGUES } from '../assets.ts';
import { canRunStudio, hideTooOldNotice } from '../old-browser.ts';
import { App } from './app.tsx';
import { COVERS } from './covers.ts';
import { REPLACED, studioData, textOf } from './page-parts.ts';
import { navigate } from './state/route.ts';

export async function paintAndStart(): Promise<void> {
  if (canRunStudio()) hideTooOldNotice();
  const isForHome = ({ name }: { name: string }): boolean => name.startsWith(CATALOGUES) || name.startsWith(COVERS);
  provideAssets(assetsAmong(unzipSync(fromBase64(textOf('carried')), { filter: isForHome })) as Assets);
  const data = studioData();
  const first = data.folder ? FOLDER : data.shared ? SHARED : data.builtIn;
  if (first && !location.href.includes('#')) navigate({ deck: first }, { replace: true });

  // This page is only to be looked at. The browser holds taps back while the large script starts, and gives them to the
  // page that it draws.
  const page = document.getElementById('page') as HTMLElement;
  page.inert = true;
  render(<App data={data} />, page);
  // Left running, this copy would go on following the address, and set the page's title and colours.
  page.addEventListener(REPLACED, () => render(null, page));
  await painted();

  const script = document.createElement('script');
  script.id = 'script';
  script.textContent = strFromU8(inflateSync(fromBase64(textOf('packed-script'))));
  document.body.append(script);
}

async function painted(): Promise<void> {
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
}
