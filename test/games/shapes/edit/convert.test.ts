import { expect, test } from 'vitest';
import { deckIn } from '../../../../src/engine/deck/folder.ts';
import { readSettings } from '../../../../src/engine/deck/settings.ts';
import { filesInMemory } from '../../../../src/engine/files.ts';
import { ENGLISH } from '../../../../src/engine/language/language.ts';
import { GAMES } from '../../../../src/games/index.ts';
import { readShapesDeck } from '../../../../src/games/shapes/deck/deck.ts';
import { shapesSettings } from '../../../../src/games/shapes/deck/settings.ts';
import { conversionOf } from '../../../../src/games/shapes/edit/editor/convert.ts';
import { asNumbers } from '../../../../src/games/shapes/picture/picture.ts';

const HEAD = 'card,category,shape,colour,x,y,size,mirror\r\n';
const BOAT = 'boat,vehicles,circle,blue,20,20,10,x\r\n,,square,pink,50,60,10,\r\n';
const BUS = 'my bus,vehicles,triangle,yellow,30,30,10,\r\n';
const OWL =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><circle cx="50" cy="50" r="9" fill="#1f6fc4"/></svg>';

async function opened(files) {
  const source = deckIn(filesInMemory(new Map(Object.entries(files).filter(([, content]) => content))), 'mine');
  const settings = shapesSettings(readSettings(source, GAMES));
  const { cards } = await readShapesDeck(source, settings);
  const seen = cards.map(({ id, category, picture }) => `${id} ${category?.id} ${asNumbers(picture)}`).sort();
  return { source, settings, seen };
}

/** The deck's cards must be what they were. */
async function converted(name, text, id) {
  const { source, settings, seen } = await opened({ [name]: text });
  const { changes, notice } = await conversionOf(source, name, id, settings);
  expect((await opened(changes)).seen).toEqual(seen);
  const asText = (content) => (content instanceof Uint8Array ? new TextDecoder().decode(content) : content);
  const files = Object.fromEntries(Object.entries(changes).map(([path, content]) => [path, asText(content)]));
  return { files, notice: ENGLISH.say(notice) };
}

test("a table loses only the card's rows, and a twin stays a mirror", async () => {
  const { files, notice } = await converted('cards/all.csv', HEAD + BOAT + BUS, 'boat');
  expect(files['cards/all.csv']).toBe(HEAD + BUS);
  expect(files['cards/boat.yaml']).toContain('size: 10, mirror: true');
  expect(notice).toContain('its rows are taken out of cards/all.csv');
});

test("the cells of a table's own columns become comments, even one of several lines", async () => {
  const head = HEAD.replace('mirror', 'mirror,author,note');
  const boat = 'boat,vehicles,circle,blue,20,20,10,x,Ann,\r\n,,square,pink,50,60,10,,Ann,"too\r\nsmall"\r\n';
  const bus = BUS.replace('\r', ',Ben,\r');
  const { files } = await converted('cards/all.csv', head + boat + bus, 'boat');
  expect(files['cards/all.csv']).toBe(head + bus);
  expect(files['cards/boat.yaml']).toMatch(/^# author: Ann\n# note \(2\): too\n# small\nname: boat/);
});

test('a table whose other cards lean on those rows is converted whole, and kept', async () => {
  const table = HEAD + BOAT + BUS.replace('vehicles', '');
  const { files, notice } = await converted('cards/all.csv', table, 'boat');
  expect(files).toMatchObject({ 'cards/all.csv': null, 'originals/all.csv': table });
  expect(notice).toContain('2 in all');
});

test.each(['cards/birds/owl.svg', 'birds/owl.svg'])('the drawing %s is kept where it is not read', async (name) => {
  expect((await converted(name, OWL, 'owl')).files['originals/owl.svg']).toBe(OWL);
});

test('a table that would lose a card is refused', async () => {
  const table = HEAD + BOAT + BUS.replace('vehicles,triangle', ',oblong');
  await expect(converted('cards/all.csv', table.replace(',,square', ',"a\nb",square'), 'boat')).rejects.toThrow(
    /cannot be read/,
  );
});
