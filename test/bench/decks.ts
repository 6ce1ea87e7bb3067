import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import '../../src/node/assets.ts';
import { chunks, cyclic, range } from '../../src/engine/core/list.ts';
import { builtInDeck } from '../../src/engine/deck/folder.ts';
import { shapes } from '../../src/games/shapes/index.ts';
import { featuresOf } from '../../src/games/shapes/rules/features.ts';
import { loadDeck } from '../../src/node/load.ts';

const builtIn = await loadDeck(builtInDeck(shapes));
const { palette } = builtIn.settings;

/** The built-in cards of about 30 shapes. */
export const SAMPLES = builtIn.cards.filter(({ picture }) => picture.length >= 24 && picture.length <= 36);

/** A deck of YAML cards, and the same cards ready-made for the two baselines. */
export function makeDeck(home: string, count: number) {
  const folder = join(home, `deck-${count}`);
  mkdirSync(join(folder, 'cards'), { recursive: true });
  const cards = range(count).map((index) => {
    const { place, picture, answers } = cyclic(SAMPLES, index);
    writeFileSync(join(folder, 'cards', `card-${index}.yaml`), builtIn.source.read(place.file).bytes);
    return {
      front: picture.map(({ figure, colour }) => ({ ...figure, fill: palette[colour] })),
      back: plainBack(answers),
      id: `card-${index}`,
    };
  });
  const [json, html] = [`${folder}.json`, `${folder}.html`];
  writeFileSync(json, JSON.stringify(cards));
  writeFileSync(html, pageOf(cards));
  return { folder, json, html };
}

/** The baselines get an easier back than ours: the eight answers on a flat ground, with no wallpaper. */
function plainBack({ points, missing, unique }) {
  const token = (kind, fill, x, y, text) => {
    const corners =
      kind === 'square'
        ? [
            [-9, -9],
            [9, -9],
            [9, 9],
            [-9, 9],
          ]
        : [
            [0, -11],
            [11, 9],
            [-11, 9],
          ];
    return { kind, fill, text, centre: [x, y], radius: 10, corners: corners.map(([dx, dy]) => [x + dx, y + dy]) };
  };
  const answer = (combination, x) => token(featuresOf(combination)[1], palette[featuresOf(combination)[0]], x, 80);
  return [
    {
      kind: 'square',
      fill: '#b5ddd2',
      corners: [
        [0, 0],
        [100, 0],
        [100, 100],
        [0, 100],
      ],
    },
    ...['triangle', 'circle', 'square'].map((kind, index) => token(kind, '#87919e', 23 + index * 27, 20, points[kind])),
    ...Object.keys(palette).map((colour, index) =>
      token('circle', palette[colour], 23 + index * 27, 45, points[colour]),
    ),
    answer(missing, 20),
    answer(unique, 80),
  ];
}

function pageOf(cards) {
  const shape = ({ kind, centre, radius, corners, fill, text }) =>
    (kind === 'circle'
      ? `<circle cx="${centre[0]}" cy="${centre[1]}" r="${radius}" fill="${fill}"/>`
      : `<polygon points="${corners.join(' ')}" fill="${fill}"/>`) +
    (text === undefined ? '' : `<text x="${centre[0] - 3}" y="${centre[1] + 4}">${text}</text>`);
  const side = (figures) => `<svg viewBox="0 0 100 100">${figures.map(shape).join('')}</svg>`;
  const pages = chunks(cards, 6).flatMap((six) =>
    ['front', 'back'].map((name) => `<div>${six.map((card) => side(card[name])).join('')}</div>`),
  );
  const style = `@page{size:A4;margin:15mm}body{margin:0}div{display:grid;grid-template-columns:80mm 80mm;gap:6mm;break-after:page}
    svg{width:80mm;height:80mm;stroke:#fff;stroke-width:.6}text{font:bold 11px sans-serif;fill:#fff;stroke:none}`;
  return `<!doctype html><style>${style}</style>${pages.join('')}`;
}
