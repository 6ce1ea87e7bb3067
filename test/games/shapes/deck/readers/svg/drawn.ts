import { loadShapesSettings } from '../../../../../../src/commands/shapes-settings.ts';
import { ENGLISH } from '../../../../../../src/engine/language/language.ts';
import { readSvgCard } from '../../../../../../src/games/shapes/deck/readers/svg/card.ts';
import { figureBounds } from '../../../../../../src/games/shapes/picture/figure.ts';
import { locateDeck } from '../../../../../../src/node/locate.ts';

export const settings = loadShapesSettings(locateDeck('shapes'), 'check');
export const blue = settings.palette.blue;
export const pink = settings.palette.pink;
export const yellow = settings.palette.yellow;

/** A drawing whose content starts on line 2. Its shapes are blue unless they say otherwise. */
export function svg(content: string, page = 'viewBox="0 0 100 100"') {
  return `<svg xmlns="http://www.w3.org/2000/svg" fill="${blue}" ${page}>\n${content}\n</svg>`;
}

export function fileOf(text: string) {
  return { name: 'cards/birds/card.svg', bytes: Buffer.from(text) };
}

export function read(text: string) {
  return readSvgCard(fileOf(text), settings)[0];
}

/** Each shape as "blue circle 10 10 20", by the left, top and width of its box; then each problem. */
export function seen(text: string) {
  const { content, problems } = read(text);
  const shapes = (content?.picture ?? []).map(({ colour, figure }) => {
    const { x, y, width } = figureBounds(figure);
    return [colour, figure.kind, ...[x, y, width].map((value) => Math.round(value * 10) / 10)].join(' ');
  });
  return [...shapes, ...problems.map(({ code, line, message }) => `${code} ${line}: ${ENGLISH.say(message)}`)];
}
