import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/engine/core/list.ts';
import { builtInDeck } from '../../../../src/engine/deck/folder.ts';
import { openCard } from '../../../../src/games/shapes/edit/editor/card.ts';
import { sceneAfter, sceneOf } from '../../../../src/games/shapes/edit/editor/scene.ts';
import { sceneryOffers, sceneryRemoval } from '../../../../src/games/shapes/edit/scenery/index.ts';
import { narrowestGap, obstaclesOf } from '../../../../src/games/shapes/edit/scenery/room.ts';
import { shapes } from '../../../../src/games/shapes/index.ts';
import { countFaults, shapeFaults } from '../../../../src/games/shapes/picture/checks.ts';
import { asNumbers, countsOf } from '../../../../src/games/shapes/picture/picture.ts';
import { COLOURS, SHAPES } from '../../../../src/games/shapes/rules/features.ts';
import { loadDeck } from '../../../../src/node/load.ts';
import { DRAFTS, randomDrawing } from '../../../support/drawings.ts';

const { settings } = await loadDeck(builtInDeck(shapes));

function offersFor(card, count = 3) {
  const offers = [];
  for (const offer of sceneryOffers(card, settings)) if (offers.push(offer) === count) break;
  return offers;
}

const faultsOf = (picture) => shapeFaults(picture).map(({ code }) => code);
const outlines = (picture) => obstaclesOf(picture.map(({ figure }) => figure));

/** What every offer promises. */
function expectSound(card, { picture, scenery, fit, repainted }) {
  const drawing = sceneOf(card.shapes).picture;
  const [kept, added] = [picture.slice(0, drawing.length), picture.slice(drawing.length)];
  expect(countFaults(countsOf(picture))).toEqual([]);
  expect(faultsOf(drawing)).toEqual(expect.arrayContaining(faultsOf(picture)));
  if (!fit && repainted.size === 0) expect(asNumbers(kept)).toEqual(asNumbers(drawing));
  expect(narrowestGap(outlines(kept), outlines(added), 0, 9)).toBeGreaterThan(2);
  for (const motif of scenery.group) expect(motif.group.length).toBeGreaterThan(1);
}

describe('three different scenes make a drawing playable', () => {
  test.each(Object.entries(DRAFTS))('%s', (name, text) => {
    const card = openCard({ name, bytes: Buffer.from(text) }, settings.names);
    const offers = offersFor(card);
    expect(new Set(offers.map(({ theme }) => theme)).size).toBe(3);
    for (const offer of offers) expectSound(card, offer);
    expect(offers[0]).toMatchObject({ fit: undefined, repainted: new Map() });
    // The lion and the snail have shapes that are too small for a fair card.
    expect(offers[0].fair).toBe(!/lion|snail/.test(name));
  });

  test.each(range(8))('random drawing %i', (seed) => {
    const card = { shapes: randomDrawing(seed + 1) };
    const offers = offersFor(card);
    expect(new Set(offers.map(({ theme }) => theme)).size).toBe(3);
    for (const offer of offers) expectSound(card, offer);
  });
});

test('a drawing that fills the card is shrunk, and is put back when its scenery is removed', () => {
  const card = { shapes: [{ shape: 'square', colour: COLOURS[0], x: 50, y: 50, size: 98 }] };
  const [offer] = offersFor(card, 1);
  expectSound(card, offer);
  expect(offer.fit.scale).toBeLessThan(1);
  const finished = sceneAfter(sceneOf(card.shapes), offer.step.edits);
  expect(sceneAfter(finished, sceneryRemoval(finished.entries)).entries).toEqual(card.shapes);
});

describe('a drawing with all nine combinations', () => {
  const grid = SHAPES.flatMap((shape, row) =>
    COLOURS.map((colour, column) => ({ shape, colour, x: 35 + 15 * column, y: 35 + 15 * row, size: 12 })),
  );

  test('has one shape recoloured, which is not a locked one', () => {
    const card = { shapes: grid.map((entry, at) => ({ ...entry, lock: at !== 4 })) };
    const [offer] = offersFor(card, 1);
    expectSound(card, offer);
    expect([...offer.repainted.keys()]).toEqual([4]);
  });

  test('gets no scenery if it is all locked', () => {
    expect(offersFor({ shapes: grid.map((entry) => ({ ...entry, lock: true })) })).toEqual([]);
  });
});
