import { join } from 'node:path';
import { build } from '../../src/index.ts';
import { assetPath } from '../../src/node/package-path.ts';

export interface ReadyFile {
  readonly game: string;
  readonly paper: string;
  readonly isTaster: boolean;
  readonly name: string;
  readonly path: string;
}

/** The PDFs of docs/print. */
export const READY_FILES: readonly ReadyFile[] = ['shapes', 'emotions'].flatMap((game) =>
  ['a4', 'letter'].flatMap((paper) =>
    [false, true].map((isTaster) => {
      const name = `${game}${isTaster ? '-taster' : ''}-${paper}.pdf`;
      return { game, paper, isTaster, name, path: assetPath('docs', 'print', name) };
    }),
  ),
);

/**
 * Builds a file into the folder `out`, and gives its path. A whole game is one PDF, for any printer and with the fewest
 * cuts.
 */
export async function buildReadyFile({ game, paper, isTaster }: ReadyFile, out: string): Promise<string> {
  if (isTaster) await build(game, { out, paper, lang: 'en', parts: ['taster'] });
  else await build(game, { out, paper, lang: 'en', layout: 'fold', gap: 0, marks: 'lines', oneFile: true });
  return join(out, game, isTaster ? 'taster.pdf' : `${game}.pdf`);
}
