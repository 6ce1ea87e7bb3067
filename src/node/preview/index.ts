import { readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { resolve } from 'node:path';
import { attempt } from '../../engine/core/problem.ts';
import { tilesOf } from '../../engine/preview/gallery.ts';
import { render } from '../../engine/preview/templates.ts';
import { loadSettings } from '../load.ts';
import { deckOrDefault } from '../locate.ts';
import { assetPath } from '../package-path.ts';
import { respond, type Served, serve } from '../server.ts';
import { goLive, type Live } from './live.ts';
import { sendPdf } from './pdfs.ts';
import type { PreviewFlags } from './reader.ts';
import { galleryReaderOf } from './reader.ts';

export interface Preview extends Served {
  readonly deck: string;
  readonly builtIn: boolean;
}

/** The only files that are served. No address is ever turned into a path. */
const ASSETS: Readonly<Record<string, readonly [type: string, file: string]>> = {
  '/page.js': ['text/javascript', 'dist/preview.js'],
  '/page.css': ['text/css', 'templates/preview/page.css'],
  '/regular.ttf': ['font/ttf', 'data/fonts/Nunito-Medium.ttf'],
  '/bold.ttf': ['font/ttf', 'data/fonts/Nunito-ExtraBold.ttf'],
};

const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** Serves a gallery of the deck on loopback, and keeps it up to date with the deck's files. */
export async function preview(named: string | undefined, port: number, flags: PreviewFlags): Promise<Preview> {
  const source = deckOrDefault(named);
  // A fault in deck.yaml is shown on the page, but a game with no gallery is refused at once.
  const game = attempt([], () => loadSettings(source))?.game;
  if (game) await galleryReaderOf(game);
  const isOneFile = named !== undefined && !source.folder;
  const live = await goLive(source, resolve(isOneFile ? named : source.root), flags);
  const assets = new Map(
    Object.entries(ASSETS).map(([path, [type, file]]) => [path, { type, bytes: readFileSync(assetPath(file)) }]),
  );
  const served = await serve({ port }, (path, response) => {
    response.setHeader('cross-origin-resource-policy', 'same-origin');
    const asset = assets.get(path);
    if (asset) return respond(response, 200, asset.type, asset.bytes);
    if (path === '/') return sendPage(live, response);
    if (path === '/updates') return sendUpdates(live, response);
    if (path.startsWith('/pdf/')) return sendPdf(live.reading(), path, response);
    const image = tilesOf(live.reading().gallery)
      .flatMap(({ images }) => images)
      .find(({ url }) => url === path);
    return image ? respond(response, 200, 'image/svg+xml', image.svg()) : respond(response, 404);
  }).catch(async (thrown: unknown) => {
    await live.close();
    throw thrown;
  });
  return {
    ...served,
    deck: source.name,
    builtIn: source.builtIn,
    async close() {
      await Promise.all([served.close(), live.close()]);
    },
  };
}

function sendPage(live: Live, response: ServerResponse): void {
  const { lang } = live.reading().options;
  response.setHeader('content-security-policy', POLICY);
  respond(response, 200, 'text/html', render('page', lang, { lang: lang.code }));
}

function sendUpdates(live: Live, response: ServerResponse): void {
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
  const stop = live.follow((update) => response.write(`retry: 500\ndata: ${JSON.stringify(update)}\n\n`));
  response.on('close', stop);
  // Some disks, such as network ones, tell of no change. Reloading the page still finds it.
  live.refresh();
}
