import type { Box, Size } from '../core/geometry.ts';
import { sum } from '../core/list.ts';
import { at, fitted, group, rect } from './draw.ts';
import type { Fonts } from './fonts.ts';
import type { Drawing, Paint } from './frame.ts';
import { type LaidOut, paragraph, type TextStyle } from './text.ts';

/**
 * Lays out part of a page at the given width, and takes the height that it needs. A block that can stretch is at least
 * `least` high.
 */
export type Block = (width: number, least?: number) => LaidOut;

export function prose(fonts: Fonts, text: string, style: TextStyle): Block {
  return (width) => paragraph(fonts, text, { x: 0, y: 0, width }, style);
}

/** Art that is drawn within `bounds`, centred, and scaled to the width, but to no more than `mostHeight`. */
export function figure(bounds: Box, drawing: Drawing, mostHeight: number = bounds.height): Block {
  return (width) => {
    const height = Math.min(mostHeight, (bounds.height * width) / bounds.width);
    return { drawing: fitted(bounds, { x: 0, y: 0, width, height }, drawing), height };
  };
}

export function stack(gap: number, blocks: readonly Block[]): Block {
  return (width) =>
    stacked(
      gap,
      blocks.map((block) => block(width)),
    );
}

function stacked(gap: number, items: readonly LaidOut[]): LaidOut {
  let y = -gap;
  const drawings = items.map(({ drawing, height }) => {
    const top = y + gap;
    y = top + height;
    return at({ y: top }, drawing);
  });
  return { drawing: group(drawings), height: Math.max(0, y) };
}

export interface Columns {
  readonly gap?: number;
  /** The columns' widths in proportion. Equal if left out. */
  readonly shares?: readonly number[];
  /** Centres the shorter columns, top to bottom. */
  readonly middle?: boolean;
}

/** Sets blocks side by side. Panels stretch to the height of the tallest block. */
export function columns(
  blocks: readonly Block[],
  { gap = 5, shares = blocks.map(() => 1), middle = false }: Columns = {},
): Block {
  return (width) => {
    const unit = (width - gap * (shares.length - 1)) / sum(shares, (share) => share);
    const cells = blocks.map((block, index) => {
      const own = unit * (shares[index] ?? 1);
      return { block, x: sum(shares.slice(0, index), (share) => share * unit + gap), width: own, laid: block(own) };
    });
    const height = Math.max(0, ...cells.map(({ laid }) => laid.height));
    const drawings = cells.map((cell) => {
      const laid = middle || cell.laid.height === height ? cell.laid : cell.block(cell.width, height);
      return at({ x: cell.x, y: middle ? (height - laid.height) / 2 : 0 }, laid.drawing);
    });
    return { drawing: group(drawings), height };
  };
}

/** A block with a mark of `indent` width before it. The mark is drawn about 0,0, and set `drop` below the top. */
export function withMark(mark: Drawing, indent: number, drop: number, block: Block): Block {
  return (width) => {
    const { drawing, height } = block(width - indent);
    return {
      drawing: group(at({ x: drop, y: drop }, mark), at({ x: indent }, drawing)),
      height: Math.max(height, 2 * drop),
    };
  };
}

export function panel(paint: Paint, padding: number, block: Block): Block {
  return (width, least = 0) => {
    const inner = block(width - 2 * padding);
    const height = Math.max(least, inner.height + 2 * padding);
    return {
      drawing: group(
        rect({ x: 0, y: 0, width, height }, paint, Math.min(4, padding)),
        at({ x: padding, y: padding }, inner.drawing),
      ),
      height,
    };
  };
}

/**
 * Sets blocks down a page so that they fill it. They are laid out at `scale`, or smaller until they fit, so a page
 * holds the same in every language and on every paper. Spare height widens the gaps, up to a point.
 */
export function fillPage(blocks: readonly Block[], page: Size, gap: number, scale: number): Drawing {
  const { width, height } = page;
  const items = blocks.map((block) => block(width / scale));
  const spare = height / scale - stacked(gap, items).height;
  if (spare < 0)
    return fillPage(blocks, page, gap, scale * Math.min(0.985, Math.sqrt(height / (height - spare * scale))));
  const wider = gap + Math.min(gap, spare / Math.max(1, items.length - 1));
  return at({ scale }, stacked(wider, items).drawing);
}
