import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { faceUp, folded } from '../../../src/engine/print/folding.ts';
import { isometric } from '../../../src/engine/print/isometric.ts';
import { netOf, PAPER } from '../../../src/engine/print/net.ts';
import { rect } from '../../../src/engine/scene/draw.ts';

const [RED, BLUE] = ['#ff0000', '#0000ff'];

function sheet(fill, origin) {
  const art = (size) => rect({ x: 0, y: 0, ...size }, { fill });
  return folded(netOf({ name: 'sheet', width: 40, height: 30, art }), faceUp(origin));
}

/** The two colours, in the order in which they are painted. */
function painted(...things) {
  const drawing = isometric({ things }, { x: 0, y: 0, width: 90, height: 60 }, ENGLISH);
  return JSON.stringify(drawing).match(/#ff0000|#0000ff/g);
}

const offset = fc.integer({ min: -200, max: 200 }).map((tenths) => tenths / 10);

test('of two panels that overlap in one plane, the later is painted on top, wherever they lie', () => {
  fc.assert(
    fc.property(offset, offset, offset, (x, y, z) => {
      expect(painted(sheet(RED, [0, 0, z]), sheet(BLUE, [x, y, z]))).toEqual([RED, BLUE]);
    }),
  );
});

test('a panel that is higher by one sheet of paper is painted on top, though it comes first', () => {
  fc.assert(
    fc.property(offset, offset, offset, (x, y, z) => {
      expect(painted(sheet(RED, [0, 0, z - PAPER]), sheet(BLUE, [x, y, z]))).toEqual([BLUE, RED]);
    }),
  );
});
