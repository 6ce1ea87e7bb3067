import { relative, resolve, sep } from 'node:path';
import { watch } from 'chokidar';
import { statOf } from '../disk/disk.ts';

/** No system tells when a folder that was deleted comes back, so this is looked for. */
const ROOT_CHECK_MS = 150;
/** Hidden files, the locks and backups of editors, and packages. */
const NOISE = /^[.~#]|~$|^node_modules$/;

export interface Watched {
  readonly root: string;
  /** The root itself, or the one card file that is shown. */
  readonly path: string;
  /** The folders that builds go to. */
  readonly outputs: readonly string[];
}

export interface Watcher {
  close(): Promise<void>;
}

function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

export function isIgnored({ root, path: shown, outputs }: Watched, path: string): boolean {
  const names = relative(root, path).split(sep);
  if (names.some((name) => NOISE.test(name)) || outputs.some((folder) => isWithin(folder, path))) return true;
  // A card by itself may lie in a home folder, of which only the way to it and the deck's own files matter.
  const isNeeded = shown === root || isWithin(path, shown) || names[0] === 'icons';
  return !isNeeded && (names.length > 1 || Boolean(statOf(path)?.isDirectory()));
}

/**
 * A raw event has not been through `ignored`. On macOS and Windows, a folder tells of what happens inside the folders
 * that it holds, such as `out`.
 */
export function pathOfRawEvent(name: string | null, details: unknown): string {
  const { watchedPath = '' } = (details ?? {}) as { watchedPath?: string };
  return watchedPath && !statOf(watchedPath)?.isDirectory() ? watchedPath : resolve(watchedPath, name ?? '');
}

/** Calls `changed` whenever something in the deck may have changed, and often more than once. */
export async function watchDeck(
  deck: Watched,
  changed: () => void,
  failed: (reason: string) => void,
): Promise<Watcher> {
  const identity = (): string => {
    const stats = statOf(deck.root);
    return `${stats?.ino} ${stats?.birthtimeMs}`;
  };
  const start = (): ReturnType<typeof watch> =>
    watch(deck.root, { ignoreInitial: true, ignorePermissionErrors: true, ignored: (path) => isIgnored(deck, path) })
      .on('add', changed)
      // Not `change`, which chokidar drops if it closely follows another, as the write after a truncation does.
      .on('raw', (_, name, details) => isIgnored(deck, pathOfRawEvent(name, details)) || changed())
      .on('error', (thrown) => failed((thrown as NodeJS.ErrnoException).code ?? String(thrown)));

  let [known, watcher] = [identity(), start()];
  await new Promise<void>((ready) => watcher.once('ready', ready));
  const timer = setInterval(() => {
    if (identity() === known) return;
    void watcher.close();
    [known, watcher] = [identity(), start().once('ready', changed)];
    changed();
  }, ROOT_CHECK_MS);
  return {
    async close() {
      clearInterval(timer);
      await watcher.close();
    },
  };
}
