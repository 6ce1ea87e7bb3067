import { type Hex, mix, WHITE } from '../../engine/core/colour.ts';
import type { Box } from '../../engine/core/geometry.ts';
import { sum } from '../../engine/core/list.ts';
import { group, type Layers, rect, straight } from '../../engine/scene/draw.ts';
import type { Block } from '../../engine/scene/flow.ts';
import type { Fonts } from '../../engine/scene/fonts.ts';
import { centredBold, fitText } from '../../engine/scene/text.ts';

/** What is printed in a cell, given its box. */
export type Cell = (box: Box) => Layers;

export interface FormRow {
  readonly height: number;
  readonly cells: readonly Cell[];
  readonly shaded?: boolean;
}

export const BLANK: Cell = () => [];

export function wordsCell(fonts: Fonts, words: string, size = 3.3): Cell {
  return ({ x, y, width, height }) => [
    fitText(
      fonts,
      words,
      { x: x + 1, y: y + 0.4, width: width - 2, height: height - 0.8 },
      { ...centredBold(size), leading: 1.1 },
    ).drawing,
  ];
}

/** A ruled table to fill in with a pencil. `shares` are the relative widths of its columns. */
export function form(rows: readonly FormRow[], shares: readonly number[], accent: Hex): Block {
  return (width) => {
    const rule = { stroke: mix(accent, WHITE, 0.45), width: 0.25, butt: true };
    const left = (column: number): number =>
      (width * sum(shares.slice(0, column), (share) => share)) / sum(shares, (share) => share);
    const top = (row: number): number => sum(rows.slice(0, row), ({ height }) => height);
    const height = top(rows.length);
    const filling = rows.map((row, index) => [
      row.shaded &&
        rect({ x: 0, y: top(index), width, height: row.height }, { fill: mix(accent, WHITE, 0.88), wash: true }),
      row.cells.map((cell, column) =>
        cell({ x: left(column), y: top(index), width: left(column + 1) - left(column), height: row.height }),
      ),
    ]);
    const rules = [
      rows.map((_, row) => row > 0 && straight([0, top(row)], [width, top(row)], rule)),
      shares.map((_, column) => column > 0 && straight([left(column), 0], [left(column), height], rule)),
    ];
    return {
      height,
      drawing: group(filling, rules, rect({ x: 0, y: 0, width, height }, { stroke: accent, width: 0.5 }, 0.6)),
    };
  };
}
