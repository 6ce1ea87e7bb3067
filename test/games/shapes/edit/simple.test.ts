import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../../src/engine/core/list.ts';
import { newEntry, removeEntries } from '../../../../src/games/shapes/edit/editor/actions.ts';
import { faultsOfShapes } from '../../../../src/games/shapes/edit/editor/remedies.ts';
import { sceneAfter, sceneOf, selectionOfCopy } from '../../../../src/games/shapes/edit/editor/scene.ts';
import * as simple from '../../../../src/games/shapes/edit/editor/simple.ts';
import { countFaults } from '../../../../src/games/shapes/picture/checks.ts';
import { countsOf } from '../../../../src/games/shapes/picture/picture.ts';
import { COMBINATIONS } from '../../../../src/games/shapes/rules/features.ts';

const MOVES = {
  tap: ({ scene, combination }) => simple.tappedInTray(scene, combination),
  carry: ({ scene, combination, at }) => simple.carriedFromTray(scene, combination, at),
  slide: ({ scene, held, at: [x, y] }) => held && simple.slidBy(scene, held, [x - 50, y - 50]),
  bigger: ({ scene, held }) => held && simple.grownOnce(scene, held, 1),
  smaller: ({ scene, held }) => held && simple.grownOnce(scene, held, -1),
  turn: ({ scene, held }) => held && simple.turnedOnce(scene, held),
  bin: ({ scene, held }) => held && removeEntries(scene, held),
};

const coordinate = fc.integer({ min: 0, max: 100 });
const move = fc.record({
  name: fc.constantFrom('carry', 'carry', 'bigger', ...Object.keys(MOVES)),
  combination: fc.constantFrom(...COMBINATIONS),
  at: fc.tuple(coordinate, coordinate),
  shape: fc.nat(),
});

test('whatever a child does, no shape ends up hidden, too small or off the card, and hardly any step is refused', () => {
  const steps = { tried: 0, refused: 0 };
  fc.assert(
    fc.property(fc.array(move, { minLength: 25, maxLength: 25 }), (moves) => {
      let scene = sceneOf([]);
      for (const { name, shape, ...rest } of moves) {
        const copy = scene.copies[shape % scene.copies.length];
        const held = copy && [selectionOfCopy(copy)];
        const step = MOVES[name]({ scene, held, ...rest });
        if (!step) continue;
        const tidied = simple.withSlipsPutRight(scene, step, held ?? []);
        steps.tried++;
        if (tidied) scene = sceneAfter(scene, tidied.edits);
        else steps.refused++;
        expect(faultsOfShapes(scene.picture).spoiling).toEqual([]);
      }
    }),
    { numRuns: 30 },
  );
  expect(steps.refused / steps.tried).toBeLessThan(0.02);
});

test('a picture that fills the card is made playable, and keeps nearly all its shapes', () => {
  const scene = sceneOf(
    range(25).map((n) => newEntry(COMBINATIONS[n % 9], [10 + 20 * (n % 5), 10 + 20 * Math.floor(n / 5)], 19)),
  );
  const { picture } = sceneAfter(scene, simple.mendedInstead(scene).edits);
  expect(countFaults(countsOf(picture))).toEqual([]);
  expect(picture.length).toBeGreaterThanOrEqual(24);
});
