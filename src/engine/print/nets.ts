import { type Box, grow } from '../core/geometry.ts';
import { fail } from '../core/problem.ts';
import { group } from '../scene/draw.ts';
import { inked } from '../scene/ink.ts';
import { LEGEND_DEPTH, legend, legendStrip } from './legend.ts';
import { insideMargins } from './margins.ts';
import type { PrintOptions } from './options.ts';
import { packPieces, turnFor } from './packing.ts';
import type { Imposed, Nets } from './piece.ts';
import { placed } from './place.ts';
import { betweenMarks, CLEAR_CORNER, silhouetteMarks } from './silhouette.ts';
import { tileMarks, tileName, tilesOf } from './tiles.ts';
import { PRINTING } from './words.ts';

/**
 * Nets need little bleed. They are cut along their printed outline, so only that line and a little colour reach past
 * it.
 */
const NET_BLEED = 1;
const LEAST_ROOM = 60;

type SheetOptions = Pick<PrintOptions, 'paper' | 'margin' | 'marks'>;

/** The room for a net on one sheet. A larger one is tiled. */
export function netArea(sheet: SheetOptions): Box {
  const whole =
    sheet.marks === 'silhouette' ? betweenMarks(sheet, NET_BLEED)[0] : insideMargins(sheet.paper, sheet.margin);
  const height = Math.min(whole.height, legendBox(sheet).y - whole.y);
  return grow({ ...whole, height }, -NET_BLEED);
}

function legendBox({ paper, margin, marks }: SheetOptions): Box {
  return legendStrip(insideMargins(paper, margin, [marks === 'silhouette' ? CLEAR_CORNER : 0, 0]));
}

/** Lays out one-sided pieces of any size, on as few sheets as it can. */
export function imposeNets(nets: Nets, name: string, heading: string, options: PrintOptions): Imposed {
  const pieces = nets.pieces();
  if (pieces.length === 0) return { pages: [], sheets: 0, problems: [] };
  const area = netArea(options);
  if (Math.min(area.width, area.height) < LEAST_ROOM) {
    const width = LEAST_ROOM + 2 * NET_BLEED;
    fail('paper', PRINTING.paperTooSmall({ part: name, width, height: width + LEGEND_DEPTH }));
  }
  const whole = pieces.filter((piece) => turnFor(piece, area));
  const tiles = pieces.flatMap((piece) => (whole.includes(piece) ? [] : tilesOf(piece, area)));
  const toCut = [...tiles.map((tile) => [tile]), ...packPieces(whole, area)].map((placements) => ({ placements }));
  const sheets = nets.instructions ? [...toCut, { placements: [] }] : toCut;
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
        legend(legendBox(options), caption),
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
