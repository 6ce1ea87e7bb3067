import { closeSync, openSync, readdirSync, readFileSync, readSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { error, Failure, fail, type Place, unlessThrown } from '../../engine/core/problem.ts';
import { FILES } from '../../engine/deck/words.ts';
import type { Files } from '../../engine/files.ts';
import { linksOutOf } from './links.ts';

/** The code of a system error, such as ENOENT, or undefined for any other error. */
export function systemCode(thrown: unknown): string | undefined {
  return thrown instanceof Error && 'syscall' in thrown ? (thrown as NodeJS.ErrnoException).code : undefined;
}

/**
 * Turns a system error from writing to `path` into a failure that the user can read. Other errors are returned as they
 * are.
 */
export function writeFailure(thrown: unknown, path: string): unknown {
  const reason = systemCode(thrown);
  if (!reason) return thrown;
  const isFull = ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(reason);
  const isDenied = ['EACCES', 'EPERM', 'EROFS'].includes(reason);
  const say = isFull ? FILES.diskFull : isDenied ? FILES.readOnly : FILES.unwritable;
  return new Failure([error('io', say({ path, reason }))]);
}

/** Undefined when there is nothing at the path that we can reach. */
export function statOf(path: string): Stats | undefined {
  return unlessThrown(() => statSync(path, { throwIfNoEntry: false }));
}

/** A folder on disk. */
export function filesOnDisk(root: string): Files {
  const reading = <T>(path: string, place: Place, work: () => T): T => {
    try {
      return work();
    } catch (thrown) {
      const reason = systemCode(thrown);
      if (!reason) throw thrown;
      return fail('io', reason === 'ENOENT' ? FILES.absent({ path }) : FILES.unreadable({ path, reason }), place);
    }
  };
  return {
    list: (folder) => reading(join(root, folder), {}, () => readdirSync(resolve(root, folder))),
    stat(path) {
      const stats = statOf(resolve(root, path));
      return stats?.isFile() || stats?.isDirectory() ? { isFolder: stats.isDirectory(), size: stats.size } : undefined;
    },
    read: (file, most) =>
      reading(file, { file }, () => {
        const path = resolve(root, file);
        const stats = statSync(path);
        // Reading a pipe or a device might never end.
        if (!stats.isFile())
          fail('io', FILES.unreadable({ path: file, reason: stats.isDirectory() ? 'EISDIR' : 'EINVAL' }), { file });
        return most === undefined ? readFileSync(path) : readHead(path, Math.min(most, stats.size));
      }),
    linksOut: () => linksOutOf(root),
    identity: (path) => realpathSync(resolve(root, path)),
  };
}

/** The whole file system. A path is absolute or relative to the current folder, as on a command line. */
export const DISK: Files = filesOnDisk('.');

function readHead(path: string, length: number): Uint8Array {
  const descriptor = openSync(path, 'r');
  try {
    const head = Buffer.alloc(length);
    return head.subarray(0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}
