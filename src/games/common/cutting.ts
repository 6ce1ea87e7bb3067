import { isSecondPass, type Pdf } from '../../engine/build/contents.ts';
import { piecesOn } from '../../engine/build/pdfs.ts';
import { sum } from '../../engine/core/list.ts';
import type { Text } from '../../engine/language/language.ts';
import { straightCuts } from '../../engine/print/cut-count.ts';
import { LEAST_MARKED_GAP } from '../../engine/print/marks.ts';
import { gapOf } from '../../engine/print/options.ts';
import { MARK } from '../../engine/print/silhouette.ts';
import { CUTTING } from './words.ts';

/** The sentence of start-here.pdf that says how much there is to cut by hand. Tokens count as cards. */
export function cuttingWork(pdfs: readonly Pdf[]): Text[] {
  const byHand = pdfs.filter((pdf) => pdf.options.marks !== 'silhouette' && !isSecondPass(pdf, pdfs));
  const cuts = sum(byHand, (pdf) => (pdf.part.form === 'cards' ? straightCuts(pdf) : 0));
  const pieces = sum(byHand, ({ part, pages }) => (part.form === 'nets' ? piecesOn(pages).length : 0));
  if (cuts === 0) return pieces > 0 ? [CUTTING.pieces({ pieces })] : [];
  return [pieces > 0 ? CUTTING.cutsAndPieces({ cuts, pieces }) : CUTTING.cuts({ cuts })];
}

/** The instructions for cutting out the cards: one for each kind of cutting mark that their sheets have. */
export function cuttingSteps(pdfs: readonly Pdf[]): Text[] {
  const kinds = pdfs.flatMap(({ part, options }) => {
    const { marks = 'corners' } = options;
    if (part.form !== 'cards') return [];
    return marks === 'corners' && gapOf(options) < LEAST_MARKED_GAP ? 'edges' : marks;
  });
  return [...new Set(kinds)].map((kind) => (kind === 'silhouette' ? CUTTING.silhouette(MARK) : CUTTING[kind]));
}
