import { expect, test } from 'vitest';
import { flagsOf } from '../../../src/engine/build/recorded.ts';
import { PAPERS } from '../../../src/engine/print/options.ts';
import { shapes } from '../../../src/games/shapes/index.ts';

const flagsFrom = (options) =>
  flagsOf({ name: 'box.pdf', part: 'box', pages: 1, sheets: 1, options }, { game: shapes, languages: [] });

test("a manifest's options come back as the flags that gave them", () => {
  const flags = { paper: { width: 100.5, height: 200 }, margin: [5, 5, 14, 5], backOffset: [0.5, -1], layout: 'fold' };
  expect(flagsFrom({ ...flags, thickness: 0.5, bleed: 2 })).toEqual(flags);
  expect(flagsFrom({ paper: 'letter' })).toEqual({ paper: PAPERS.letter });
});

test.each([{ margin: [5, 5] }, { paper: { width: 1, height: 200 } }, { paper: [] }, { ink: null }, { force: true }])(
  'the edited option %j is passed over',
  (options) => expect(flagsFrom(options)).toEqual({}),
);
