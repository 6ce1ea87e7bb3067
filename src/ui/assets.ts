import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type Unzipped, unzipSync, zlibSync } from 'fflate';
import { type Assets, type CompiledPage, provideAssets } from '../engine/assets.ts';
import { asBytes } from '../engine/core/bytes.ts';
import { memoize } from '../engine/core/list.ts';
import { stemOf } from '../engine/deck/source.ts';
import { filesInMemory, readText } from '../engine/files.ts';
import type { Catalogue } from '../engine/language/language.ts';
import { encodeJpeg } from './encode-jpeg.ts';

export const CATALOGUES = 'dist/languages';

/** The assets that are just files, from the contents of a zip. */
export function assetsAmong(unzipped: Unzipped): Pick<Assets, 'files' | 'languages' | 'catalogue'> {
  const files = filesInMemory(new Map(Object.entries(unzipped)));
  const catalogue = memoize((code: string): Catalogue => JSON.parse(readText(files, `${CATALOGUES}/${code}.json`)));
  return { files, languages: files.list(CATALOGUES).map(stemOf).sort(), catalogue };
}

/** Lets the engine run in a page or a worker, which cannot read the package and so carries a zip of it. */
export function provideZippedAssets(
  zip: Uint8Array,
  scorePage: CompiledPage,
  decodePicture: Assets['decodePicture'],
): void {
  const carried = assetsAmong(unzipSync(zip));
  provideAssets({
    ...carried,
    scoreCatalogue: carried.catalogue,
    scorePage: () => scorePage,
    // The play page has the same shell as the score page, so the zip holds only its own parts.
    playPage: memoize(() => ({ ...scorePage, ...JSON.parse(readText(carried.files, 'dist/play.json')) })),
    deflate: (bytes) => zlibSync(bytes, { level: 3 }),
    sha256: (content) => bytesToHex(sha256(asBytes(content))),
    decodePicture,
    encodeJpeg,
    nextTurn: () => new Promise((resume) => setTimeout(resume)),
  });
}
