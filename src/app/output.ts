import { lstatSync, mkdirSync, mkdtempSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { type Advice, fail } from '../core/problem.ts';
import { FILES } from '../i18n/files.ts';
import { isOurs, statOf, systemCode } from './disk.ts';

export type Content = string | Uint8Array | Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

export interface Output {
  /** `name` is relative to the folder, and may lie in a folder of its own. */
  write(name: string, content: Content): Promise<void>;
  /** Takes away a file of an earlier run. One that shapedeck did not write stays. */
  remove(name: string): void;
}

export interface OutputOptions {
  /** Replace files that shapedeck did not write. */
  readonly force?: boolean;
}

interface Change {
  readonly target: string;
  /** Left out for a removal. */
  readonly staged?: string;
}

/**
 * Changes the files of a folder all together or not at all. They are written to a hidden folder inside it,
 * and renamed into place only when `work` has finished. If one rename fails, those before it are undone.
 */
export async function writeTogether<T>(
  folder: string,
  { force = false }: OutputOptions,
  work: (output: Output) => Promise<T>,
): Promise<T> {
  const changes: Change[] = [];
  let staging: string | undefined;
  let created: string | undefined;
  const cleanUp = (): void => {
    if (staging) rmSync(staging, { recursive: true, force: true });
    if (created) removeEmptyFolders(resolve(folder), resolve(created));
  };
  process.once('exit', cleanUp);
  try {
    created = mkdirSync(folder, { recursive: true });
    const hidden = mkdtempSync(join(folder, '.shapedeck-'));
    staging = hidden;
    const result = await work({
      async write(name, content) {
        const change = { target: join(folder, name), staged: join(hidden, String(changes.length)) };
        requireReplaceable(change.target, force);
        changes.push(change);
        await writeFile(change.staged, content, { mode: statOf(change.target)?.mode });
      },
      remove(name) {
        if (isOurs(join(folder, name))) changes.push({ target: join(folder, name) });
      },
    });
    staging = undefined;
    commit(changes, hidden);
    return result;
  } catch (thrown) {
    const code = systemCode(thrown);
    if (!code) throw thrown;
    return fail('io', writeFault(code, folder));
  } finally {
    process.off('exit', cleanUp);
    cleanUp();
  }
}

/** Writes one file through a temporary one. */
export function writeAlone(path: string, content: Content, options: OutputOptions): Promise<void> {
  return writeTogether(dirname(path), options, (output) => output.write(basename(path), content));
}

function requireReplaceable(path: string, force: boolean): void {
  const stats = statOf(path);
  if (stats?.isDirectory()) fail('io', FILES.folderInTheWay({ path }));
  if (stats && !stats.isFile()) fail('io', FILES.unwritable({ path, reason: 'EINVAL' }));
  if (stats && !force && !isOurs(path)) fail('io', FILES.foreign({ path }));
  // A rename would replace even a file that its owner has made read-only.
  if (stats && (stats.mode & 0o222) === 0) fail('io', FILES.readOnly({ path }));
}

/** Synchronous, so that no signal handler can run midway. The hidden folder goes only once nothing in it is needed. */
function commit(changes: readonly Change[], hidden: string): void {
  const done: [from: string, to: string][] = [];
  const move = (from: string, to: string): void => {
    renameSync(from, to);
    done.push([from, to]);
  };
  const discard = (): void => rmSync(hidden, { recursive: true, force: true });
  changes.forEach(({ target, staged }, index) => {
    try {
      mkdirSync(dirname(target), { recursive: true });
      if (lstatSync(target, { throwIfNoEntry: false })) move(target, join(hidden, `old-${index}-${basename(target)}`));
      if (staged) move(staged, target);
    } catch (thrown) {
      for (const [from, to] of done.reverse()) renameSync(to, from);
      discard();
      const code = systemCode(thrown);
      if (!code) throw thrown;
      fail('io', code === 'EBUSY' || code === 'EPERM' ? FILES.locked({ path: target }) : writeFault(code, target));
    }
  });
  discard();
}

function writeFault(code: string, path: string): Advice {
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code)) return FILES.diskFull({ path });
  if (['EACCES', 'EPERM', 'EROFS'].includes(code)) return FILES.readOnly({ path });
  return FILES.unwritable({ path, reason: code });
}

/** From `folder` up to `top`, stopping at the first that holds anything. */
function removeEmptyFolders(folder: string, top: string): void {
  try {
    for (let path = folder; path.length >= top.length; path = dirname(path)) rmdirSync(path);
  } catch {
    // It holds the new files.
  }
}
