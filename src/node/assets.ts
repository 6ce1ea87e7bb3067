// Importing this file gives the engine its assets, from the installed package.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import { provideAssets } from '../engine/assets.ts';
import { stemOf } from '../engine/deck/source.ts';
import type { Catalogue } from '../engine/language/language.ts';
import { filesOnDisk } from './disk/disk.ts';
import { assetPath } from './package-path.ts';

function compiledCatalogue(folder: string, code: string): Catalogue {
  return JSON.parse(readFileSync(assetPath('dist', folder, `${code}.json`), 'utf8'));
}

provideAssets({
  files: filesOnDisk(assetPath()),
  languages: readdirSync(assetPath('data', 'languages')).map(stemOf).sort(),
  catalogue: (code) => compiledCatalogue('languages', code),
  scoreCatalogue: (code) => compiledCatalogue('score-languages', code),
  scorePage: () => createRequire(import.meta.url)(assetPath('dist', 'tally.cjs')),
  playPage: () => createRequire(import.meta.url)(assetPath('dist', 'play.cjs')),
  // zlib's default level takes twice as long, and its output is only a tenth smaller.
  deflate: (bytes) => deflateSync(bytes, { level: 3 }),
  sha256: (content) => createHash('sha256').update(content).digest('hex'),
  // Most decks have no bitmap images, so sharp is loaded only when one has to be decoded.
  decodePicture: async (picture, most) => (await import('./images/decode.ts')).decodePicture(picture, most),
  encodeJpeg: async (pixels) => (await import('./images/jpeg.ts')).encodeJpeg(pixels),
  nextTurn: () => setImmediate(),
});
