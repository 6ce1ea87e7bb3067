import { type Hex, WHITE } from '../../engine/core/colour.ts';
import { type Box, cornersOf, fitting, grow, type Size } from '../../engine/core/geometry.ts';
import type { Language, Text } from '../../engine/language/language.ts';
import type { Vector } from '../../engine/print/folding.ts';
import { isometric, type Stage } from '../../engine/print/isometric.ts';
import { CUT, FOLD } from '../../engine/print/marks.ts';
import { glueArea, letterMark } from '../../engine/print/net-piece.ts';
import { at, circle, group, rect, straight, transformed } from '../../engine/scene/draw.ts';
import { NUNITO_ONLY } from '../../engine/scene/fonts.ts';
import type { Drawing, Paint } from '../../engine/scene/frame.ts';
import { INK, SOFT_INK } from '../../engine/scene/style.ts';
import { centredBold, fitText, label, paragraph } from '../../engine/scene/text.ts';
import { ASSEMBLY } from './words.ts';

export interface Step {
  /** `**These words**` are set in bold. */
  readonly words: Text;
  /** The step's picture: either folded nets in three dimensions, or a function that draws a flat picture in a box. */
  readonly stage: Stage | ((box: Box) => Drawing);
}

export interface Assembly {
  readonly title: Text;
  /** The line under the title, which says what is being made and what is needed for it. */
  readonly note: Text;
  readonly steps: readonly Step[];
  /** `accent` is the colour of the heading, and `tint` that of the frames round the steps. */
  readonly colours: { readonly accent: Hex; readonly tint: Hex };
}

/** An arrow that points straight down and ends at the height `z`. */
export function downTo(from: Vector, z: number): [Vector, Vector] {
  return [from, [from[0], from[1], z]];
}

/** An arrow that points to the front or the back, as far as `y`. */
export function lengthwiseTo(from: Vector, y: number): [Vector, Vector] {
  return [from, [from[0], y, from[2]]];
}

/** The page is designed this wide and at least this high, then scaled to the paper. */
const DESIGN = { width: 194, height: 250 };
const HEAD_HEIGHT = 33;
const GAP = 3;
const WORDS = { size: 3.3, leading: 1.25, markup: true };
/** The most of a step's height that its words may take. Longer words are set smaller. */
const WORDS_SHARE = 0.5;
const PADDING = 3.5;
/** More steps than this are set in three columns. */
const MOST_IN_TWO_COLUMNS = 8;

/** A heading, a key to the lines, and the numbered steps, filling `area`. */
export function assemblyPage({ title, note, steps, colours }: Assembly, area: Box, lang: Language): Drawing {
  const { width } = DESIGN;
  const { accent, tint } = colours;
  const height = Math.max(DESIGN.height, (area.height * width) / area.width);
  const columns = steps.length > MOST_IN_TWO_COLUMNS ? 3 : 2;
  const rows = Math.ceil(steps.length / columns);
  const cell = { width: (width + GAP) / columns - GAP, height: (height - HEAD_HEIGHT) / rows - GAP };
  return transformed(
    fitting({ x: 0, y: 0, width, height }, area),
    label(lang.fonts, lang.say(title), [0, 5], { size: 8, weight: 'bold', fill: accent }, width),
    fitText(lang.fonts, lang.say(note), { x: 0, y: 9.5, width, height: 9.5 }, { size: 3.5, fill: SOFT_INK }).drawing,
    at({ y: 24.5 }, lineKey(width, lang, steps.some(showsTab))),
    steps.map((step, index) =>
      at(
        {
          x: (index % columns) * (cell.width + GAP),
          y: HEAD_HEIGHT + Math.floor(index / columns) * (cell.height + GAP),
        },
        drawStep(cell, index + 1, step, tint, lang),
      ),
    ),
  );
}

function showsTab({ stage }: Step): boolean {
  return 'things' in stage && stage.things.flat().some(({ glue }) => glue);
}

function drawStep({ width, height }: Size, number: number, { words, stage }: Step, tint: Hex, lang: Language): Drawing {
  const column = { x: PADDING, y: 0, width: width - 2 * PADDING };
  const wordsHeight = Math.min(height * WORDS_SHARE, paragraph(lang.fonts, lang.say(words), column, WORDS).height);
  const top = height - wordsHeight - 2.5;
  const room = grow({ x: 3, y: 2, width: width - 3, height: top - 2 }, -3, -2.5);
  return group(
    rect({ x: 0, y: 0, width, height }, { stroke: tint, width: 0.4 }, 3),
    'things' in stage ? isometric(stage, room, lang) : stage(room),
    circle([6, 6], 3.8, { fill: INK }),
    label(NUNITO_ONLY, String(number), [6, 6], centredBold(4.8, WHITE, INK)),
    fitText(lang.fonts, lang.say(words), { ...column, y: top, height: wordsHeight }, WORDS).drawing,
  );
}

/** The key to the kinds of line. An entry's `from` and `to` are its left and right ends, as fractions of the width. */
function lineKey(width: number, lang: Language, hasTabs: boolean): Drawing[] {
  const sample = (paint: Paint): Drawing => straight([0, 0], [12.5, 0], paint);
  const hatching = glueArea(cornersOf({ x: 0, y: -3, width: 12.5, height: 6 }));
  const entries = [
    { from: 0, to: 0.18, mark: sample(CUT), words: ASSEMBLY.cut },
    { from: 0.18, to: 0.56, mark: sample(FOLD), words: ASSEMBLY.fold },
    ...(hasTabs
      ? [{ from: 0.56, to: 1, mark: group(hatching, letterMark('A', [6.25, 0], 2.3)), words: ASSEMBLY.glue }]
      : []),
  ];
  return entries.map(({ from, to, mark, words }) =>
    at(
      { x: from * width },
      mark,
      fitText(
        lang.fonts,
        lang.say(words),
        { x: 15, y: -4.5, width: (to - from) * width - 18, height: 9 },
        { size: 3.2, markup: true },
      ).drawing,
    ),
  );
}
