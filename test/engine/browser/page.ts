// Bundled for a browser by engine.test.ts.

import { strFromU8, strToU8, zipSync } from 'fflate';
import * as scorePage from '../../../dist/tally.cjs';
import { planBuild } from '../../../src/engine/build/plan.ts';
import { prepare } from '../../../src/engine/build/prepare.ts';
import { deckIn } from '../../../src/engine/deck/folder.ts';
import { readDeck } from '../../../src/engine/deck/load.ts';
import { filesInMemory } from '../../../src/engine/files.ts';
import { GAMES } from '../../../src/games/index.ts';
import { provideZippedAssets } from '../../../src/ui/assets.ts';
import { decodePicture } from '../../../src/ui/decode-picture.ts';

const unpacked = (files) => new Map(files.map(([path, base64]) => [path, strToU8(atob(base64), true)]));

/** Files go in and come out as pairs of a path and base 64. */
globalThis.buildInMemory = async ({ assets, name, files, flags }) => {
  provideZippedAssets(zipSync(Object.fromEntries(unpacked(assets)), { level: 0 }), scorePage, decodePicture);
  const deck = await readDeck(deckIn(filesInMemory(unpacked(files)), name), GAMES);
  const written = [];
  for (const file of (await planBuild(await prepare(deck, flags, GAMES))).write) {
    const content = await file.content();
    const bytes = new Uint8Array(await new Blob(typeof content === 'string' ? [content] : [...content]).arrayBuffer());
    written.push([file.name, btoa(strFromU8(bytes, true))]);
  }
  return written;
};
