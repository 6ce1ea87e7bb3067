import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { assetPath } from '../../src/node/package-path.ts';
import { CAT } from '../support/files.ts';
import { BOAT } from '../support/tables.ts';

/** A file to mutate: one of `originals`, saved as `name` in a deck with the files `beside` it. */
export interface Sample {
  readonly name: string;
  readonly originals: readonly (string | Buffer)[];
  readonly beside?: Record<string, string | Buffer>;
}

function filesIn(folder: string, pattern: RegExp) {
  return readdirSync(assetPath(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => readFileSync(join(assetPath(folder), name)));
}

const CARDS = filesIn('data/shapes/cards', /\.yaml$/);
const WITH_CAT = { 'cards/cat.yaml': CAT };
const emotionsFile = (name: string) => readFileSync(assetPath('data/emotions', name), 'utf8');
/** Just enough emotions to deal, since a whole deck takes long to read. */
const EMOTIONS = emotionsFile('emotions.yaml')
  .split(/^(?=- )/m, 33)
  .join('');
const PHRASES = 'en: {plain: [It is raining], rhymes: [[One two, buckle my shoe]]}\ncs: {plain: [Prší]}\n';
const OF_EMOTIONS = { 'emotions.yaml': EMOTIONS, 'phrases.yaml': PHRASES };
const SETTINGS = `title: Class 3B
card: {width: 70, height: 90}
print: {paper: 210x297, layout: fold, margin: 6, bleed: 2, back-offset: "0.5,-1", back-rotate: 0.2, thickness: 0.4}
`;

export const SAMPLES: Record<string, Sample> = {
  yaml: { name: 'cards/card.yaml', originals: CARDS },
  json: { name: 'cards/card.json', originals: CARDS.map((card) => JSON.stringify(load(card.toString()), null, 1)) },
  csv: { name: 'cards/cards.csv', originals: [BOAT, BOAT.replaceAll(',', ';')] },
  tsv: { name: 'cards/cards.tsv', originals: [BOAT.replaceAll(',', '\t')] },
  xlsx: { name: 'cards/cards.xlsx', originals: filesIn('test/fixtures/tables', /\.xlsx$/) },
  svg: { name: 'cards/birds/card.svg', originals: filesIn('test/fixtures/drawings', /\.svg$/) },
  icon: {
    name: 'icons/own.svg',
    originals: filesIn('data/shapes/icons', /\.svg$/),
    beside: { ...WITH_CAT, 'deck.yaml': 'categories: {mammals: {icon: icons/own.svg}}' },
  },
  settings: {
    name: 'deck.yaml',
    originals: [SETTINGS, readFileSync(assetPath('data/shapes/deck.yaml'), 'utf8').replace(/, icon: [^}]*/g, '')],
    beside: WITH_CAT,
  },
  'settings of Emotions': { name: 'deck.yaml', originals: [SETTINGS, emotionsFile('deck.yaml')], beside: OF_EMOTIONS },
  emotions: { name: 'emotions.yaml', originals: [EMOTIONS], beside: OF_EMOTIONS },
  phrases: { name: 'phrases.yaml', originals: [PHRASES, PHRASES, emotionsFile('phrases.yaml')], beside: OF_EMOTIONS },
  board: { name: 'board.yaml', originals: [emotionsFile('board.yaml')], beside: OF_EMOTIONS },
  log: { name: 'game.json', originals: filesIn('test/fixtures/v1', /-log\.json$/), beside: WITH_CAT },
};

export const MANIFEST_SAMPLE = { name: 'out/deck/manifest.json', beside: WITH_CAT };
