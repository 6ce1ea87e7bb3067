// Importing this file gives the engine its assets, from the installed package.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import { provideAssets } from '../engine/assets.ts';
import { stemOf } from '../engine/deck/source.ts';
import { filesOnDisk } from './disk/disk.ts';
import { assetPath } from './package-path.ts';

provideAssets({
  files: filesOnDisk(assetPath()),
  languages: readdirSync(assetPath('data', 'languages')).map(stemOf).sort(),
  catalogue: (code) => JSON.parse(readFileSync(assetPath('dist', 'languages', `${code}.json`), 'utf8')),
  scorePage: () => createRequire(import.meta.url)(assetPath('dist', 'tally.cjs')),
  // zlib's usual level takes twice the time, for a tenth less.
  deflate: (bytes) => deflateSync(bytes, { level: 3 }),
  sha256: (text) => createHash('sha256').update(text).digest('hex'),
  nextTurn: () => setImmediate(),
});
