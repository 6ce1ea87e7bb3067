import { relative, resolve, sep } from 'node:path';
import { watch } from 'chokidar';
import { statOf } from '../disk/disk.ts';

/** No system reports that a deleted folder has been created again, so the deck's folder is polled at this interval. */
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
  // A single card file may be in a large folder, such as the home folder. So the only subfolders that are watched are
  // `icons` and those that lead to the card.
  const isNeeded = shown === root || isWithin(path, shown) || names[0] === 'icons';
  return !isNeeded && (names.length > 1 || Boolean(statOf(path)?.isDirectory()));
}

/**
 * The path that one of chokidar's raw events is about. Raw events are not filtered by `ignored`, and on macOS and
 * Windows they also report changes in subfolders such as `out`, so the caller has to filter them.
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
      // `raw` is used because chokidar drops a `change` that closely follows another, such as a write after a
      // truncation.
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
