import { expect, test } from 'vitest';
import { read, svg } from './drawn.ts';
import { TOO_MUCH } from './too-much.ts';

test.each(Object.entries(TOO_MUCH))('%s is refused', (_, text) => {
  expect(read(text()).problems).toMatchObject([{ code: 'limit', file: 'cards/birds/card.svg' }]);
});

test('500 shapes in a frame are read', () => {
  const frame = '<clipPath id="c"><rect width="100" height="100" rx="5"/></clipPath>';
  const text = svg(`${frame}<g clip-path="url(#c)">${'<circle cx="50" cy="50" r="5"/>'.repeat(500)}</g>`);
  expect(read(text).content.picture).toHaveLength(500);
});
