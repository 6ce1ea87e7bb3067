// Random edits and builds, against a model that knows only which versions of which cards went into each file.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cat, workshop } from './support.ts';

const IDS = ['a', 'cat0', 'cat1', 'cat2', 'z'];
const USUAL = { paper: 'a4', layout: 'duplex', lang: 'en', copies: 1, reverse: false };
const FILES = { both: 'picture-cards.pdf', fronts: 'picture-cards-fronts.pdf', backs: 'picture-cards-backs.pdf' };

const id = fc.constantFrom(...IDS);
const looks = fc.record(
  {
    paper: fc.constant('letter'),
    layout: fc.constant('duplex-short'),
    lang: fc.constant('cs'),
    copies: fc.constant(3),
    reverse: fc.constant(true),
  },
  { requiredKeys: [], noNullPrototype: true },
);
const edit = fc.record({ id, what: fc.constantFrom('front', 'back', 'presence', 'nothing') });
const whole = fc.record({ kind: fc.constant('whole'), sides: fc.constantFrom('both', 'fronts', 'backs'), looks });
const other = fc.record({ kind: fc.constantFrom('other', 'changed', 'changed', 'only'), looks });
const steps = fc.array(fc.tuple(edit, fc.oneof(whole, other, other)), { minLength: 6, maxLength: 6 });

const recorded = ({ options, copies = 1 }) => ({
  paper: options.paper.width === 210 ? 'a4' : 'letter',
  layout: options.layout,
  lang: options.lang,
  reverse: options.reverse,
  copies,
});

test('a card is reprinted as it was printed, and every file that no longer matches is named', async () => {
  const property = fc.asyncProperty(whole, steps, async (first, rest) => {
    const shop = workshop(3);
    const cards = new Map(['cat0', 'cat1', 'cat2'].map((name) => [name, { front: 0, back: 0 }]));
    /** Oldest first. */
    let files = [];
    const holds = (file, side) => file.sides === 'both' || file.sides === `${side}s`;
    const newest = (side) => files.findLast((file) => holds(file, side));
    const differing = (file, side) =>
      file && holds(file, side) ? IDS.filter((name) => file.cards.get(name)?.[side] !== cards.get(name)?.[side]) : [];
    const changed = () =>
      IDS.filter((name) => ['front', 'back'].some((side) => differing(newest(side), side).includes(name)));
    const isOld = (file) => ['front', 'back'].some((side) => differing(file, side).length > 0);
    const expectReprint = (ids, given) => {
      const [fronts, backs] = [newest('front'), newest('back')];
      const passes =
        fronts === backs
          ? [[fronts, 'both']]
          : [
              [fronts, 'fronts'],
              [backs, 'backs'],
            ].filter(([file]) => file);
      const { files: made, pieces } = shop.manifest('reprint');
      for (const [file, sides] of passes) {
        const due = { ...file.looks, reverse: file.sides === sides && file.looks.reverse, ...given };
        expect(recorded(made.find(({ name }) => name === FILES[sides]))).toEqual(due);
        expect(pieces.filter((piece) => piece.file === FILES[sides]).map((piece) => piece.id)).toEqual(
          Array(due.copies).fill(ids).flat(),
        );
      }
    };

    for (const [{ id: name, what }, { kind, sides, looks: given }] of [[{ what: 'nothing' }, first], ...rest]) {
      const card = cards.get(name);
      if (what === 'presence' && card && cards.size > 1) {
        cards.delete(name);
        shop.remove(name);
      } else if (what !== 'nothing') {
        const { front = 0, back = 0 } = card ?? {};
        const next = what === 'back' ? { front, back: (back + 1) % 3 } : { front: front + 1, back };
        cards.set(name, next);
        shop.save(name, cat(next.front, next.back));
      }
      const due = changed();
      const ids = (changes = []) => changes.map((change) => change.id).sort();
      if (files.length > 0) expect(ids(await shop.diff())).toEqual(due);

      let built: Awaited<ReturnType<typeof shop.run>>;
      if (kind === 'whole') {
        built = await shop.run({ parts: 'picture-cards,score-sheet', sides, ...given });
        expect(ids(built.sinceLast?.changes)).toEqual(due);
        const followed = sides === 'backs' ? (newest('front') ?? newest('back'))?.looks : {};
        const made = { sides, looks: { ...USUAL, ...followed, reverse: false, ...given }, cards: new Map(cards) };
        files = [...files.filter((file) => file.sides !== sides), made];
      } else if (kind === 'other') built = await shop.run({ parts: 'score-sheet', ...given });
      else if (kind === 'only') {
        const [lost] = cards.keys();
        built = await shop.run({ only: lost, ...given });
        expectReprint([lost], given);
      } else {
        built = await shop.run({ changed: true });
        expect(ids(built.changes)).toEqual(due);
        const present = due.filter((each) => cards.has(each));
        if (present.length > 0) expectReprint(present, {});
        files = files.map((file) => ({ ...file, cards: new Map(cards) }));
      }

      const inManifest = shop.manifest().files.filter(({ part }) => part === 'picture-cards');
      expect(inManifest.map((file) => [file.name, recorded(file)])).toEqual(
        files.map((file) => [FILES[file.sides], file.looks]),
      );
      const [fronts, backs] = [newest('front'), newest('back')];
      const layoutOf = (file) => `${file.looks.paper} ${file.looks.copies} ${[...file.cards.keys()].sort()}`;
      const isApart = fronts && backs?.sides === 'backs' && layoutOf(fronts) !== layoutOf(backs);
      const older = files.find((file) => file === fronts || file === backs);
      expect(built.stale.filter((file) => file.startsWith('picture'))).toEqual(
        files.flatMap((file) => (isOld(file) || (isApart && file === older) ? FILES[file.sides] : [])).sort(),
      );
    }
  });
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 6), endOnFailure: true });
}, 300_000);
