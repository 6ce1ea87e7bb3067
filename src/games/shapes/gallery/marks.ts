import { type Box, boundsOf, type Point, round, type Size } from '../../../engine/core/geometry.ts';
import type { Problem } from '../../../engine/core/problem.ts';
import { type Marks, numbered } from '../../../engine/preview/gallery.ts';
import { pictureBoxOf } from '../cards/front.ts';
import { type Figure, figureBounds } from '../picture/figure.ts';
import { CANVAS, type Picture } from '../picture/picture.ts';

/** In canvas units. */
const PIN_RADIUS = 5.5;
/** A browser draws nothing of a shape whose coordinates are huge. */
const FARTHEST = 100 * CANVAS;

/** Each offending shape's outline, and a pin with its problem's number. */
export function marksOf(picture: Picture, problems: readonly Problem[], card: Size): Marks {
  const box = pictureBoxOf(card);
  const inUnits = (mm: number): number => round((mm * CANVAS) / box.width);
  const pins: { x: number; y: number }[] = [];
  const marks = numbered(problems).flatMap(({ shapes = [], outlines = [], severity }, index) => {
    const figures = shapes.flatMap((shape) => picture[shape]?.figure ?? []);
    const places = [
      ...figures.map((figure) => ({ bounds: figureBounds(figure), outline: outlineOf(figure) })),
      ...outlines.map((line) => ({ bounds: boundsOf(outlines.flat()), outline: { points: pointsOf(line) } })),
    ];
    let first: (typeof pins)[number] | undefined;
    return places.map(({ bounds, outline }, at) => {
      // The lines of one object share a pin.
      const pin = (at >= figures.length && first) || pinFor(bounds);
      const step = (pin.y < CANVAS / 2 ? 2 : -2) * PIN_RADIUS;
      // The copies of one entry may share a place, but two problems' pins must both be seen.
      while (!first && pins.some(({ x, y }) => Math.hypot(x - pin.x, y - pin.y) < PIN_RADIUS)) pin.y += step;
      first ??= pin;
      pins.push(pin);
      return { severity, number: index + 1, pin, ...outline };
    });
  });
  return {
    viewBox: [-box.x, -box.y, card.width, card.height].map(inUnits).join(' '),
    canvas: problems.some(({ code }) => code === 'off-card') && CANVAS,
    pinRadius: PIN_RADIUS,
    marks,
  };
}

function within(value: number, least: number, most: number): number {
  return round(Math.min(most, Math.max(least, value || 0)));
}

/** Beside the shape, towards the middle. For a shape that is off the card, at the nearest edge. */
function pinFor({ x, y, width, height }: Box): { x: number; y: number } {
  const beside = x + width / 2 > CANVAS / 2 ? x - PIN_RADIUS - 1 : x + width + PIN_RADIUS + 1;
  return { x: within(beside, 0, CANVAS), y: within(y + height / 2, PIN_RADIUS, CANVAS) };
}

function outlineOf(figure: Figure): Pick<Marks['marks'][number], 'circle' | 'points'> {
  return figure.kind === 'circle'
    ? { circle: { x: near(figure.centre[0]), y: near(figure.centre[1]), radius: near(figure.radius) } }
    : { points: pointsOf(figure.corners) };
}

function pointsOf(line: readonly Point[]): string {
  return line.map((point) => point.map(near).join()).join(' ');
}

function near(value: number): number {
  return within(value, -FARTHEST, FARTHEST);
}
