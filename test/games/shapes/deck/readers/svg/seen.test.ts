import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../../../../src/engine/core/list.ts';
import { ENGLISH } from '../../../../../../src/engine/language/language.ts';
import { figureBounds } from '../../../../../../src/games/shapes/picture/figure.ts';
import { asNumbers, countsOf } from '../../../../../../src/games/shapes/picture/picture.ts';
import { marksOf } from '../../../../../../src/games/shapes/report/gallery/marks.ts';
import { assetPath } from '../../../../../../src/node/package-path.ts';
import { deckOf } from '../../../../../support/cards.ts';
import { read, seen, svg } from './drawn.ts';
import { APPLIED, dot, drawingOf, NAMED } from './samples.ts';

const BIRDS = assetPath('test/fixtures/drawings/birds');
const said = ({ problems }) => problems.map(({ severity, message }) => [severity, ENGLISH.say(message)]);
const cardOf = async (text, settings = '') =>
  (await deckOf({ 'deck.yaml': settings, 'cards/birds/a.svg': text })).cards[0];

test.each(readdirSync(BIRDS))('%s shows the 18 shapes', (name) => {
  const { content, problems } = read(readFileSync(`${BIRDS}/${name}`, 'utf8'));
  expect(problems.map(({ code }) => code)).toEqual(name === 'shadows.svg' ? ['not-printed'] : []);
  expect(countsOf(content.picture)).toEqual({
    ...{ 'blue-triangle': 4, 'blue-circle': 3, 'blue-square': 2 },
    ...{ 'pink-triangle': 2, 'pink-circle': 2, 'pink-square': 0 },
    ...{ 'yellow-triangle': 2, 'yellow-circle': 1, 'yellow-square': 2 },
  });
});

test.each(APPLIED)('%s gives no problem', (sample) => expect(said(read(drawingOf(sample)))).toEqual([]));

test.each(NAMED)('%s is named', (sample, severity, words) => {
  expect(said(read(drawingOf(sample)))).toEqual([[severity, expect.stringContaining(words)]]);
});

test("LibreOffice Impress's first slide is read, though a script shows it", () => {
  const slides = `<g class="SlideGroup"><g visibility="hidden">${dot()}</g><g visibility="hidden">${dot()}</g></g>`;
  expect(seen(svg(`<defs><g id="ooo:meta_slides"/></defs>${slides}<script>void 0</script>`))).toEqual([
    'blue circle 16 16 28',
  ]);
});

test("LibreOffice's page colour is passed over, though it keeps within the margins", () => {
  const page = '<g class="Background"><path fill="skyblue" d="M50 95H5V5H95V95Z"/></g>';
  expect(seen(svg(page + dot()))).toEqual(['blue circle 16 16 28']);
});

test('a bad object is marked once, and leaves the rest of the picture but no answers', async () => {
  const bad =
    '<rect id="a" x="60" y="10" width="9" height="30"/><rect x="60" y="10" width="9" height="30" fill="none" stroke="#000"/>';
  const clones = range(3).map((index) => `<use href="#a" x="${10 * index + 10}"/>`);
  const card = await cardOf(svg(`${dot()}\n${bad}${clones.join('\n')}`));
  expect(card).toMatchObject({ answers: null, picture: [{ colour: 'blue' }], problems: [{ code: 'schema', line: 3 }] });
  expect(card.problems[0].outlines.map((line) => line.join(' '))).toEqual(['60,10 69,10 69,40 60,40']);
  expect(marksOf(card.picture, card.problems, { width: 80, height: 80 }).marks).toMatchObject([
    { number: 1, outline: 'M60,10L69,10L69,40L60,40Z' },
  ]);
});

test('the clones of a shape share its warning', () => {
  const { problems } = read(svg(`${dot('id="a" fill="black"')}<use href="#a" x="40"/>`));
  expect(problems).toMatchObject([{ code: 'far-colour', shapes: [0, 1] }]);
});

test.each([
  ['#ff6600', ['between-colours']],
  ['#ff0000', []],
  ['orange', []],
  ['#008000', []],
])('in a red, green and orange deck, %s gives %j', async (fill, codes) => {
  const palette = 'palette: {red: "#e30613", green: "#009640", orange: "#f39200"}';
  const { problems } = await cardOf(svg(dot(`fill="${fill}"`)), palette);
  expect(problems.filter(({ severity }) => severity === 'warning').map(({ code }) => code)).toEqual(codes);
});

test('a small drawing on a big page gets a hint, and following it fits the picture to the card', async () => {
  const drawn = readFileSync(`${BIRDS}/cream-page.svg`, 'utf8').replace(/viewBox.*?>/, 'viewBox="0 0 2100 2970">');
  const small = await cardOf(drawn);
  const hint = ENGLISH.say(small.problems.find(({ code }) => code === 'small-drawing').hint);
  const fitted = await cardOf(drawn, /"(.*)"/.exec(hint)[1]);
  expect(fitted.problems).toEqual([]);
  expect(Math.min(...fitted.picture.map(({ figure }) => figureBounds(figure).x))).toBeCloseTo(2);
  expect((await cardOf(drawn.replace('<svg', '<svg data-fit="true"'))).picture.map(({ figure }) => figure)).toEqual(
    fitted.picture.map(({ figure }) => figure),
  );
});

test('a sample with a part cut out or repeated gives problems or finite shapes, and never throws', () => {
  const samples = fc.constantFrom(...APPLIED, ...NAMED.map(([sample]) => sample));
  const spoilt = fc.property(
    samples,
    fc.nat(),
    fc.nat(5),
    fc.constantFrom(0, 2),
    fc.boolean(),
    (sample, at, length, copies, fit) => {
      const start = at % sample.length;
      const text =
        sample.slice(0, start) +
        sample.slice(start, start + length + 1).repeat(copies) +
        sample.slice(start + length + 1);
      const { content, problems } = read(drawingOf(text).replace('<svg ', `<svg data-fit="${fit}" `));
      const numbers = [
        ...asNumbers(content?.picture ?? []),
        ...problems.flatMap(({ outlines = [] }) => outlines.flat(2)),
      ];
      expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
    },
  );
  fc.assert(spoilt, { numRuns: 500, endOnFailure: true });
});

test('a lone dot cannot be fitted, and is named', () => {
  const text = svg('<path d="M9 9h0" stroke="red" stroke-linecap="round"/>', 'viewBox="0 0 99 99" data-fit="true"');
  expect(read(text).problems[0].outlines.flat(2).every(Number.isFinite)).toBe(true);
});
