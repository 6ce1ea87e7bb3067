import { boxOf, centreOf } from '../core/geometry.ts';
import { chunks, groupBy } from '../core/list.ts';
import { warning } from '../core/problem.ts';
import { group, transformed } from '../scene/draw.ts';
import type { Drawing } from '../scene/frame.ts';
import { inked } from '../scene/ink.ts';
import { behind, corrected, correction, flipAxis, flipEdge, mirrored } from './flip.ts';
import { type Grid, gridFor } from './grid.ts';
import { type Caption, legend } from './legend.ts';
import { cropMarks, cutLines, foldAcross, foldLine, hasRoomForMarks } from './marks.ts';
import { gapOf, isDuplex, type PrintOptions, printsSide } from './options.ts';
import { type Card, type CutSheet, type Imposed, type Page, type Placement, SIDE_NAMES, type Slot } from './piece.ts';
import { bleedBoxAmong, placed } from './place.ts';
import { silhouetteMarks } from './silhouette.ts';
import { PRINTING } from './words.ts';

interface Sheet {
  readonly grid: Grid;
  readonly placements: readonly Placement[];
}

/** Lays cards out for any of the four layouts. Cards of another size start a sheet of their own. */
export function imposeCards(cards: readonly Card[], name: string, heading: string, options: PrintOptions): Imposed {
  const { layout, lang, sides } = options;
  const sheets = [...groupBy(cards, ({ width, height }) => `${width} ${height}`).values()].flatMap((alike) =>
    sheetsOf(alike, gridFor(alike[0] as Card, options), options),
  );
  const pagesBySheet = sheets.map((sheet, index) => {
    const caption = { heading, sheet: index + 1, sheets: sheets.length, layout, lang };
    return isDuplex(layout) ? duplexPages(sheet, caption, options) : [markedPage(sheet, caption, options)];
  });
  const grids = [...new Set(sheets.map(({ grid }) => grid))];
  return {
    pages: (options.reverse ? pagesBySheet.toReversed() : pagesBySheet).flat(),
    sheets: sheets.length,
    toCut: sheets.map((sheet) => cutSheet(sheet, options)).filter(({ placements }) => placements.length > 0),
    flip: isDuplex(layout) && sides === 'both' ? flipEdge(options) : undefined,
    problems: [
      ...(grids.every((grid) => grid.legend) ? [] : [warning('paper', PRINTING.noLegend({ part: name }))]),
      ...(options.marks === 'lines' || !hasCropMarks(options) || grids.every(hasRoomForMarks)
        ? []
        : [warning('paper', PRINTING.noMarks({ part: name }))]),
    ],
  };
}

function sheetsOf(cards: readonly Card[], grid: Grid, options: PrintOptions): Sheet[] {
  const sides = SIDE_NAMES.filter((side) => printsSide(options.sides, side));
  if (options.layout === 'single') {
    const allSides = cards.flatMap((piece) => sides.map((side) => ({ piece, side })));
    return chunks(allSides, grid.slots.length).map((some) => ({
      grid,
      placements: some.map((each, index) => ({ ...each, ...(grid.slots[index] as Slot) })),
    }));
  }
  const { fold } = grid;
  const middle = centreOf(fold ? grid.bounds : boxOf(options.paper));
  const fronts = grid.slots.filter(
    (slot) => !fold || (fold === 'x' ? centreOf(slot)[0] < middle[0] : centreOf(slot)[1] < middle[1]),
  );
  const backs = fronts.map((slot) =>
    fold ? behind(slot, fold, middle) : corrected(behind(slot, flipAxis(options), middle), options),
  );
  const slots = { front: fronts, back: backs };
  return chunks(cards, fronts.length).map((some) => ({
    grid,
    placements: some.flatMap((piece, index) => sides.map((side) => ({ piece, side, ...(slots[side][index] as Slot) }))),
  }));
}

function cutSheet({ grid, placements }: Sheet, { layout }: PrintOptions): CutSheet {
  if (isDuplex(layout)) return { placements: placements.filter(({ side }) => side === 'front') };
  if (!grid.fold) return { placements };
  return { placements, fold: foldAcross(grid.bounds, grid) };
}

function page(placements: readonly Placement[], options: PrintOptions, marks: () => Drawing): Page {
  return {
    placements,
    draw: () => ({
      ...options.paper,
      content: group(
        placements.map((placement) =>
          placed(placement, options, bleedBoxAmong(placements, placement, options.bleed, gapOf(options))),
        ),
        inked(marks(), options.ink),
      ),
    }),
  };
}

function hasCropMarks({ marks = 'corners' }: PrintOptions): boolean {
  return marks === 'corners' || marks === 'lines';
}

function markedPage({ grid, placements }: Sheet, caption: Caption, options: PrintOptions): Page {
  return page(placements, options, () =>
    group(
      options.marks === 'lines' && cutLines(grid, placements),
      hasCropMarks(options) && cropMarks(grid, placements),
      options.marks === 'silhouette' && silhouetteMarks(options.paper),
      grid.fold && foldLine(grid, gapOf(options)),
      grid.legend && legend(grid.legend, caption),
    ),
  );
}

/** Backs get no crop marks, because printers shift the back a little, and a mark could land on a card. */
function duplexPages({ grid, placements }: Sheet, caption: Caption, options: PrintOptions): Page[] {
  const fronts = placements.filter(({ side }) => side === 'front');
  const backs = placements.filter(({ side }) => side === 'back');
  const backLegend = (): Drawing =>
    transformed(
      correction(options),
      grid.legend &&
        legend(mirrored(grid.legend, flipAxis(options), centreOf(boxOf(options.paper))), { ...caption, side: 'backs' }),
    );
  return [
    markedPage({ grid, placements: fronts }, { ...caption, side: 'fronts' }, options),
    page(backs, options, backLegend),
  ].filter((each) => each.placements.length > 0);
}
