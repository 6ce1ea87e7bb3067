import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  between,
  chain,
  distance,
  edges,
  rotation,
  scaling,
  translation,
} from '../../../../../../src/engine/core/geometry.ts';
import { cyclic } from '../../../../../../src/engine/core/list.ts';
import { pictureProblems } from '../../../../../../src/games/shapes/deck/card-problems.ts';
import { figureBounds, moved } from '../../../../../../src/games/shapes/picture/figure.ts';
import { countsOf } from '../../../../../../src/games/shapes/picture/picture.ts';
import { BUILT_IN_NAMES } from '../../../../../../src/games/shapes/rules/names.ts';
import { loadDeck } from '../../../../../../src/node/load.ts';
import { locateDeck } from '../../../../../../src/node/locate.ts';
import { read, settings, svg } from './drawn.ts';

const { cards } = await loadDeck(locateDeck('shapes'));

const CIRCLES = [
  ({ centre: [x, y], radius }) => `circle cx="${x}" cy="${y}" r="${radius}"`,
  ({ centre, radius }) =>
    `ellipse rx="${radius / 2}" ry="${radius}" transform="translate(${centre}) rotate(17) scale(2 1)"`,
  ({ centre: [x, y], radius: r }) => `path d="M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0A${r} ${r} 0 0 0 ${x - r} ${y}"`,
  ({ centre: [x, y], radius: r }) => `rect x="${x - r}" y="${y - r}" width="${2 * r}" height="${2 * r}" rx="${r}"`,
];
const POLYGONS = [
  ({ corners }) => `polygon points="${corners.join(' ')}"`,
  ({ corners }) =>
    `path d="M${edges(corners)
      .flatMap(([a, b]) => [between(a, b, 0.4), b])
      .toReversed()
      .join('L')}z"`,
  ({ corners }) => {
    const rounded = edges(corners).map(
      ([a, b], index) => `${between(b, a, 0.04)}Q${b} ${between(b, cyclic(corners, index + 2), 0.04)}`,
    );
    return `path d="M${rounded.join('L')}z"`;
  },
  ({ kind, corners: [a, b, c] }) => {
    const unit = kind === 'square' ? 'rect width="1" height="1"' : 'path d="M0 0H1V1z"';
    return `${unit} transform="matrix(${[b[0] - a[0], b[1] - a[1], c[0] - b[0], c[1] - b[1], ...a]})"`;
  },
];
const FILLS = [
  (shape, colour) => `<${shape} fill="${settings.palette[colour]}"/>`,
  (shape, colour) => `<${shape} fill="black" style="fill:${colour}"/>`,
  (shape, colour) => `<${shape} fill="black" class="${colour}"/>`,
  (shape, colour) => `<g color="${colour}"><${shape} fill="currentColor"/></g>`,
  (shape, colour) => `<${shape} fill="url(#${colour})"/>`,
  (shape, colour, id) => `<defs><${shape} id="s${id}"/></defs><use href="#s${id}" class="${colour}"/>`,
];
const SWATCHES = Object.entries(settings.palette).map(
  ([name, hex]) =>
    `<style>.${name}{fill:${hex}}</style><linearGradient id="${name}"><stop stop-color="${hex}"/></linearGradient>`,
);

const between0And = (most) => fc.integer({ min: 1, max: most * 100 }).map((value) => value / 100);
const writing = fc.record({
  ways: fc.array(fc.nat(23), { minLength: 7, maxLength: 7 }),
  angle: between0And(360),
  scale: between0And(20),
  shift: between0And(500),
  flip: fc.constantFrom(1, -1),
  page: between0And(10),
});

/** The shapes are moved away by a similarity, and the groups round them bring them back onto a page of another size. */
function drawingOf(picture, { ways, angle, scale, shift, flip, page }) {
  const away = chain(rotation(angle), scaling(scale * flip, scale), translation(shift, -shift));
  const shapes = picture.map(({ figure, colour }, index) => {
    const way = cyclic(ways, index);
    const shape = cyclic(figure.kind === 'circle' ? CIRCLES : POLYGONS, way)(moved(figure, away));
    return cyclic(FILLS, way >> 2)(shape, colour, index);
  });
  const back = `rotate(${-angle}) scale(${flip / scale} ${1 / scale}) translate(${-shift} ${shift})`;
  return svg(
    `${SWATCHES.join('')}<g transform="translate(${shift}) scale(${page})"><g transform="${back}">${shapes.join('\n')}</g></g>`,
    `width="8cm" height="80mm" viewBox="${shift} 0 ${100 * page} ${100 * page}"`,
  );
}

test.each(cards.map((card, seed) => [card.id, card, seed]))(
  '%s is the same card however it is drawn',
  (_, card, seed) => {
    const sameCard = fc.property(writing, (written) => {
      const { content, problems } = read(drawingOf(card.picture, written));
      expect(problems).toEqual([]);
      const { picture } = content;
      expect(countsOf(picture)).toEqual(card.answers.counts);
      expect(pictureProblems(picture, countsOf(picture), {}, BUILT_IN_NAMES)).toEqual([]);
      const corners = (shapes) => shapes.map(({ figure }) => figureBounds(figure)).map(({ x, y }) => [x, y]);
      const wanted = corners(card.picture);
      expect(Math.max(...corners(picture).map((corner, index) => distance(corner, wanted[index])))).toBeLessThan(0.05);
    });
    fc.assert(sameCard, { seed, numRuns: 3, endOnFailure: true });
  },
);
