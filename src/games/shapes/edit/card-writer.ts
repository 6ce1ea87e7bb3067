import { dump } from 'js-yaml';
import { centreOf, distance, heading, type Point, round } from '../../../engine/core/geometry.ts';
import type { PlayableCard } from '../deck/deck.ts';
import type { CardFile } from '../deck/readers/yaml/card-schema.ts';
import { figureBounds } from '../picture/figure.ts';
import type { Picture, Shape } from '../picture/picture.ts';
import type { Names } from '../rules/names.ts';

/** Decimal places: enough that rounding never takes a shape over a limit of the checks. */
const PLACES = 7;

/** A card file for any picture, with one entry for each shape. */
export function cardYaml(
  card: Pick<PlayableCard, 'name' | 'artist' | 'category'>,
  picture: Picture,
  names: Names,
): string {
  const line = (value: unknown): string => dump(value, { flowLevel: 0, lineWidth: -1 });
  const entries = picture.map((shape) => `  - ${line(entryOf(shape, names))}`);
  const artist = card.artist ? `artist: ${line(card.artist.name)}` : '';
  return `name: ${line(card.name)}${artist}category: ${line(card.category.id)}shapes:\n${entries.join('')}`;
}

/** The file of a card that has no shapes yet. */
export function blankCardYaml({ name, artist, category }: Omit<CardFile, 'shapes'>): string {
  return dump({ ...(name && { name }), ...(artist && { artist }), category, shapes: [] }, { lineWidth: -1 });
}

function entryOf({ figure, colour, origin }: Shape, names: Names): object {
  const short = (value: number): number => round(value, PLACES);
  const head = {
    ...(origin.part && { part: origin.part }),
    shape: figure.kind,
    colour: names.id(colour),
    ...(origin.lock && { lock: true }),
  };
  if (figure.kind === 'triangle') return { ...head, points: figure.corners.map((corner) => corner.map(short)) };
  const [x, y] = centreOf(figureBounds(figure)).map(short);
  if (figure.kind === 'circle') return { ...head, x, y, size: short(2 * figure.radius) };
  const [a, b] = figure.corners as [Point, Point];
  const rotate = short(heading(a, b)) % 90;
  return { ...head, x, y, size: short(distance(a, b)), ...(rotate !== 0 && { rotate }) };
}
