import { BLACK } from '../core/colour.ts';
import { boxOf, centreOf, radians, round } from '../core/geometry.ts';
import { range } from '../core/list.ts';
import { fail } from '../core/problem.ts';
import type { Text } from '../language/language.ts';
import { pdfChunks } from '../render/pdf.ts';
import { at, circle, group, straight, transformed } from '../scene/draw.ts';
import type { Fonts } from '../scene/fonts.ts';
import { NUNITO_ONLY } from '../scene/fonts.ts';
import type { Drawing } from '../scene/frame.ts';
import { SOFT_INK } from '../scene/style.ts';
import { centredBold, fitText, label } from '../scene/text.ts';
import { correction, flipAxis, flipEdge } from './flip.ts';
import { printableArea } from './grid.ts';
import { LEGEND_DEPTH, legend, legendStrip } from './legend.ts';
import { marginsOf } from './margins.ts';
import type { PrintOptions } from './options.ts';
import { CALIBRATION } from './words.ts';

// Everything is drawn about the centre of the page, the one point that a turn of the back leaves in place.

/** Half the side of the square that the test takes up. */
const HALF_SIDE = 88;
const MOST_SHIFT = 7;
const TILTS = range(11).map((step) => round((step - 5) * 0.2, 1));
const RULING = { top: 33, pitch: 3.6, half: 76 };
const NUMBER = { size: 3, weight: 'bold' } as const;

/**
 * The test page has a cross and ruled lines on the front, and scales on the back. Seen through the sheet, the cross
 * marks the point to which the back's centre must move, and the ruled lines run along the line whose angle corrects the
 * printer's tilt. `lastStep` replaces the final instruction, which is to pass the numbers to the command.
 */
export function calibrationPdf(options: PrintOptions, lastStep?: Text): Iterable<Uint8Array> {
  const { paper, lang, layout } = options;
  // The test lies about the middle of the page, so it takes the widest margin all round.
  const area = printableArea({ ...options, margin: Math.max(...marginsOf(options.margin)) });
  const need = 2 * (HALF_SIDE + LEGEND_DEPTH);
  if (area.width < need || area.height < need) fail('paper', CALIBRATION.paperTooSmall({ side: need }));
  const [x, y] = centreOf(boxOf(paper));
  const strip = legendStrip(area);
  const caption = { heading: lang.say(CALIBRATION.title), sheet: 1, sheets: 1, layout, lang };
  // The back is read with its page upright, so if the sheet flips over its top edge, the front's marks are drawn upside
  // down.
  const marks = at({ x, y, rotate: flipAxis(options) === 'y' ? 180 : 0 }, front(options));
  const scales = at({ x, y }, back(options, lastStep));
  const pages = [
    { ...paper, content: group(marks, legend(strip, { ...caption, side: 'fronts' })) },
    { ...paper, content: transformed(correction(options), scales, legend(strip, { ...caption, side: 'backs' })) },
  ];
  return pdfChunks(pages, { title: caption.heading, lang, flip: flipEdge(options) });
}

function note(fonts: Fonts, words: string, y: number, height: number): Drawing {
  return fitText(fonts, words, { x: -HALF_SIDE, y, width: 2 * HALF_SIDE, height }, { size: 3.6, markup: true }).drawing;
}

function front({ lang }: PrintOptions): Drawing {
  const bold = { stroke: BLACK, width: 0.35, butt: true };
  const rules = range(40).map((index) => RULING.top - 6 + index * 1.2);
  return group(
    label(lang.fonts, lang.say(CALIBRATION.title), [-HALF_SIDE, -HALF_SIDE + 4], { size: 7, weight: 'bold' }),
    note(lang.fonts, lang.say(CALIBRATION.front), -HALF_SIDE + 9, 11),
    straight([-RULING.half, 0], [RULING.half, 0], bold),
    straight([0, -48], [0, 16], bold),
    circle([0, 0], 12, { stroke: BLACK, width: 0.8 }),
    rules.map((y) => straight([-RULING.half, y], [RULING.half, y], { ...bold, width: 0.3 })),
  );
}

function back({ lang, backOffset, backRotate }: PrintOptions, lastStep?: Text): Drawing {
  const moved = backRotate !== 0 || backOffset.some((shift) => shift !== 0);
  const already = CALIBRATION.corrected({
    offset: backOffset.map((shift) => round(shift)).join(','),
    rotate: String(backRotate),
  });
  return group(
    note(lang.fonts, lang.say(CALIBRATION.offset), -HALF_SIDE + 21, 11),
    moved && note(lang.fonts, `**${lang.say(already)}**`, -HALF_SIDE, 6),
    shiftScales(),
    note(lang.fonts, lang.say(CALIBRATION.rotate), 17, 10),
    TILTS.map((tilt, index) => tiltLine(tilt, RULING.top + index * RULING.pitch)),
    note(lang.fonts, lang.say(lastStep ?? CALIBRATION.keep), 76, 6),
    !lastStep &&
      note(
        lang.fonts,
        '**--back-offset X,Y  --back-rotate DEG**        print: {back-offset: "X,Y", back-rotate: DEG}',
        82,
        6,
      ),
  );
}

/** A millimetre grid. Its lines run on to different lengths, so that each has room for its own number. */
function shiftScales(): Drawing {
  const edge = MOST_SHIFT + 1;
  const shifts = range(2 * MOST_SHIFT + 1).map((index) => index - MOST_SHIFT);
  return group(
    shifts.map((shift) => {
      const paint = { stroke: shift % 5 === 0 ? BLACK : SOFT_INK, width: shift === 0 ? 0.25 : 0.12, butt: true };
      const stair = MOST_SHIFT - Math.abs(shift);
      const top = -17 - stair * 4;
      const right = 20 + stair * 7;
      const side = Math.sign(shift);
      return [
        straight([shift, edge], [shift, top], paint),
        label(NUNITO_ONLY, String(shift), [shift + side * 0.5, top + (side ? 1 : -2)], {
          ...NUMBER,
          align: side < 0 ? 'right' : side > 0 ? 'left' : 'centre',
        }),
        straight([-edge, shift], [right, shift], paint),
        label(NUNITO_ONLY, String(shift), [right + (side ? -1.5 : 2), shift + side * 1.6], {
          ...NUMBER,
          align: 'centre',
        }),
      ];
    }),
    label(NUNITO_ONLY, 'X', [-17, -34], centredBold(8)),
    label(NUNITO_ONLY, 'Y', [80, 0], centredBold(8)),
  );
}

function tiltLine(tilt: number, y: number): Drawing {
  return group(
    at({ y, rotate: tilt }, straight([-RULING.half, 0], [RULING.half, 0], { stroke: BLACK, width: 0.25, butt: true })),
    label(NUNITO_ONLY, tilt.toFixed(1), [HALF_SIDE - 1, y + Math.sin(radians(tilt)) * RULING.half], {
      ...NUMBER,
      align: 'right',
    }),
  );
}
