import { expect, test } from 'vitest';
import { build } from '../../../src/commands/build.ts';
import { prepareDownload } from '../../../src/engine/build/download.ts';
import { selectParts } from '../../../src/engine/build/selection.ts';
import { asBytes } from '../../../src/engine/core/bytes.ts';
import { problemsIn } from '../../../src/engine/core/problem-report.ts';
import { ENGLISH } from '../../../src/engine/language/language.ts';
import { tilesOf } from '../../../src/engine/preview/gallery.ts';
import { tryBuild } from '../../../src/engine/preview/trial.ts';
import { problemViews } from '../../../src/engine/preview/view.ts';
import { piecesOf } from '../../../src/engine/print/piece.ts';
import { GAMES } from '../../../src/games/index.ts';
import { loadDeck } from '../../../src/node/load.ts';
import { locateDeck } from '../../../src/node/locate.ts';
import { WorkerDeck } from '../../../src/ui/studio/worker/worker-deck.ts';
import { deckOf } from '../../support/build.ts';
import { CAT, scratch } from '../../support/files.ts';

const said = (views) => views.map(({ code, message }) => `${code}: ${message}`).sort();

test.each([
  'card: 250x250',
  'print: {category: nothing}',
  'print: {category: birds}',
  'print: {only: dog}',
  'print: {parts: picture-cards, paper: 100x100}',
  'title: Cats 🐈\nprint: {parts: picture-cards}',
  'title: 猫\nprint: {parts: picture-cards}',
])('with "%s", the gallery has the problems of build', async (settings) => {
  const files = { 'cards/cat.yaml': CAT, 'deck.yaml': settings };
  const source = locateDeck(deckOf(0, files));
  const inWorker = new WorkerDeck({ id: 'pets', name: 'pets' });
  inWorker.edit(Object.entries(files).map(([path, text]) => ({ path, now: asBytes(text) })));
  const gallery = await inWorker.gallery({}, ENGLISH);
  const ofTrial = await tryBuild(await loadDeck(source), {}, GAMES).then(({ problems }) => problems, problemsIn);
  const shown = [gallery, ...tilesOf(gallery), { problems: problemViews(ofTrial, ENGLISH) }];
  const built = await build([source], { out: scratch() }).then(([{ problems }]) => problems, problemsIn);
  expect(built).not.toEqual([]);
  expect(said(shown.flatMap(({ problems }) => problems))).toEqual(said(problemViews(built, ENGLISH)));
});

test('after any change, what is remembered gives the gallery that a fresh reading gives', async () => {
  const origin = { id: 'pets', name: 'pets' };
  const held = new WorkerDeck(origin);
  const edits = [];
  for (const [path, text] of [
    ['cards/kitten.yaml', CAT.replace('x: ', 'x: 9')],
    ['cards/kitten.yaml', `# a line lower\n${CAT.replace('x: ', 'x: 9')}`],
    ['cards/kitten.yaml', CAT.replace('mammals', 'pets')],
    ['deck.yaml', 'categories: {pets: {name: Pets, icon: pets.svg}}'],
    ['deck.yaml', 'palette: {blue: {colour: "#009640", name: green}}\nchoice-card: poker'],
    ['deck.yaml', 'palette: {blue: {colour: "#009640", name: moss}}\nchoice-card: poker'],
    ['languages/en.yaml', 'shape-names: {circle: disc}'],
    ['cards/kitten.json', CAT],
    ['cards/kitten.yaml', undefined],
  ]) {
    edits.push({ path, now: text && asBytes(text) });
    held.edit(edits.slice(-1));
    const fresh = new WorkerDeck(origin);
    fresh.edit(edits);
    expect(await held.gallery({}, ENGLISH)).toEqual(await fresh.gallery({}, ENGLISH));
  }
});

test.each([
  ['shapes', 'shapes-pieces: {missing: gone}'],
  ['emotions', 'family-names: {joy: glee}'],
])('in %s, a picture that an edited language changes has a new key', async (game, words) => {
  const held = new WorkerDeck({ id: game, name: game });
  const drawings = async (files) => {
    held.edit(Object.entries(files).map(([path, text]) => ({ path, now: asBytes(text) })));
    const images = tilesOf(await held.gallery({}, ENGLISH)).flatMap((tile) => tile.images);
    return images.map(({ key }) => ({ key, address: held.addressOf(key) }));
  };
  const cards = game === 'shapes' ? { 'cards/cat.yaml': CAT } : {};
  const before = await drawings({ ...cards, 'deck.yaml': `game: ${game}`, 'languages/en.yaml': 'names: {Yak: Ox}' });
  const after = await drawings({ 'languages/en.yaml': words });
  const redrawn = after.filter(({ address }, index) => address !== before[index].address);
  expect(redrawn).not.toEqual([]);
  expect(redrawn.filter(({ key }) => before.some((old) => old.key === key))).toEqual([]);
});

test.each(['shapes-junior', 'emotions-junior'])('in %s, the piece of every tile can be printed alone', async (id) => {
  const gallery = await new WorkerDeck({ id, name: id, builtIn: true }).gallery({}, ENGLISH);
  const fronts = tilesOf(gallery).filter(({ images }) => images[0].side === 'front');
  const prepared = await prepareDownload(
    await loadDeck(locateDeck(id)),
    { only: fronts.map(({ piece }) => piece) },
    GAMES,
  );
  for (const { piece } of fronts) {
    const parts = selectParts({ ...prepared, flags: { ...prepared.flags, only: [piece] } });
    expect(parts.flatMap(piecesOf).map((each) => each.id)).toEqual([piece]);
  }
});
