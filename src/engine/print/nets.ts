import { type Box, grow, type Size } from '../core/geometry.ts';
import { fail } from '../core/problem.ts';
import { group } from '../scene/draw.ts';
import { inked } from '../scene/ink.ts';
import { LEGEND_DEPTH, legend } from './legend.ts';
import { insideMargins } from './margins.ts';
import type { PrintOptions } from './options.ts';
import type { Imposed, Nets, Piece, Placement } from './piece.ts';
import { placed } from './place.ts';
import { betweenMarks, CLEAR_CORNER, silhouetteMarks } from './silhouette.ts';
import { tileMarks, tileName, tilesOf } from './tiles.ts';
import { PRINTING } from './words.ts';

/** Nets are cut along their own outline, so all that reaches past it is that line and a little colour. */
export const NET_BLEED = 1;
const GAP = 4;
const LEAST_ROOM = 60;
const EXACT = 1e-6;

type Sheet = Pick<PrintOptions, 'paper' | 'margin' | 'marks'>;

/** The room for a net on one sheet. A larger one is tiled. */
export function netArea(sheet: Sheet): Box {
  const whole =
    sheet.marks === 'silhouette' ? betweenMarks(sheet, NET_BLEED)[0] : insideMargins(sheet.paper, sheet.margin);
  const height = Math.min(whole.height, legendStrip(sheet).y - whole.y);
  return grow({ ...whole, height }, -NET_BLEED);
}

function legendStrip({ paper, margin, marks }: Sheet): Box {
  const area = insideMargins(paper, margin, [marks === 'silhouette' ? CLEAR_CORNER : 0, 0]);
  return { ...area, y: area.y + area.height - LEGEND_DEPTH, height: LEGEND_DEPTH };
}

/** Lays out one-sided pieces of any size, each on the first sheet that has room for it. */
export function imposeNets(nets: Nets, name: string, heading: string, options: PrintOptions): Imposed {
  const pieces = nets.pieces();
  if (pieces.length === 0) return { pages: [], sheets: 0, problems: [] };
  const area = netArea(options);
  if (Math.min(area.width, area.height) < LEAST_ROOM) {
    const width = LEAST_ROOM + 2 * NET_BLEED;
    fail('paper', PRINTING.paperTooSmall({ part: name, width, height: width + LEGEND_DEPTH }));
  }
  const sheets: { placements: Placement[]; free: Box[] }[] = [];
  for (const piece of pieces) {
    if (!turnFor(piece, area)) {
      sheets.push(...tilesOf(piece, area).map((tile) => ({ placements: [tile], free: [] })));
      continue;
    }
    const sheet = sheets.find(({ free }) => free.some((box) => turnFor(piece, box))) ?? {
      placements: [],
      free: [area],
    };
    if (sheet.placements.length === 0) sheets.push(sheet);
    sheet.placements.push(take(piece, sheet.free));
  }
  const toCut = sheets.map(({ placements }) => ({ placements }));
  if (nets.instructions) sheets.push({ placements: [], free: [] });
  const pages = sheets.map(({ placements }, index) => ({
    placements,
    draw() {
      const caption = {
        heading,
        sheet: index + 1,
        sheets: sheets.length,
        tile: placements[0] && tileName(placements[0], area),
        layout: 'single',
        lang: options.lang,
      } as const;
      const art = placements.map((placement) => placed(placement, { bleed: NET_BLEED, ink: options.ink }));
      const marks = group(
        placements.map((placement) => tileMarks(placement, area, options.lang)),
        placements.length === 0 && nets.instructions?.(area),
        placements.length > 0 && options.marks === 'silhouette' && silhouetteMarks(options.paper),
        legend(legendStrip(options), caption),
      );
      return { ...options.paper, content: group(art, inked(marks, options.ink)) };
    },
  }));
  return {
    pages: options.reverse ? pages.toReversed() : pages,
    sheets: sheets.length,
    toCut,
    problems: nets.problems ?? [],
  };
}

/** The way round in which a piece fits in a box, upright if it can. */
export function turnFor({ width, height }: Size, box: Size): (Size & { rotate: number }) | undefined {
  return [
    { width, height, rotate: 0 },
    { width: height, height: width, rotate: 90 },
  ].find((turn) => turn.width <= box.width + EXACT && turn.height <= box.height + EXACT);
}

/** Puts the piece in the corner of the first free box that holds it, and frees what is left beside and below it. */
function take(piece: Piece, free: Box[]): Placement {
  const index = free.findIndex((box) => turnFor(piece, box));
  const box = free[index] as Box;
  const turn = turnFor(piece, box) as Size & { rotate: number };
  const beside = { x: box.x + turn.width + GAP, y: box.y, width: box.width - turn.width - GAP, height: turn.height };
  const below = { ...box, y: box.y + turn.height + GAP, height: box.height - turn.height - GAP };
  free.splice(index, 1, beside, below);
  return { piece, side: 'front', x: box.x, y: box.y, ...turn };
}
