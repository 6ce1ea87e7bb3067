import type { Batch } from '../../engine/export/batch.ts';
import type { Writing } from './pngs.ts';

export async function writeBatch(batch: Batch, writing: Writing): Promise<void> {
  if (batch.form === 'svgs') {
    for (const { file, text } of batch.svgs) {
      await writing.output.write(file, text());
      writing.drawn(1);
    }
    return;
  }
  // This loads sharp and resvg, which SVGs do without.
  const { writePngs, writeSheets } = await import('./pngs.ts');
  if (batch.form === 'sheets') await writeSheets(batch, writing);
  else for (const pngs of batch.bySize) await writePngs(pngs, writing);
}
