import { join } from 'node:path';
import { build } from '../../src/index.ts';
import { assetPath } from '../../src/node/package-path.ts';

export interface ReadyFile {
  readonly game: string;
  readonly paper: string;
  readonly path: string;
}

/** The PDFs of docs/print. */
export const READY_FILES: readonly ReadyFile[] = ['shapes', 'emotions'].flatMap((game) =>
  ['a4', 'letter'].map((paper) => ({ game, paper, path: assetPath('docs', 'print', `${game}-${paper}.pdf`) })),
);

/** Builds a game into the folder `out`, for any printer and with the fewest cuts. Gives the path of its one PDF. */
export async function buildReadyFile({ game, paper }: ReadyFile, out: string): Promise<string> {
  await build(game, { out, paper, lang: 'en', layout: 'fold', gap: 0, marks: 'lines', oneFile: true });
  return join(out, game, `${game}.pdf`);
}
