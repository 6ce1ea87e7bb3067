import type { ComponentChildren, VNode } from 'preact';
import type { Palette } from '../../../deck/colours.ts';
import { pathData } from '../../../picture/figure.ts';
import { CANVAS, type Picture } from '../../../picture/picture.ts';
import { type Combination, featuresOf, type ShapeKind } from '../../../rules/features.ts';

export function Shapes({ picture, palette }: { picture: Picture; palette: Palette }): VNode {
  return (
    <g class="card-shapes">
      {picture.map(({ figure, colour }, index) => (
        <path key={index} d={pathData(figure)} fill={palette[colour]} />
      ))}
    </g>
  );
}

/** A line round some of a picture's shapes, with a white one under it so that it shows on any colour. */
export function Outlines(props: { picture: Picture; shapes: readonly number[]; look: string }): VNode {
  const data = props.shapes
    .flatMap((index) => props.picture.slice(index, index + 1))
    .map(({ figure }) => pathData(figure));
  return (
    <g class={`outlines ${props.look}`}>
      <path d={data.join('')} />
      <path d={data.join('')} />
    </g>
  );
}

interface StillPictureProps {
  readonly picture: Picture;
  readonly palette: Palette;
  readonly marked: readonly number[];
  readonly label?: string;
  readonly children?: ComponentChildren;
}

/** A whole picture that cannot be edited, with an outline round the `marked` shapes. */
export function StillPicture({ picture, palette, marked, label, children }: StillPictureProps): VNode {
  return (
    <svg class="still" viewBox={`-3 -3 ${CANVAS + 6} ${CANVAS + 6}`} role="img" aria-label={label} aria-hidden={!label}>
      <Shapes picture={picture} palette={palette} />
      <Outlines picture={picture} shapes={marked} look="lit" />
      {children}
    </svg>
  );
}

const SHAPE_ICONS: Readonly<Record<ShapeKind | 'paint', string>> = {
  triangle: 'M12 2.5L22.5 21H1.5Z',
  circle: 'M2 12a10 10 0 1 1 20 0a10 10 0 1 1-20 0Z',
  square: 'M3 3H21V21H3Z',
  paint: 'M12 1.5C15 6.5 19.5 10.5 19.5 15A7.5 7.5 0 0 1 4.5 15C4.5 10.5 9 6.5 12 1.5Z',
};

/** A shape, or a drop of paint. With no `fill` it is grey. */
export function ShapeIcon({ kind, fill = '#87919e' }: { kind: keyof typeof SHAPE_ICONS; fill?: string }): VNode {
  return (
    <svg class="shape-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPE_ICONS[kind]} fill={fill} />
    </svg>
  );
}

export function CombinationIcon({ combination, palette }: { combination: Combination; palette: Palette }): VNode {
  const [colour, kind] = featuresOf(combination);
  return <ShapeIcon kind={kind} fill={palette[colour]} />;
}
