import { expect, test } from 'vitest';
import { cornersOf, distance } from '../../../src/engine/core/geometry.ts';
import { sum } from '../../../src/engine/core/list.ts';
import { faceUp, folded, pointOn } from '../../../src/engine/print/folding.ts';
import { type Flap, netOf, panelOf, tab } from '../../../src/engine/print/net.ts';
import { linesOf, netPiece } from '../../../src/engine/print/net-piece.ts';
import { faultsOf } from '../../support/nets.ts';

const below = (panel: string) => ({ panel, edge: 'bottom' }) as const;

/** A triangular tube, 50 long with sides of 20. */
function prism(closure: Flap, third = 20) {
  return netOf(
    {
      name: 'first',
      width: 50,
      height: 20,
      windows: () => [cornersOf({ x: 5, y: 5, width: 10, height: 10 })],
    },
    { name: 'second', on: below('first'), height: 20, fold: 120 },
    { name: 'third', on: below('second'), height: third, fold: 120 },
    { ...closure, fold: 120 },
  );
}
const glued = tab('A', below('third'), { panel: 'first', edge: 'top' });

test('a net is folded at its hinges and cut everywhere else', () => {
  const net = prism({ name: 'tongue', on: below('third'), height: 8, inset: [10, 10] });
  const { cuts, folds } = linesOf(net);
  expect(folds.map((fold) => Math.round(distance(...fold)))).toEqual([50, 50, 30]);
  const [outline, window] = [2 * (50 + 68), 40];
  expect(sum(cuts, (cut) => distance(...cut))).toBeCloseTo(outline + window);
  expect(netPiece('tube', 'box', net, '#ffffff')).toMatchObject({
    width: expect.closeTo(50),
    height: expect.closeTo(68),
  });
});

test('panels fold away from their printed side, as far as asked', () => {
  const tip = (share: number) =>
    pointOn(
      panelOf(
        folded(prism(glued), faceUp(), () => share),
        'second',
      ),
      [0, 20],
    );
  expect(tip(0)).toEqual([0, 40, 0].map((value) => expect.closeTo(value)));
  expect(tip(0.75)).toEqual([0, 20, 20].map((value) => expect.closeTo(value)));
});

test('tabs meet their edges only when the measures agree', () => {
  expect(faultsOf(prism(glued))).toEqual([]);
  expect(faultsOf(prism(glued, 23))).toContain('A misses its edge');
  expect(faultsOf(prism({ ...glued, inset: [0, 2] }))).toContain('A differs in length from its edge');
  expect(faultsOf(prism({ name: 'stray', on: below('first'), height: 5 }))).toContain('stray overlaps second');
});
