import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename, join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import * as v from 'valibot';
import { collectingProblems, type Problem, warning } from '../../engine/core/problem.ts';
import { problemsIn } from '../../engine/core/problem-report.ts';
import type { Flags } from '../../engine/deck/flags.ts';
import type { DeckSource } from '../../engine/deck/source.ts';
import { language } from '../../engine/language/built-in.ts';
import { sentence } from '../../engine/language/messages.ts';
import { PREVIEW } from '../../engine/preview/words.ts';
import { DECK_BYTES, ONLY_NAMED } from '../../engine/studio/contents.ts';
import { type FolderFault, type FolderState, TOKEN_HEADER } from '../../engine/studio/page.ts';
import { loadSettings } from '../load.ts';
import { type Handler, respond, type Served, serve } from '../server.ts';
import { Folder } from './folder.ts';
import { studioHtml } from './page.ts';
import { watchDeck } from './watch.ts';

export interface Serving {
  readonly port: number;
  /** Makes the page read-only. */
  readonly preview?: boolean;
  readonly flags?: Flags;
}

/** The file events of one save arrive within this time, and are sent to the page as one. */
const GATHER_MS = 8;

const base64 = v.optional(
  v.pipe(
    v.string(),
    v.transform((text) => Buffer.from(text, 'base64')),
  ),
);
const EDITS = v.pipe(v.string(), v.parseJson(), v.array(v.object({ path: v.string(), was: base64, now: base64 })));

/** Serves the studio on loopback. With a deck on disk, the page follows its files, and unless it is a preview, saves to them. */
export async function serveStudio(source: DeckSource | undefined, serving: Serving): Promise<Served> {
  const { port, preview, flags } = serving;
  if (!source || source.builtIn)
    return serve({ port }, withPage(studioHtml({ builtIn: source?.name, preview, flags })));

  const root = resolve(source.root);
  const only = source.folder ? undefined : source.files()[0];
  const ownOutput = collectingProblems([], () => loadSettings(source))?.print.out;
  const outputs = [join(root, 'out'), ...(ownOutput ? [resolve(root, ownOutput, source.name)] : [])];
  const deck = { root, path: join(root, only ?? ''), outputs };
  const folder = new Folder(deck);

  const pages = new Set<ServerResponse>();
  let watcherProblems: Problem[] = [];
  let gathering: NodeJS.Timeout | undefined;
  const changed = (): void => {
    gathering ??= setTimeout(() => {
      gathering = undefined;
      for (const page of pages) page.write('data: changed\n\n');
    }, GATHER_MS);
  };
  const watcher = await watchDeck(deck, changed, (reason) => {
    watcherProblems = [warning('io', PREVIEW.unwatched({ reason }))];
    changed();
  });

  const html = studioHtml({
    folder: { name: source.name, path: root, folderName: basename(root), only },
    preview,
    flags,
  });
  const handler = withPage(html, (path, response, request) => {
    if (path === '/files')
      return request.method === 'POST'
        ? saveEdits(folder, request, response)
        : sendFiles(folder, watcherProblems, request, response);
    if (path !== '/updates') return respond(response, 404);
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    response.on('close', () => pages.delete(response)).write('retry: 500\ndata: changed\n\n');
    pages.add(response);
  });
  const served = await serve({ port, takesPosts: !preview }, handler).catch(async (thrown: unknown) => {
    await watcher.close();
    throw thrown;
  });
  return {
    ...served,
    async close() {
      clearTimeout(gathering);
      await Promise.all([served.close(), watcher.close()]);
    },
  };
}

/**
 * Serves the page at `/`, and passes other requests to `rest`. A URL is never turned into a file's path, and no other
 * site may frame the page or make requests to it.
 */
function withPage(html: string, rest: Handler = (_, response) => respond(response, 404)): Handler {
  return (path, response, request) => {
    const { origin, host } = request.headers;
    response.setHeader('cross-origin-resource-policy', 'same-origin');
    response.setHeader('content-security-policy', "frame-ancestors 'none'");
    if ((origin !== undefined || request.method === 'POST') && origin !== `http://${host}`)
      return respond(response, 403);
    return path === '/' ? respond(response, 200, 'text/html', html) : rest(path, response, request);
  };
}

function queryOf(request: IncomingMessage): URLSearchParams {
  return new URLSearchParams(request.url?.replace(/^[^?]*/, ''));
}

/** The problems as sentences, in the language of the page that made the request. */
function faultsOf(problems: readonly Problem[], request: IncomingMessage): FolderFault[] {
  const lang = language(queryOf(request).get('lang') ?? '');
  return problems.map((problem) => ({
    severity: problem.severity,
    code: problem.code,
    message: [problem.file, sentence(problem, lang)].filter(Boolean).join(': '),
  }));
}

async function sendFiles(
  folder: Folder,
  watcherProblems: readonly Problem[],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const since = request.headers[TOKEN_HEADER] === folder.token ? Number(queryOf(request).get('since')) : 0;
  const problems = [...watcherProblems];
  const files = await folder.read(problems);
  const state: FolderState = {
    token: folder.token,
    version: folder.version,
    files:
      files &&
      [...files].map(([path, { bytes, version }]) => [
        path,
        version <= since ? null : Buffer.from(bytes).toString('base64'),
      ]),
    onlyNamed: [...(files ?? [])].flatMap(([path, { bytes }]) => (bytes === ONLY_NAMED ? path : [])),
    faults: faultsOf(problems, request),
  };
  respond(response, 200, 'application/json', JSON.stringify(state));
}

async function saveEdits(folder: Folder, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.headers[TOKEN_HEADER] !== folder.token) return respond(response, 403);
  // The limit is three times a deck's size, because an edit holds both the old and the new bytes, in base 64.
  if (!(Number(request.headers['content-length']) <= 3 * DECK_BYTES)) return respond(response, 413);
  const edits = v.safeParse(EDITS, String(await buffer(request)));
  if (!edits.success) return respond(response, 400);
  try {
    respond(response, (await folder.write(edits.output)) ? 200 : 409);
  } catch (thrown) {
    const messages = faultsOf(problemsIn(thrown), request).map(({ message }) => message);
    respond(response, 422, 'text/plain', messages.join('\n'));
  }
}
