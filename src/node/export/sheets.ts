import { boxOf, centreOf, grow, type Size } from '../../engine/core/geometry.ts';
import { MM_PER_INCH } from '../../engine/core/length.ts';
import { chunks, groupBy, range } from '../../engine/core/list.ts';
import type { Card, Side } from '../../engine/print/piece.ts';
import { group, rect } from '../../engine/scene/draw.ts';
import { GREY, MIST } from '../../engine/scene/style.ts';
import { label } from '../../engine/scene/text.ts';
import { entryOf } from './index-file.ts';
import { inLanes, lanesFor } from './lanes.ts';
import { areaOf, FACES, type Lot, type Plan, pixelsOf, type Quality, withBleed } from './plan.ts';

/** What Tabletop Simulator accepts. */
const SHEET = { fewest: 2, columns: 10, rows: 7, pixels: 4096 };
/** The last cell is the hidden card's. */
const CARDS_A_SHEET = SHEET.columns * SHEET.rows - 1;
const RGB = 3;

interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly dpi: number;
}

/** The dpi that was asked for, or the highest at which so many pieces fit across and down a sheet. */
export function dpiToFit({ width, height }: Size, wanted: number, columns = 1, rows = 1): number {
  const most = (length: number, cells: number): number => (Math.floor(SHEET.pixels / cells) * MM_PER_INCH) / length;
  return Math.floor(Math.min(wanted, most(width, columns), most(height, rows)));
}

/** The grid with the sharpest cells, and of several such the smallest, then the squarest. */
function gridFor(cells: number, size: Size, wanted: number): Grid {
  const grids = range(SHEET.columns + 1)
    .slice(SHEET.fewest)
    .map((columns) => {
      const rows = Math.max(SHEET.fewest, Math.ceil(cells / columns));
      return { columns, rows, dpi: dpiToFit(size, wanted, columns, rows) };
    })
    .filter(({ rows }) => rows <= SHEET.rows);
  return grids.sort(
    (a, b) => b.dpi - a.dpi || a.columns * a.rows - b.columns * b.rows || a.columns + a.rows - b.columns - b.rows,
  )[0] as Grid;
}

/** What the other players see of a card in someone's hand. */
function hiddenSide(size: Size): Side {
  const box = boxOf(size);
  const mark = { size: Math.min(size.width, size.height) / 2, weight: 'bold', align: 'centre', fill: MIST } as const;
  return { draw: (bleed) => group(rect(grow(box, bleed), { fill: GREY }), label('?', centreOf(box), mark)) };
}

/** A part's cards, which are all of one size, on pairs of sheets. A card has the same cell on both. */
export function planSheets({ name, pieces }: Lot, quality: Quality): Plan[] {
  const size = pieces[0] as Size;
  const { bleed } = quality;
  // A short last sheet is no sharper than the first, or its secret backs could be told from the others.
  const first = gridFor(Math.min(pieces.length, CARDS_A_SHEET) + 1, withBleed(size, bleed), quality.dpi);
  return chunks(pieces as readonly Card[], CARDS_A_SHEET).map((cards, index) => {
    const { columns, rows, dpi } = gridFor(cards.length + 1, withBleed(size, bleed), first.dpi);
    const pixels = pixelsOf(withBleed(size, bleed), dpi);
    const files = { front: `${name}-${index + 1}-front.png`, back: `${name}-${index + 1}-back.png` };
    return {
      entries: cards.map((card, cell) =>
        entryOf(card, name, { ...files, bleed, dpi, pixels, sheet: { columns, rows, cell } }),
      ),
      async write({ output, drawn }) {
        const [{ painter }, { fromRgb, markedPng }] = await Promise.all([
          import('./painter.ts'),
          import('../images/pixels.ts'),
        ]);
        const paint = painter(size, pixels, quality);
        const whole = { width: columns * pixels.width, height: rows * pixels.height };
        // The two sheets are made side by side, so that one is drawn while the other is compressed.
        await inLanes(FACES, FACES.length, async (face) => {
          const sheet = Buffer.alloc(areaOf(whole) * RGB, 255);
          const lay = async (side: Side, cells: readonly number[]): Promise<void> => {
            const image = await (await paint(side)).raw().toBuffer();
            for (const cell of cells) copyCell(image, pixels, sheet, columns, cell);
          };
          await lay(hiddenSide(size), [columns * rows - 1]);
          const bySide = groupBy(range(cards.length), (cell) => (cards[cell] as Card)[face]);
          await inLanes(bySide, lanesFor(areaOf(pixels) * FACES.length), async ([side, cells]) => {
            await lay(side, cells);
            drawn(cells.length);
          });
          await output.write(files[face], await markedPng(fromRgb(sheet, whole), dpi).toBuffer());
        });
      },
    };
  });
}

function copyCell(image: Buffer, { width, height }: Size, sheet: Buffer, columns: number, cell: number): void {
  const line = width * RGB;
  const top = Math.floor(cell / columns) * height;
  for (let y = 0; y < height; y++)
    image.copy(sheet, ((top + y) * columns + (cell % columns)) * line, y * line, (y + 1) * line);
}
