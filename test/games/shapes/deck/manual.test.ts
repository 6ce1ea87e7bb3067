import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assetPath } from '../../../../src/node/package-path.ts';
import { deckOf } from '../../../support/cards.ts';

test('the examples of docs/card-files.md make a deck with no problems', async () => {
  const [settings, palette, boat] = readFileSync(assetPath('docs/card-files.md'), 'utf8').match(/(?<=```yaml\n)[^`]*/g);
  const { cards, problems } = await deckOf({ 'deck.yaml': settings, 'cards/boat.yaml': boat });
  expect(problems).toEqual([]);
  expect(cards[0].answers).toMatchObject({ missing: 'pink-square', unique: 'yellow-circle' });
  const recoloured = await deckOf({ 'deck.yaml': palette });
  expect(Object.values(recoloured.settings.names.colours).map(({ id }) => id)).toEqual(['red', 'green', 'sand']);
});
