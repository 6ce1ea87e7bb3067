import { expect, test } from 'vitest';
import { breakablePieces, withNoBreakSpaces } from '../../../src/engine/scene/line-breaks.ts';

test.each([
  ['Au secours ! C’est quoi ?', ['Au ', 'secours ! ', 'C’est ', 'quoi ?']],
  ['Dites : « oui »', ['Dites : ', '« oui »']],
  ['jdi k nám', ['jdi ', 'k nám']],
  ['нет — да', ['нет — ', 'да']],
])('"%s" breaks only where a typesetter would', (text, pieces) => {
  expect(breakablePieces(withNoBreakSpaces(text)).map((piece) => piece.replaceAll('\u00a0', ' '))).toEqual(pieces);
});
