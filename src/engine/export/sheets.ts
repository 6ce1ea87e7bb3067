import { boxOf, centreOf, grow, type Size } from '../core/geometry.ts';
import { MM_PER_INCH } from '../core/length.ts';
import { chunks, groupBy, range } from '../core/list.ts';
import { type Card, type Piece, SIDE_NAMES, type Side } from '../print/piece.ts';
import { group, rect } from '../scene/draw.ts';
import { NUNITO_ONLY } from '../scene/fonts.ts';
import { GREY, MIST } from '../scene/style.ts';
import { centredBold, label } from '../scene/text.ts';
import type { Batch } from './batch.ts';
import { entryOf } from './index-file.ts';
import type { Quality } from './options.ts';
import { pixelsOf, withBleed } from './sizes.ts';

/** What Tabletop Simulator accepts. */
const SHEET = { fewest: 2, columns: 10, rows: 7, pixels: 4096 };
/** The last cell is reserved for the image of a hidden card. */
const CARDS_A_SHEET = SHEET.columns * SHEET.rows - 1;

interface SheetGrid {
  readonly columns: number;
  readonly rows: number;
  readonly dpi: number;
}

/** The dpi that was asked for, or the highest at which so many pieces fit across and down a sheet. */
function dpiToFit({ width, height }: Size, wanted: number, columns = 1, rows = 1): number {
  const most = (length: number, cells: number): number => (Math.floor(SHEET.pixels / cells) * MM_PER_INCH) / length;
  return Math.floor(Math.min(wanted, most(width, columns), most(height, rows)));
}

/** The grid that allows the highest dpi. Ties go to the grid with the fewest cells, and then to the squarest. */
function gridFor(cells: number, size: Size, wanted: number): SheetGrid {
  const grids = range(SHEET.columns + 1)
    .slice(SHEET.fewest)
    .map((columns) => {
      const rows = Math.max(SHEET.fewest, Math.ceil(cells / columns));
      return { columns, rows, dpi: dpiToFit(size, wanted, columns, rows) };
    })
    .filter(({ rows }) => rows <= SHEET.rows);
  return grids.sort(
    (a, b) => b.dpi - a.dpi || a.columns * a.rows - b.columns * b.rows || a.columns + a.rows - b.columns - b.rows,
  )[0] as SheetGrid;
}

function hiddenSide(size: Size): Side {
  const box = boxOf(size);
  const mark = centredBold(Math.min(size.width, size.height) / 2, MIST);
  return {
    draw: (bleed) => group(rect(grow(box, bleed), { fill: GREY }), label(NUNITO_ONLY, '?', centreOf(box), mark)),
  };
}

/** A part's cards, which are all of one size, on pairs of sheets. A card has the same cell on both. */
export function planSheets(part: string, pieces: readonly Piece[], { bleed, dpi: wantedDpi }: Quality): Batch[] {
  const size = pieces[0] as Size;
  const cellSize = withBleed(size, bleed);
  // A last sheet with fewer cards must not be sharper than the first, or players could tell its backs from the others.
  const first = gridFor(Math.min(pieces.length, CARDS_A_SHEET) + 1, cellSize, wantedDpi);
  return chunks(pieces as readonly Card[], CARDS_A_SHEET).map((cards, index) => {
    const { columns, rows, dpi } = gridFor(cards.length + 1, cellSize, first.dpi);
    const pixels = pixelsOf(cellSize, dpi);
    const files = { front: `${part}-${index + 1}-front.png`, back: `${part}-${index + 1}-back.png` };
    const entries = cards.map((card, cell) =>
      entryOf(card, part, { ...files, bleed, dpi, pixels, sheet: { columns, rows, cell } }),
    );
    const sheets = SIDE_NAMES.map((side) => ({
      file: files[side],
      cellsBySide: groupBy(range(cards.length), (cell) => (cards[cell] as Card)[side]),
    }));
    return { form: 'sheets', entries, size, pixels, dpi, columns, rows, hidden: hiddenSide(size), sheets };
  });
}

/** One image of a net as it looks when it is assembled. For a net that stands upright, the image is its lower half. */
export function planTile(part: string, piece: Piece, stands: boolean, wantedDpi: number): Batch {
  const shown = { ...piece, height: piece.height / (stands ? 2 : 1) };
  const dpi = dpiToFit(piece, wantedDpi);
  const [pixels, kept] = [pixelsOf(piece, dpi), pixelsOf(shown, dpi)];
  const file = `${piece.id}.png`;
  const crop = { left: 0, top: pixels.height - kept.height, ...kept };
  return {
    form: 'pngs',
    entries: [entryOf(shown, part, { front: file, bleed: 0, dpi, pixels: kept })],
    bySize: [{ size: piece, pixels, dpi, crop, filesBySide: new Map([[piece.front, [{ file }]]]) }],
  };
}
