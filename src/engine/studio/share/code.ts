// A shared deck travels as one line of text, its code, which is the same in a link and in a file. It is
// `shared.VERSION.LENGTH.DATA`, where DATA is a zip in base 64 for URLs, and LENGTH counts its characters.

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { zipSync } from 'fflate';
import { asBytes } from '../../core/bytes.ts';
import { LIMITS } from '../../core/limits.ts';
import { chunks, sum } from '../../core/list.ts';
import { fail, unlessThrown } from '../../core/problem.ts';
import type { FileContents } from '../../files.ts';
import { unzipped } from '../../formats/zip.ts';
import type { Game } from '../../game.ts';
import { type Contents, contentsOf, DECK_BYTES, failAsTooLarge, isDeckFile, staysInside } from '../contents.ts';
import { SHARED } from '../page.ts';
import { requireWithinLimits } from '../zip.ts';
import { SHARE_FAULTS } from './words.ts';

const VERSION = 1;
/**
 * The zip's entry that holds all the text files, which is far shorter than an entry for each. It has each file's path
 * and then its text, with a `SEPARATOR` between all of them.
 */
const TEXTS = 't';
const SEPARATOR = '\0';
/** A fixed date keeps the time of sharing out of the code, and gives one deck one code. */
const DATE = new Date(2026, 0, 1);

/** It fails if the files are past a limit, since nobody could then open them. */
export function codeOf(files: FileContents): string {
  const contents = contentsOf(files);
  requireWithinLimits(contents);
  const texts = [...files].filter(([, content]) => typeof content === 'string');
  const others = [...contents].filter(([path]) => typeof files.get(path) !== 'string');
  const entries = [[TEXTS, asBytes(texts.flat().join(SEPARATOR))] as const, ...others];
  if (sum(entries, ([, { length }]) => length) > DECK_BYTES) failAsTooLarge();
  const data = toBase64url(zipSync(Object.fromEntries(entries), { level: 9, mtime: DATE }));
  return [SHARED, VERSION, data.length, data].join('.');
}

/** Whether a deck's id in the studio's address is a code, or the start of one. */
export function isCode(id: string): boolean {
  return id.startsWith(`${SHARED}.`);
}

/** The files in an untrusted code. */
export async function filesInCode(code: string, games: readonly Game[]): Promise<Contents> {
  const damaged = (): never => fail('syntax', SHARE_FAULTS.damaged());
  const [, version, length, rest] = code.split('.', 4);
  if (Number(version) > VERSION) fail('version', SHARE_FAULTS.newer());
  if (rest === undefined || rest.length < Number(length)) fail('cut-link', SHARE_FAULTS.cut());
  // A link at the end of a sentence may have gained a bracket or a comma.
  const zip = unlessThrown(() => fromBase64url(rest.slice(0, Number(length)))) ?? damaged();
  const entries = await unzipped(zip, {
    wanted: () => true,
    most: DECK_BYTES,
    tooLarge: failAsTooLarge,
    locked: damaged,
    damaged,
  });
  const joined = new TextDecoder().decode(entries.get(TEXTS) ?? damaged());
  entries.delete(TEXTS);
  // It is split into just enough pieces to pass the limit on files.
  const texts = chunks(joined.split(SEPARATOR, 2 * (2 * LIMITS.cards + 1)), 2);
  const files = new Map([...entries, ...texts.map(([path = '', text = damaged()]) => [path, asBytes(text)] as const)]);
  requireWithinLimits(files);
  if (![...files.keys()].every((path) => staysInside(path) && isDeckFile(path, games))) damaged();
  return files;
}

/** The code in a shared file, which is read as text so that none of its scripts run. */
export function codeInPage(html: string): string {
  const data = /<script id="data" type="application\/json">([^<]*)</.exec(html)?.[1];
  const code: unknown = data && unlessThrown(() => JSON.parse(data).shared);
  return typeof code === 'string' ? code : fail('schema', SHARE_FAULTS.noDeck());
}
