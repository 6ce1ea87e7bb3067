import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { zlibSync } from 'fflate';
import { type CompiledPage, provideAssets } from '../engine/assets.ts';
import { type FileContents, filesInMemory } from '../engine/files.ts';
import type { Catalogue } from '../engine/language/language.ts';

/** What a page carries with it, since it cannot read the package. */
export interface Carried {
  readonly files: FileContents;
  /** By language code. */
  readonly catalogues: Readonly<Record<string, Catalogue>>;
  readonly scorePage: CompiledPage;
}

/** Lets the engine run in a page or a worker. */
export function provideCarriedAssets({ files, catalogues, scorePage }: Carried): void {
  const catalogue = (code: string): Catalogue => catalogues[code] ?? {};
  provideAssets({
    files: filesInMemory(files),
    languages: Object.keys(catalogues),
    catalogue,
    scoreCatalogue: catalogue,
    scorePage: () => scorePage,
    deflate: (bytes) => zlibSync(bytes, { level: 3 }),
    sha256: (text) => bytesToHex(sha256(utf8ToBytes(text))),
    nextTurn: () => new Promise((resume) => setTimeout(resume)),
  });
}
