import type { Size } from '../../engine/core/geometry.ts';
import type { Pngs, SheetPair } from '../../engine/export/batch.ts';
import { areaOf } from '../../engine/export/sizes.ts';
import type { Side } from '../../engine/print/piece.ts';
import type { Finish } from '../../engine/print/place.ts';
import type { Output } from '../disk/output.ts';
import { fromRgb, markedPng } from '../images/pixels.ts';
import { inLanes, lanesFor } from './lanes.ts';
import { painter } from './painter.ts';

const RGB = 3;

export interface Writing {
  readonly output: Output;
  readonly finish: Finish;
  /** Reports progress: `count` more sides of pieces have been drawn. */
  drawn(count: number): void;
}

export async function writePngs(
  { size, pixels, dpi, crop, filesBySide }: Pngs,
  { output, finish, drawn }: Writing,
): Promise<void> {
  const paint = painter(size, pixels, finish);
  await inLanes(filesBySide, lanesFor(areaOf(pixels)), async ([side, copies]) => {
    const image = await paint(side);
    const png = await markedPng(crop ? image.extract(crop) : image, dpi).toBuffer();
    for (const { file } of copies) await output.write(file, png);
    drawn(copies.length);
  });
}

export async function writeSheets(pair: SheetPair, { output, finish, drawn }: Writing): Promise<void> {
  const { size, pixels, dpi, columns, rows, hidden, sheets } = pair;
  const paint = painter(size, pixels, finish);
  const whole = { width: columns * pixels.width, height: rows * pixels.height };
  // The two sheets are made in parallel, so that one is drawn while the other is compressed.
  await inLanes(sheets, sheets.length, async ({ file, cellsBySide }) => {
    const sheet = Buffer.alloc(areaOf(whole) * RGB, 255);
    const drawInCells = async (side: Side, cells: readonly number[]): Promise<void> => {
      const image = await (await paint(side)).raw().toBuffer();
      for (const cell of cells) copyCell(image, pixels, sheet, columns, cell);
    };
    await drawInCells(hidden, [columns * rows - 1]);
    await inLanes(cellsBySide, lanesFor(areaOf(pixels) * sheets.length), async ([side, cells]) => {
      await drawInCells(side, cells);
      drawn(cells.length);
    });
    await output.write(file, await markedPng(fromRgb(sheet, whole), dpi).toBuffer());
  });
}

function copyCell(image: Buffer, { width, height }: Size, sheet: Buffer, columns: number, cell: number): void {
  const line = width * RGB;
  const top = Math.floor(cell / columns) * height;
  for (let y = 0; y < height; y++)
    image.copy(sheet, ((top + y) * columns + (cell % columns)) * line, y * line, (y + 1) * line);
}
