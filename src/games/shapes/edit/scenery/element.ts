import {
  apply,
  type Box,
  boundsOfBoxes,
  chain,
  rotation,
  round,
  scaling,
  translation,
} from '../../../../engine/core/geometry.ts';
import { memoizeWeakly, range } from '../../../../engine/core/list.ts';
import { figureOf, type SizedEntry } from '../../picture/expand.ts';
import { type Figure, figureBounds } from '../../picture/figure.ts';
import type { Material } from './materials.ts';
import type { MOTIF_NAMES } from './words.ts';

/** One shape of the scenery, before it has a colour. */
export interface Element extends Pick<SizedEntry, 'shape' | 'x' | 'y' | 'size' | 'height' | 'rotate'> {
  readonly material: Material;
  /** Its place in a pattern of colours. Elements that make one thing, such as the blades of a tuft, share a beat. */
  readonly beat?: number;
  /** Whether it may differ in colour from the rest of its beat, as the middle blade of a tuft may. */
  readonly accent?: boolean;
}

/** Elements that are composed about 0,0, and are placed together. */
export type Cluster = readonly Element[];

export type MotifName = keyof typeof MOTIF_NAMES;

/** Something that a viewer would name, such as a sun or a row of waves, at its place on the card. */
export interface Motif {
  readonly name: MotifName;
  readonly elements: readonly Element[];
}

export function circle(material: Material, x: number, y: number, size: number): Element {
  return { shape: 'circle', material, x, y, size };
}

export function square(material: Material, x: number, y: number, size: number, rotate = 0): Element {
  return { shape: 'square', material, x, y, size, rotate };
}

export function diamond(material: Material, x: number, y: number, size: number): Element {
  return square(material, x, y, size, 45);
}

/** A triangle with the middle of its base at x, y. It points up, and is turned clockwise about that point. */
export function spike(material: Material, x: number, y: number, size: number, height: number, rotate = 0): Element {
  const [centreX, centreY] = apply(rotation(rotate, [x, y]), [x, y - height / 2]);
  return { shape: 'triangle', material, x: centreX, y: centreY, size, height, rotate };
}

export function accented(element: Element): Element {
  return { ...element, accent: true };
}

/** Joins clusters into one, in which each is a beat of its own, or keeps its several beats. */
export function inSequence(clusters: readonly (Cluster | Element)[]): Cluster {
  let first = 0;
  return clusters.flatMap((cluster) => {
    const elements = [cluster].flat().map((element) => ({ ...element, beat: first + (element.beat ?? 0) }));
    first = Math.max(first, ...elements.map(({ beat }) => beat)) + 1;
    return elements;
  });
}

/** Copies turned evenly about 0,0. If their number is even, every other one is an accent. */
export function ring(element: Element, count: number): Cluster {
  return range(count).flatMap((index) =>
    posed([{ ...element, accent: count % 2 === 0 && index % 2 === 1 }], { rotate: (index * 360) / count }),
  );
}

export interface Pose {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  readonly rotate?: number;
  /** Whether left and right are exchanged. This is done first. */
  readonly flip?: boolean;
}

export function posed(cluster: Cluster, { x = 0, y = 0, scale = 1, rotate = 0, flip = false }: Pose): Cluster {
  const map = chain(scaling(flip ? -scale : scale, scale), rotation(rotate), translation(x, y));
  return cluster.map((element) => {
    const centre = apply(map, [element.x, element.y]);
    return {
      ...element,
      x: centre[0],
      y: centre[1],
      size: element.size * scale,
      height: element.height && element.height * scale,
      rotate: rotate + (flip ? -1 : 1) * (element.rotate ?? 0),
    };
  });
}

/** The element's keys in a card file, with short numbers. */
export function writtenForm({ shape, x, y, size, height, rotate = 0 }: Element): Omit<SizedEntry, 'colour'> {
  const period = shape === 'square' ? 90 : 360;
  const degrees = shape === 'circle' ? 0 : Math.round(rotate - period * Math.ceil(rotate / period - 0.5));
  return {
    shape,
    x: round(x, 1),
    y: round(y, 1),
    size: round(size, 1),
    ...(height && { height: round(height, 1) }),
    ...(degrees !== 0 && { rotate: degrees }),
  };
}

export const figureOfElement: (element: Element) => Figure = memoizeWeakly((element: Element) =>
  figureOf(writtenForm(element)),
);

export function boundsOfCluster(cluster: Cluster): Box {
  return boundsOfBoxes(cluster.map((element) => figureBounds(figureOfElement(element))));
}
