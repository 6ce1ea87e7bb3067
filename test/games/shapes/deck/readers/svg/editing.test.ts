import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fix } from '../../../../../../src/commands/fix.ts';
import { remix } from '../../../../../../src/commands/remix.ts';
import { withColours } from '../../../../../../src/games/shapes/edit/fix/edit.ts';
import { loadDeck } from '../../../../../../src/node/load.ts';
import { locateDeck } from '../../../../../../src/node/locate.ts';
import { assetPath } from '../../../../../../src/node/package-path.ts';
import { scratch } from '../../../../../support/files.ts';
import { fileOf, pink, read, settings, svg } from './drawn.ts';

const SHEET = '<style>.a{fill:blue}.b{fill:blue!important}</style>';
const SHARED = '<defs><circle id="bare" r="5"/></defs>';

// «old|new» marks the one change that makes the first shape pink.
test.each([
  `<circle r="5" fill = '«blue|${pink}»'/>`,
  `<!-- žluťoučký 🐴 -->\r\n<circle r="5" fill="gold"\r\n style="stroke:none; fill: «blue|${pink}» ;fill-opacity:1"/>`,
  `<g fill="blue"><circle«| fill="${pink}"» r="5"/><circle r="6"/></g>`,
  `<circle r="5" color="blue" fill="«currentColor|${pink}»"/>`,
  `${SHEET}<circle«| style="fill:${pink}"» class="a" r="5"/><circle class="a" r="6"/>`,
  `${SHEET}<circle class="a" r="5" style="stroke:none«|;fill:${pink}»"/>`,
  `${SHEET}<circle class="b" r="5" style="fill:red;«|fill:${pink} !important»"/>`,
  `${SHARED}<use«| fill="${pink}"» href="#bare"/><use href="#bare" x="9"/>`,
  `${SHARED}<use href="#bare" fill="«blue|${pink}»"/><use href="#bare" x="9"/>`,
  `<circle id="own" r="5" fill="«blue|${pink}»"/><use href="#own" x="9"/>`,
  `<circle«| fill="${pink}"» id="original" r="5"/><use href="#original" x="9"/>`,
])('%s', async (marked) => {
  const [before, after] = ['$1', '$2'].map((half) => svg(marked.replace(/«(.*)\|(.*)»/, half)));
  const { picture } = read(before).content;
  const edit = { id: 'card', picture, changes: new Map([[picture[0].origin, 'pink']]) };
  expect(Buffer.from(await withColours(fileOf(before), [edit], settings)).toString()).toBe(after);
});

test('a fill that paints two kinds of shape is kept', () => {
  const { picture } = read(svg('<path d="M0 0h9v9H0zM20 0h9v9z"/>')).content;
  expect(picture.map(({ origin }) => origin.lock)).toEqual([true, true]);
});

test.each(['inkscape', 'illustrator', 'figma'])('fix and remix patch a file from %s', async (name) => {
  const boat = readFileSync(assetPath(`test/fixtures/drawings/${name}.svg`), 'utf8');
  const broken = boat.replace(/(#ffc928|#FFC928|class="st1")(?![\s\S]*\1)/, (old) =>
    old[0] === '#' ? pink : 'class="st3"',
  );
  const folder = join(scratch({ 'vehicles/boat.svg': broken }), 'vehicles');
  expect((await fix(locateDeck(folder), { write: false })).ok).toBe(false);
  expect(await fix(locateDeck(folder), { write: true })).toMatchObject({ ok: true, problems: [] });

  const out = join(scratch(), 'remixed');
  await remix(locateDeck(folder), 1, out);
  const [before, after] = await Promise.all([folder, out].map((deck) => loadDeck(locateDeck(deck))));
  expect(after.problems).toEqual([]);
  expect(after.cards[0].place.file).toBe('cards/vehicles/boat.svg');
  expect(after.cards[0].answers).not.toEqual(before.cards[0].answers);
});
