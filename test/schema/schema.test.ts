import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { validate } from '../../src/engine/formats/validate.ts';
import { parseYaml } from '../../src/engine/formats/yaml.ts';
import { assetPath } from '../../src/node/package-path.ts';
import { circle, square, triangle } from '../support/cards.ts';
import { FORMATS, jsonSchemaOf } from './json-schema.ts';

const ajv = new Ajv({ strictTypes: false });
const schemaText = (name) => `${JSON.stringify(jsonSchemaOf(FORMATS[name]), null, 2)}\n`;
const fits = { card: ajv.compile(JSON.parse(schemaText('card'))), deck: ajv.compile(JSON.parse(schemaText('deck'))) };
const card = (...shapes) => ({ category: 'birds', shapes });
const read = (name, value) =>
  validate(FORMATS[name].field, parseYaml({ name, bytes: Buffer.from(JSON.stringify(value)) }));

describe.each(Object.keys(FORMATS))('%s.schema.json', (name) => {
  test('is current (npm run schemas remakes it)', async () => {
    await expect(schemaText(name)).toMatchFileSnapshot(assetPath(`data/schema/${name}.schema.json`));
  });

  test('describes every key', () => {
    const bare = [];
    JSON.parse(schemaText(name), (key, value) => {
      if (key === 'properties') bare.push(...Object.keys(value).filter((each) => !value[each].description));
      return value;
    });
    expect(bare).toEqual([]);
  });
});

test('every built-in file fits', () => {
  const files = readdirSync(assetPath('data/shapes'), { recursive: true }).filter((file) => file.endsWith('.yaml'));
  expect(files.length).toBeGreaterThan(54);
  for (const file of files) {
    const check = file === 'deck.yaml' ? fits.deck : fits.card;
    check(load(readFileSync(assetPath('data/shapes', file), 'utf8')));
    expect(check.errors, file).toBeNull();
  }
});

test.each([
  ['card', card({ shape: 'circle', color: 'pink', x: 1, y: 1, size: 3 })],
  ['card', card({ group: [{ group: [triangle(1, 1, 5, { height: 4, mirror: 20 })], scale: 2 }], lock: true })],
  ['card', { ...card(square(1, 1, 5)), name: { cs: 'Sova' }, $schema: 'card.schema.json', version: 1 }],
  ['deck', {}],
  ['deck', { card: 'poker', points: { colors: [3, 2, 1] }, categories: { fish: { name: 'Fish', icon: 'fish.svg' } } }],
  ['deck', { card: { width: '3in', height: 80 }, palette: { blue: 'navy' } }],
  ['deck', { print: { paper: '8.5x11in', layout: 'fold', 'back-offset': '0.5,-1', bleed: 3, only: ['cat'] } }],
  ['deck', { print: { 'back-offset': [1, -1], parts: 'picture-cards', patterns: true } }],
  // A card with no shapes yet is read, and is not playable.
  ['card', card()],
])('the schema and the reader both take %s %j', (name, value) => {
  expect(fits[name](value)).toBe(true);
  expect(() => read(name, value)).not.toThrow();
});

test.each([
  ['card', { shapes: [circle(1, 1, 3)] }],
  ['card', { ...card(circle(1, 1, 3)), missing: 'pink-square' }],
  ['card', card(circle(1, 1, 0))],
  ['card', card(circle(1, 1, 3, { colour: ['red'] }))],
  ['card', card(circle(1, 1, 3, { colour: undefined }))],
  ['card', card(circle(1, 1, 3, { color: 'pink' }))],
  ['card', card(circle(1, 1, 3, { height: 3 }))],
  ['card', card(circle(1, 1, 3, { repeat: { count: 1.5 } }))],
  ['card', card({ group: [circle(1, 1, 3, { radius: 2 })] })],
  ['card', card({ colour: 'blue', points: [[1, 1]] })],
  ['deck', { titel: 'Mine' }],
  ['deck', { version: 2 }],
  ['deck', { card: 'bridge' }],
  ['deck', { card: { width: 5, height: 80 } }],
  ['deck', { palette: { blue: { name: 'navy' } } }],
  ['deck', { points: { shapes: [4, 2] } }],
  ['deck', { categories: [{ name: 'Fish' }] }],
  ['deck', { print: { paper: 'a9' } }],
  ['deck', { print: { layout: 'triplex' } }],
  ['deck', { print: { force: true } }],
])('the schema and the reader both refuse %s %j', (name, value) => {
  expect(fits[name](JSON.parse(JSON.stringify(value)))).toBe(false);
  expect(() => read(name, value)).toThrow();
});

test('the schema takes a palette of three colours of its own, and not of one', () => {
  expect(fits.deck({ palette: { red: 'red', green: 'green', sand: { colour: 'tan', name: 'Sand' } } })).toBe(true);
  expect(fits.deck({ palette: { green: '#00ff00' } })).toBe(false);
});
