import { mix, WHITE } from '../../src/engine/core/colour.ts';
import { at, group, rect } from '../../src/engine/scene/draw.ts';
import { NUNITO_ONLY } from '../../src/engine/scene/fonts.ts';
import type { Drawing, Frame } from '../../src/engine/scene/frame.ts';
import { label } from '../../src/engine/scene/text.ts';
import { drawPortrait, FACE_BOX } from '../../src/games/emotions/face/index.ts';
import { LILAC, PLUM } from '../../src/games/emotions/print/art/style.ts';
import { FACE_EXTRAS, FACE_PARTS, type Face, PLAIN_FACE } from '../../src/games/emotions/rules/faces.ts';

const COLUMNS = 10;
const PICTURE = 22;
const CELL = { width: 24, height: 29 };
const HEADING = 9;
const MARGIN = 4;
const WIDTH = COLUMNS * CELL.width + 2 * MARGIN;

/** Each part is shown on a child of its own, so that the sections are told apart at a glance. */
const MODELS: readonly Face['look'][] = ['ben', 'ivy', 'dan', 'kira', 'jun', 'cleo', 'leo', 'ada', 'eva'];

type Sample = readonly [name: string, change: Partial<Face>];

const SECTIONS: readonly (readonly [heading: string, samples: readonly Sample[]])[] = [
  ...Object.entries(FACE_PARTS).map(
    ([part, forms]) => [part, forms.map((form): Sample => [form, { [part]: form }])] as const,
  ),
  ['extras', FACE_EXTRAS.map((extra) => [extra, { extras: [extra] }])],
];

function cell([name, change]: Sample, index: number, look = PLAIN_FACE.look): Drawing {
  return at(
    { x: ((index % COLUMNS) + 0.5) * CELL.width, y: HEADING + Math.floor(index / COLUMNS) * CELL.height + PICTURE / 2 },
    at(
      { scale: PICTURE / FACE_BOX.width },
      rect(FACE_BOX, { fill: mix(LILAC, WHITE, 0.6) }, 8),
      drawPortrait({ face: { ...PLAIN_FACE, look, ...change } }),
    ),
    label(NUNITO_ONLY, name, [0, PICTURE / 2 + 3], { size: 3.2, align: 'centre' }, PICTURE),
  );
}

/** Every form of every part, on an otherwise plain face. */
export function facePartsChart(): Frame {
  const sections: Drawing[] = [];
  let y = MARGIN;
  for (const [section, [heading, samples]] of SECTIONS.entries()) {
    const title = label(NUNITO_ONLY, heading, [1, HEADING / 2], { size: 5, weight: 'bold', fill: PLUM });
    sections.push(
      at(
        { x: MARGIN, y },
        title,
        samples.map((sample, index) => cell(sample, index, MODELS[section])),
      ),
    );
    y += HEADING + Math.ceil(samples.length / COLUMNS) * CELL.height;
  }
  const size = { width: WIDTH, height: y + MARGIN };
  return { ...size, content: group(rect({ x: 0, y: 0, ...size }, { fill: WHITE }), sections) };
}
