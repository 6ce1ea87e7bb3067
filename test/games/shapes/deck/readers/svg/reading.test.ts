import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../../../../../../src/engine/language/language.ts';
import { readIcons } from '../../../../../../src/games/shapes/deck/icon.ts';
import { loadDeck } from '../../../../../../src/node/load.ts';
import { locateDeck } from '../../../../../../src/node/locate.ts';
import { assetPath } from '../../../../../../src/node/package-path.ts';
import { deckOf } from '../../../../../support/cards.ts';
import { scratch } from '../../../../../support/files.ts';
import { blue, pink, read, seen, svg, yellow } from './drawn.ts';

const fixture = (name) => readFileSync(assetPath(`test/fixtures/drawings/${name}.svg`), 'utf8');
const DOT = '<circle cx="20" cy="20" r="10"/>';
const dot = (more) => DOT.replace('<circle', `<circle ${more}`);
const BLUE_DOT = 'blue circle 10 10 20';

describe('files of drawing programs', () => {
  test.each(['inkscape', 'illustrator', 'figma'])('%s gives the boat', async (name) => {
    const { cards, problems } = await deckOf({ 'cards/Vozidla/boat.svg': fixture(name) });
    expect(problems).toEqual([]);
    expect(cards[0].picture).toHaveLength(22);
    expect(cards[0].category.id).toBe('vehicles');
    expect(cards[0].answers).toMatchObject({
      missing: 'pink-square',
      unique: 'yellow-circle',
      counts: { 'blue-circle': 5, 'blue-square': 3, 'pink-circle': 3, 'yellow-triangle': 4 },
    });
  });

  test('names, parts and locks come along', () => {
    const { name, picture } = read(fixture('inkscape')).content;
    expect(name).toBe('Boat');
    expect(picture[0].origin).toMatchObject({ part: 'sun', lock: true });
    expect(picture[1].origin).toMatchObject({ part: 'hull', lock: false });
    const grouped = read(svg(`<g id="eyes" data-lock="true">${dot('id="path12-3"')}</g>${dot('id="Ellipse 4"')}`));
    expect(grouped.content.picture.map(({ origin }) => [origin.part, origin.lock])).toEqual([
      ['eyes', true],
      [undefined, false],
    ]);
  });

  test('the category is data-category, or else the folder, also for a file named by itself', async () => {
    const folder = scratch({
      'plants/a.svg': svg(DOT),
      'plants/b.svg': svg(DOT, 'viewBox="0 0 99 99" data-category="birds"'),
    });
    const categoryOf = async (file) => (await loadDeck(locateDeck(join(folder, file)))).cards[0].category.id;
    expect([await categoryOf('plants/a.svg'), await categoryOf('plants/b.svg')]).toEqual(['plants', 'birds']);
    expect(ENGLISH.say((await deckOf({ 'cards/a.svg': svg(DOT) })).problems[0].message)).toBe(
      'the drawing has no category',
    );
  });

  test('an icon may come from any of them', async () => {
    const names = ['inkscape', 'illustrator', 'figma'];
    const { settings } = await deckOf({
      'deck.yaml': `categories: {${names.map((name) => `${name}: {icon: icons/${name}.svg}`)}}`,
      ...Object.fromEntries(names.map((name) => [`icons/${name}.svg`, fixture(name)])),
    });
    const problems = [];
    const icons = await readIcons(settings.categories, problems);
    expect(problems).toEqual([]);
    expect(icons.get('inkscape')[1].paint.fill).toBe(blue);
    // Its strokes have sharp corners, so it is rasterised.
    expect(Buffer.from(icons.get('illustrator').bitmap.data).includes('ffde17ff', 'hex')).toBe(true);
  });
});

test.each([
  ['an offset viewBox', svg('<circle cx="-30" cy="120" r="10"/>', 'viewBox="-50 100 100 100"')],
  ['a wide page', svg('<circle cx="40" cy="20" r="20"/>', 'viewBox="0 0 200 160"')],
  [
    'a page wider than its viewBox',
    svg('<circle cx="20" cy="20" r="20"/>', 'width="200" height="160" viewBox="0 0 160 160"'),
  ],
  ['units', svg('<circle cx="2cm" cy="20mm" r="28.3465pt"/>', 'width="10cm" height="100mm"')],
  ['percentages', svg('<circle cx="20%" cy="20%" r="10%"/>', 'width="100%" height="100%" viewBox="0 0 7 7"')],
  [
    'nested transforms',
    svg('<g transform="translate(20,20) rotate(33)"><ellipse transform="scale(2 1)" rx="5" ry="10"/></g>'),
  ],
  ['a CSS transform', svg('<circle r="10" style="transform: translate(20px, 20px) rotate(9deg)"/>')],
  ['a nested svg', svg('<svg x="10" y="10" width="20" height="20" viewBox="-1 -1 2 2"><circle r="1"/></svg>')],
  [
    'a symbol',
    svg(
      '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol><use href="#s" x="10" y="10" width="20" height="20"/>',
    ),
  ],
  ['arcs', svg('<path d="M10 20a10 10 0 1020 0 10 10 0 10-20 0m50 50"/>')],
  ['a nearly round ellipse', svg('<ellipse cx="20" cy="20" rx="10.24" ry="9.76"/>')],
  ['a fully rounded rect', svg('<rect x="10" y="10" width="20" height="20" rx="50"/>')],
  ['a clip that cuts nothing', svg(`<clipPath id="c">${DOT}</clipPath>${dot('clip-path="url(#c)"')}`)],
  [
    'a mask that hides nothing',
    svg(`<mask id="m"><rect width="50" height="50" fill="#fff"/></mask>${dot('mask="url(#m)"')}`),
  ],
  ['a white page', svg(`<rect width="100%" height="100%" fill="white"/>${DOT}`)],
  ['a blank line before the declaration', `\n<?xml version="1.0"?>${svg(DOT)}`],
  [
    'things that do not show',
    svg(`${DOT}<g opacity="0">${DOT}</g><g visibility="hidden"><text>a</text></g><text> </text><rect width="9"/>
      ${['fill="none"', 'fill-opacity="0"', 'fill="transparent"', 'style="fill:rgba(0,0,0,0)"', 'display="none"'].map(dot)}`),
  ],
])('%s', (_, text) => expect(seen(text)).toEqual([BLUE_DOT]));

test.each([
  ['<rect x="10" y="10" width="20.4" height="19.6" transform="rotate(0)"/>', ['blue square 10.2 9.8 20']],
  ['<rect x="10" y="10" width="20" height="20" rx="2"/>', ['blue square 10 10 20']],
  ['<path d="M20 10H30V15 30H10V10z"/>', ['blue square 10 10 20']],
  ['<path d="M12 30H28Q30 30 29 28L21 12Q20 10 19 12L11 28Q10 30 12 30"/>', ['blue triangle 10 10 20']],
  ['<polyline points="10,30 20,30 30,30 20,10"/>', ['blue triangle 10 10 20']],
  ['<path fill-rule="evenodd" d="M0 0h9v9H0zM9 0h9v9z"/>', ['blue square 0 0 9', 'blue triangle 9 0 9']],
])('%s is made exact', (content, shapes) => expect(seen(svg(content))).toEqual(shapes));

test.each([
  [`<style>circle{fill:${pink}}</style>${dot(`fill="${yellow}"`)}`, 'pink'],
  [`<style>#a{fill:${pink}} .b.c{fill:${yellow}}</style>${dot('id="a" class="b c"')}`, 'pink'],
  [`<style>.c{fill:${yellow}} /* later */ .x,.b{fill:${pink}}</style>${dot('class="b c"')}`, 'pink'],
  [`<style>#a{fill:${pink}}</style>${dot(`id="a" style="fill : ${yellow}"`)}`, 'yellow'],
  [`<style>svg > *{fill:${pink} !important}</style>${dot(`style="fill:${yellow}"`)}`, 'pink'],
  [`<style>@media (prefers-color-scheme:dark){*{fill:${pink}}} a:hover{fill:red}</style>${DOT}`, 'blue'],
  [`<g color="${yellow}" fill="currentColor">${DOT}</g>`, 'yellow'],
  ...['blue', 'navy', 'skyblue', 'hsl(210, 80%, 50%)', 'rgb(0 112 192)'].map((fill) => [dot(`fill="${fill}"`), 'blue']),
  ...['pink', 'hotpink', 'deeppink'].map((fill) => [dot(`fill="${fill}"`), 'pink']),
  ...['yellow', 'gold', '#fc0'].map((fill) => [dot(`fill="${fill}"`), 'yellow']),
])('%s is %s', (content, colour) => expect(seen(svg(content))).toEqual([`${colour} circle 10 10 20`]));

test.each(['black', 'white', 'grey', 'green', 'lime', 'red', 'saddlebrown', 'darkviolet'])(
  '%s is warned of',
  (fill) => {
    expect(read(svg(dot(`fill="${fill}"`))).problems).toMatchObject([
      { severity: 'warning', code: 'far-colour', line: 2, shapes: [0] },
    ]);
  },
);

test.each([
  ['<text id="a">Hi</text>', 'is text'],
  ['<image id="a" href="photo.png" width="9" height="9"/>', 'is an image'],
  ['<line id="a" x2="50" stroke="blue"/>', 'is a line'],
  ['<rect id="a" width="20" height="18.8"/>', 'is an oblong'],
  ['<circle id="a" r="9" transform="scale(1 1.07)"/>', 'is an ellipse'],
  ['<rect id="a" width="20" height="20" transform="skewX(10)"/>', 'is not a circle'],
  ['<rect id="a" width="20" height="20" rx="6"/>', 'is not a circle'],
  ['<polygon id="a" points="10,0 30,0 40,17.3 30,34.6 10,34.6 0,17.3"/>', 'is not a circle'],
  ['<path id="a" d="M0 20a20 20 0 0 1 40 0z"/>', 'is not a circle'],
  ['<foreignObject id="a" width="9" height="9"/>', 'is not a circle'],
  ['<path id="a" d="M0 0h30v30H0zM9 9v9h9V9z"/>', 'has a hole'],
  ['<path id="a" fill-rule="evenodd" d="M0 0h30v30H0zM9 9h9v9H9z"/>', 'has a hole'],
  ['<circle id="a" cx="50" cy="50" r="9" fill="none" stroke="blue"/>', 'has an outline but no fill'],
  [
    `<linearGradient id="g"><stop/><stop stop-color="red"/></linearGradient>${dot('id="a" fill="url(#g)"')}`,
    'is not one plain',
  ],
  [dot('id="a" fill="url(other.svg#g)"'), 'is not one plain'],
  [`<clipPath id="c"><rect width="25" height="99"/></clipPath><g clip-path="url(#c)">${dot('id="a"')}</g>`, 'is cut'],
  [
    `<mask id="m"><rect width="99" height="99" fill="#fff"/><circle cx="20" cy="20" r="2"/></mask>${dot('id="a" mask="url(#m)"')}`,
    'is cut',
  ],
  [`<svg width="25" height="25">${dot('id="a"')}</svg>`, 'is cut'],
  ['<use id="a" href="other.svg#b"/>', 'is a clone of'],
  ...['r="NaN"', 'r="1e999"', 'r="9" transform="scale(1e200) scale(1e200)"', 'r="9" transform="wobble(2)"'].map(
    (more) => [`<circle id="a" ${more}/>`, 'lies or how large'],
  ),
  ['<path id="a" d="M0 0h9v9zM20 20h9vNaNz"/>', 'lies or how large'],
])('%s is an error that names it', (content, fault) => {
  const text = svg(`${DOT}\n${content}`);
  expect(seen(text)).toEqual([BLUE_DOT, expect.stringMatching(`^schema 3: .*<\\w+ id="a"> ${fault}`)]);
  expect(ENGLISH.say(read(text).problems[0].hint)).toMatch(/\w+ \w+/);
});

test('a guide layer counts only where it lies on the page', () => {
  const guide = (more) => svg(`<g data-shapedeck="guide"><circle cx="-20" r="9"/><text y="-5">Help</text>${more}</g>`);
  expect(seen(guide(DOT))).toEqual([BLUE_DOT]);
  expect(seen(guide('<rect width="9" height="30"/>'))).toEqual(['schema 2: <rect> is an oblong, not a square']);
  expect(seen(guide(''))).toEqual(['schema 1: the page is empty']);
});

test('an entity that names a file is not read', () => {
  const text = `<!DOCTYPE svg [<!ENTITY name SYSTEM "name.txt">]>${svg(`<title>&name;</title>${DOT}`)}`;
  expect(seen(text)).toEqual(['syntax 2: cannot read this SVG (undefined entity)']);
});
