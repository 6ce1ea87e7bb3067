import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../src/engine/language/language.ts';
import { pageHtml } from '../../src/engine/page/html.ts';
import { playPage } from '../../src/engine/play/page.ts';
import { tallyHtml } from '../../src/engine/score/page.ts';
import { loadDeck } from '../../src/node/load.ts';
import { locateDeck } from '../../src/node/locate.ts';
import { assetPath } from '../../src/node/package-path.ts';
import { studioHtml } from '../../src/node/studio/page.ts';

const textOf = (path: string) => readFileSync(assetPath(path), 'utf8').replaceAll('\r\n', '\n').trim();
const lacking = (notices: string, paths: string[]) => paths.filter((path) => !notices.includes(textOf(path)));

/** The comment that a page ends in, up to where a browser takes it to end. */
const commentOf = (html: string) => /<\/html>\s*<!--(.*?)--!?>/s.exec(html)[1];

const IN_EVERY_PAGE = ['LICENSE', 'data/fonts/OFL.txt', 'node_modules/preact/LICENSE', 'node_modules/fflate/LICENSE'];
const IN_STUDIO = [
  ...IN_EVERY_PAGE,
  'node_modules/pdfkit/LICENSE',
  // It comes with the score page's template.
  'node_modules/handlebars/LICENSE',
  // The files of brotli are under this licence, and saxes only names its own.
  'compile/licences/Apache-2.0.txt',
  'compile/licences/ISC.txt',
];

test('the score page carries the full notices of what is in it, and no others', async () => {
  const notices = commentOf(await tallyHtml([await loadDeck(locateDeck('emotions'))], { lang: ENGLISH }));
  expect(lacking(notices, [...IN_EVERY_PAGE, 'node_modules/valibot/LICENSE.md'])).toEqual([]);
  expect(notices).not.toContain('pdfkit');
});

test('the play page carries its notices', async () => {
  const notices = commentOf(await pageHtml(playPage, [await loadDeck(locateDeck('shapes-junior'))], { lang: ENGLISH }));
  expect(lacking(notices, [...IN_EVERY_PAGE, 'node_modules/valibot/LICENSE.md'])).toEqual([]);
});

test('the studio carries its notices, with those that stand only in a source file', () => {
  const notices = commentOf(studioHtml({}));
  expect(lacking(notices, IN_STUDIO)).toEqual([]);
  expect(notices).toContain('Copyright 2013 Google Inc.');
});

test('LICENSES.txt has those of the pages and of the command', () => {
  expect(lacking(textOf('dist/LICENSES.txt'), [...IN_STUDIO, 'node_modules/yargs/LICENSE'])).toEqual([]);
});
