import { closeSync, fstatSync, openSync, readFileSync, readSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { namesGenerator } from '../core/generator.ts';
import { LIMITS } from '../core/limits.ts';
import { error, Failure, fail } from '../core/problem.ts';
import type { SourceFile } from '../deck/source.ts';
import { FILES } from '../i18n/files.ts';
import { LIMIT } from '../i18n/reading.ts';

/** Such as ENOENT, if the system raised the error. */
export function systemCode(thrown: unknown): string | undefined {
  return thrown instanceof Error && 'syscall' in thrown ? (thrown as NodeJS.ErrnoException).code : undefined;
}

/** What to throw in place of an error in writing to `path`. */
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
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Reads a user's file, which messages will call `name`. */
export function readSource(path: string, name: string = path): SourceFile {
  const place = { file: name };
  try {
    const stats = statSync(path);
    if (!stats.isFile())
      fail('io', FILES.unreadable({ path: name, reason: stats.isDirectory() ? 'EISDIR' : 'EINVAL' }), place);
    if (stats.size > LIMITS.fileBytes) fail('limit', LIMIT.fileBytes({ most: LIMITS.fileBytes / 2 ** 20 }), place);
    return { name, bytes: readFileSync(path), folder: basename(dirname(resolve(path))) };
  } catch (thrown) {
    const reason = systemCode(thrown);
    if (!reason) throw thrown;
    return fail(
      'io',
      reason === 'ENOENT' ? FILES.absent({ path: name }) : FILES.unreadable({ path: name, reason }),
      place,
    );
  }
}

/** The first bytes of a file, or none if it cannot be read. */
export function headOf(path: string, length: number): Buffer {
  let descriptor: number | undefined;
  try {
    if (!statOf(path)?.isFile()) return Buffer.alloc(0);
    descriptor = openSync(path, 'r');
    const head = Buffer.alloc(Math.min(length, fstatSync(descriptor).size));
    return head.subarray(0, readSync(descriptor, head));
  } catch {
    return Buffer.alloc(0);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Whether shapedeck wrote this file, and so may replace it. */
export function isOurs(path: string): boolean {
  return namesGenerator(headOf(path, 1024).toString('latin1'));
}
