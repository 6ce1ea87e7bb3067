// Finds cards that were saved where they are not read.

import { groupBy } from '../../../engine/core/list.ts';
import { collectingProblemsAsync, type Problem, warning } from '../../../engine/core/problem.ts';
import { cardsFolderIn, filesBeside } from '../../../engine/deck/folder.ts';
import { type DeckSource, extensionOf } from '../../../engine/deck/source.ts';
import { readCards } from './readers/formats.ts';
import { looksLikeCards, startOf } from './readers/likeness.ts';
import type { ShapesSettings } from './settings.ts';
import { CARD_FILE } from './words.ts';

/**
 * A drawing or a workbook has to be read to tell whether it holds cards, so only this many are tried, up to this size.
 * `leastShapes` tells a card from a logo.
 */
const TRIAL = { files: 12, bytes: 1 << 20, leastShapes: 8 };

/** A warning for each file of cards beside the folder of cards, and one for each folder of them. */
export async function strayProblems(
  source: DeckSource,
  settings: ShapesSettings,
  icons: ReadonlySet<string>,
): Promise<Problem[]> {
  const { folder } = source;
  if (!folder || !cardsFolderIn(folder)) return [];
  let trials = TRIAL.files;
  const isStray = async (name: string): Promise<boolean> => {
    if (looksLikeCards(folder, name, settings.languages) || name === 'table.xlsx') return true;
    // A drawn card is usually a copy of the starter deck's drawing, which has this attribute.
    if (extensionOf(name) === 'svg' && startOf(folder, name, 1 << 18).includes('data-shapedeck')) return true;
    if (!/\.(svg|xlsx)$/i.test(name) || (folder.stat(name)?.size ?? 0) > TRIAL.bytes || trials-- <= 0) return false;
    const drafts = (await collectingProblemsAsync([], () => readCards(source.read(name), settings))) ?? [];
    return drafts.some(({ content }) => (content?.picture.length ?? 0) >= TRIAL.leastShapes);
  };
  const problems: Problem[] = [];
  const names = filesBeside(folder).filter((name) => !icons.has(name));
  for (const [top, some] of groupBy(names, (name) => name.replace(/\/.*/, ''))) {
    for (const file of some) {
      if (!(await isStray(file))) continue;
      const advice = top === file ? CARD_FILE.stray() : CARD_FILE.strayFolder({ folder: top });
      problems.push(warning('unread-file', advice, { file, line: 1 }));
      break;
    }
  }
  return problems;
}
