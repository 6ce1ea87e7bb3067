import { messages } from '../language/messages.ts';

/** What a sheet says outside its pieces. */
export const SHEET = messages('sheet', {
  labelled: '{label}: {text}',
  number: 'sheet {n} of {m}',
  fronts: 'fronts',
  backs: 'backs',
  scale: 'print at 100%',
  bar: '50 mm',
  duplex: 'flip on the long edge',
  'duplex-short': 'flip on the short edge',
  fold: 'one-sided (fold, glue, then cut)',
  single: 'one-sided',
});

export const PRINTING = messages('printing', {
  cannotFit:
    'a card of {width} × {height} mm does not fit on {paperWidth} × {paperHeight} mm paper => use paper of at least {needWidth}x{needHeight}, a smaller --margin or --bleed, or cards of at most {most} mm a side',
  paperTooSmall:
    '{part} needs {width} × {height} mm inside the margins => use larger paper or a smaller --margin, or leave it out with --parts',
  noLegend:
    'the pieces of {part} fill the sheet, so its caption and scale bar are left out => use a smaller --margin or --bleed to get them back',
  noMarks:
    'the pieces of {part} reach the margins, so some cuts have no crop marks => use a smaller --margin to get them back',
  marksInMargin:
    "Silhouette's marks lie {inset} mm from the edge of the paper, which is inside the margin => use a --margin of {most} or less, or other --marks",
});

export const CALIBRATION = messages('calibration', {
  title: 'Line up your backs',
  paperTooSmall: 'the test page needs {side} × {side} mm inside the margins => use larger paper or a smaller --margin',
  front:
    'Print both pages on one sheet, just as you will print the cards. Then turn the sheet over and hold it against a window or a lamp.',
  offset:
    '**1. Shift.** With this side towards you, find the cross that shines through. Follow the lines that meet at its centre to their numbers. Halves count.',
  rotate:
    '**2. Turn.** Find the line that runs most evenly along the ruling that shines through. On most printers it is 0.',
  keep: '**3.** Pass them to build, or keep them in deck.yaml:',
  corrected: 'This page is already moved by {offset} and turned by {rotate}. Add what you read to those.',
});

export const TILES = messages('tiles', {
  number: 'tile {n} of {m}',
  glue: 'Tile {tile}. Glue tile {next} here, up to the dotted line.',
});

export const COUNTS = messages('counts', {
  pieces: '{count} {count|piece|pieces}',
  sheets: '{count} {count|sheet|sheets}',
});
