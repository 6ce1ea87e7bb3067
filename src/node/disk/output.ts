import type { Stats } from 'node:fs';
import { chmod, chown, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fail } from '../../engine/core/problem.ts';
import { FILES } from '../../engine/deck/words.ts';
import { type Content, isOurs } from '../../engine/files.ts';
import { commit, type FileChange } from './commit.ts';
import { DISK, statOf, writeFailure } from './disk.ts';
import { lockFolder } from './lock.ts';
import { Staging } from './staging.ts';

/** A folder that is being written to. Each `name` is relative to it, and may include subfolders. */
export interface Output {
  /** Locks the folder until the new files are in place, so that no other run that locks it can change it meanwhile. */
  lock(): Promise<void>;
  /** Fails if `write` would refuse this name, so that the user learns of it before the file is drawn. */
  check(name: string): void;
  write(name: string, content: Content): Promise<void>;
  /** Removes a file that an earlier run wrote. A file that shapedeck did not write is left alone. */
  remove(name: string): void;
  /** Removes a file of the user's, whose contents are being written elsewhere. */
  removeUsersFile(name: string): void;
}

export interface OutputOptions {
  /** Replace files that shapedeck did not write. */
  readonly force?: boolean;
  /**
   * Set for output whose last file lists the others. A crash may then leave files absent, but never wrongly listed.
   * Without it, no file is ever absent.
   */
  readonly listed?: boolean;
}

/** Fails at once if the folder cannot be written to. */
export type OpenFolder = (folder: string, options: OutputOptions) => Output;

/**
 * Changes the files of some folders all together or not at all. They are written to a hidden folder inside each,
 * and renamed into place only when `work` has finished.
 */
export async function writeToFolders<T>(work: (open: OpenFolder) => Promise<T>): Promise<T> {
  const staging = new Staging();
  const changes: FileChange[] = [];
  const unlocks: (() => void)[] = [];
  const open: OpenFolder = (folder, { force = false, listed }) => {
    const hidden = staging.hiddenIn(folder);
    const check = (name: string): void => requireReplaceable(join(folder, name), force);
    return {
      async lock() {
        unlocks.push(await lockFolder(hidden));
      },
      check,
      async write(name, content) {
        check(name);
        const change = { target: join(folder, name), hidden, staged: join(hidden, String(changes.length)), listed };
        changes.push(change);
        await writeWithPermissionsOf(statOf(change.target), change.staged, content, !listed).catch((thrown) => {
          throw writeFailure(thrown, folder);
        });
      },
      remove(name) {
        if (isOurs(DISK, join(folder, name))) changes.push({ target: join(folder, name), hidden });
      },
      removeUsersFile(name) {
        check(name);
        changes.push({ target: join(folder, name), hidden });
      },
    };
  };
  const cleanUp = (): void => {
    for (const unlock of unlocks) unlock();
    staging.discard();
  };
  process.once('exit', cleanUp);
  try {
    const result = await work(open);
    commit(changes, staging);
    return result;
  } finally {
    process.off('exit', cleanUp);
    cleanUp();
  }
}

/** Changes the files of one folder all together or not at all. */
export function writeTogether<T>(
  folder: string,
  options: OutputOptions,
  work: (output: Output) => Promise<T>,
): Promise<T> {
  return writeToFolders((open) => work(open(folder, options)));
}

/** Writes one file through a temporary one. */
export function writeSingleFile(path: string, content: Content, options: OutputOptions): Promise<void> {
  return writeTogether(dirname(path), options, (output) => output.write(basename(path), content));
}

/**
 * Writes a file with the mode and owner of the one that it will replace. With `flush`, the new contents are on the disk
 * before the old ones go, so that a power cut cannot leave the file empty.
 */
async function writeWithPermissionsOf(
  old: Stats | undefined,
  path: string,
  content: Content,
  flush: boolean,
): Promise<void> {
  await writeFile(path, content, { mode: old?.mode, flush: flush && old !== undefined });
  if (!old) return;
  // Failures are ignored: only an administrator may change a file's owner, and some file systems have no owners or
  // modes.
  await chown(path, old.uid, old.gid)
    .catch(() => chown(path, -1, old.gid))
    .catch(() => {});
  // The mode is set again, because the umask may have removed permissions when the file was created.
  await chmod(path, old.mode).catch(() => {});
}

function requireReplaceable(path: string, force: boolean): void {
  const stats = statOf(path);
  if (!stats) return;
  if (stats.isDirectory()) fail('io', FILES.folderInTheWay({ path }));
  if (!stats.isFile()) fail('io', FILES.unwritable({ path, reason: 'EINVAL' }));
  if (!force && !isOurs(DISK, path)) fail('io', FILES.foreign({ path }));
  // A rename would replace even a file that its owner has made read-only.
  if ((stats.mode & 0o222) === 0) fail('io', FILES.readOnly({ path }));
}
