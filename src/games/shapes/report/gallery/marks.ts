import { type Box, boundsOf, clamp, type Point, round, type Size } from '../../../../engine/core/geometry.ts';
import type { Problem } from '../../../../engine/core/problem.ts';
import { type Marks, numbered } from '../../../../engine/preview/gallery.ts';
import { type Figure, figureBounds, pathData } from '../../picture/figure.ts';
import { CANVAS, type Picture } from '../../picture/picture.ts';
import { pictureBoxOf } from '../../print/cards/front.ts';

type Pin = Marks['marks'][number]['pin'];

/** In canvas units. */
const PIN_RADIUS = 5.5;
/** Coordinates are clamped to this, because a browser does not draw a shape whose coordinates are huge. */
const FARTHEST = 100 * CANVAS;

/** Each offending shape's outline, and a pin with its problem's number. */
export function marksOf(picture: Picture, problems: readonly Problem[], card: Size): Marks {
  const box = pictureBoxOf(card);
  const inUnits = (mm: number): number => round((mm * CANVAS) / box.width);
  const placed: Pin[] = [];
  const marks = numbered(problems).flatMap(({ shapes = [], outlines = [], severity, unfinished }, index) => {
    const figures = shapes.flatMap((shape) => picture[shape]?.figure ?? []);
    // Each shape gets its own pin. The outlines of objects that are not shapes share the first pin.
    const [wanted = pinFor(boundsOf(outlines.flat())), ...others] = figures.map(figureBounds).map(pinFor);
    const first = clearOf(placed, wanted);
    const pins = [first, ...others];
    placed.push(...pins);
    return [...figures.map(outlineOf), ...outlines.map(lineOf)].map((outline, at) => ({
      severity: unfinished ? ('unfinished' as const) : severity,
      number: index + 1,
      pin: pins[at] ?? first,
      outline,
    }));
  });
  return {
    viewBox: [-box.x, -box.y, card.width, card.height].map(inUnits).join(' '),
    canvas: problems.some(({ code }) => code === 'off-card') && CANVAS,
    pinRadius: PIN_RADIUS,
    marks,
  };
}

function within(value: number, least: number, most: number): number {
  return round(clamp(value || 0, least, most));
}

/**
 * A pin goes beside its shape, on the side towards the middle. For a shape that is off the card, it goes at the nearest
 * edge.
 */
function pinFor({ x, y, width, height }: Box): Pin {
  const beside = x + width / 2 > CANVAS / 2 ? x - PIN_RADIUS - 1 : x + width + PIN_RADIUS + 1;
  return { x: within(beside, 0, CANVAS), y: within(y + height / 2, PIN_RADIUS, CANVAS) };
}

/**
 * Moves a pin up or down until it is clear of those already placed. The pins of one problem may overlap, but each
 * problem's number must be visible.
 */
function clearOf(placed: readonly Pin[], { x, y }: Pin): Pin {
  const step = (y < CANVAS / 2 ? 2 : -2) * PIN_RADIUS;
  const pin = { x, y };
  while (placed.some((other) => Math.hypot(other.x - pin.x, other.y - pin.y) < PIN_RADIUS)) pin.y += step;
  return pin;
}

function outlineOf(figure: Figure): string {
  if (figure.kind !== 'circle') return lineOf(figure.corners);
  return pathData({
    ...figure,
    centre: [drawable(figure.centre[0]), drawable(figure.centre[1])],
    radius: drawable(figure.radius),
  });
}

function lineOf(points: readonly Point[]): string {
  return `M${points.map((point) => point.map(drawable)).join('L')}Z`;
}

function drawable(value: number): number {
  return within(value, -FARTHEST, FARTHEST);
}
