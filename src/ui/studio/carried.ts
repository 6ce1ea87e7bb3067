import { unzipSync } from 'fflate';
import type { CompiledPage } from '../../engine/assets.ts';
import { stemOf } from '../../engine/deck/source.ts';
import { provideCarriedAssets } from '../assets.ts';

/** Gives the engine its assets, from the zip that the page carries. */
export function provideZippedAssets(zip: Uint8Array, scorePage: CompiledPage): void {
  const files = new Map(Object.entries(unzipSync(zip)));
  const catalogues = [...files]
    .filter(([path]) => path.startsWith('dist/languages/'))
    .map(([path, bytes]) => [stemOf(path), JSON.parse(new TextDecoder().decode(bytes))]);
  provideCarriedAssets({ files, catalogues: Object.fromEntries(catalogues), scorePage });
}
