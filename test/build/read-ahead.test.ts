import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/core/list.ts';
import { build } from '../../src/index.ts';
import { shapedeck } from '../support/cli.ts';
import { CAT, scratch } from '../support/files.ts';

test('the command, which reads on two threads, gives the bytes and problems of the library, which reads on one', async () => {
  const faults = [
    CAT.replace('colour: blue', 'colour: bleu'),
    'shapes: [',
    CAT.replace('x: 72, y: 88', 'x: 44, y: 37'),
    CAT.replace('mammals', 'fish'),
  ];
  const cards = range(80).map((index) => [
    `cards/cat${index}.yaml`,
    faults[index % 10] ?? CAT.replace('x: 72', `x: ${72 - index / 100}`),
  ]);
  const [deck, one, two] = [scratch(Object.fromEntries(cards)), scratch(), scratch()];
  const alone = await build(deck, { out: one, parts: ['picture-cards'], skipInvalid: true });
  const { json } = shapedeck(['build', deck, '--out', two, '--parts', 'picture-cards', '--skip-invalid', '--json']);
  expect(new Set(alone.problems.map(({ code }) => code))).toEqual(new Set(['schema', 'syntax', 'hidden']));
  expect(json.problems).toEqual(alone.problems);
  for (const file of ['picture-cards.pdf', 'manifest.json', 'tally.html']) {
    const [first, second] = [one, two].map((out) => readFileSync(join(out, basename(deck), file)));
    expect(first.equals(second), file).toBe(true);
  }
});
