// Pictures for the ways to play, which show who plays and on what.

import type { ComponentChildren, VNode } from 'preact';
import type { Box } from '../../engine/core/geometry.ts';
import { Mascot } from './mascots.tsx';

export function Emblem({ children }: { children: ComponentChildren }): VNode {
  return (
    <svg class="emblem" viewBox="0 0 140 100" aria-hidden="true">
      {children}
    </svg>
  );
}

const SHAPES = (
  <g transform="translate(-8 -8)">
    <path d="M8 0l5 8H3z" fill="#1f6fc4" />
    <circle cx="4" cy="12.4" r="3.6" fill="#f2679f" />
    <path d="M9 9h7v7H9z" fill="#ffc928" />
  </g>
);

interface DeviceProps extends Box {
  /** The picture on its screen, which is about 16 across and centred on 0,0. */
  readonly children?: ComponentChildren;
}

/** A phone, a tablet or a big screen, with its centre at `x` and `y`. */
export function Device({ x, y, width, height, children = SHAPES }: DeviceProps): VNode {
  const scale = Math.min(width, height) / 26;
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect
        x={-width / 2}
        y={-height / 2}
        width={width}
        height={height}
        rx="6"
        fill="#fff"
        stroke="#2f3a4a"
        stroke-width="5"
      />
      <g transform={`scale(${scale})`}>{children}</g>
    </g>
  );
}

export function AloneEmblem({ screen }: { screen?: VNode }): VNode {
  return (
    <Emblem>
      <Mascot seat={0} place={[46, 50, 74]} />
      <Device x={108} y={54} width={38} height={64}>
        {screen}
      </Device>
    </Emblem>
  );
}

export function TogetherEmblem(): VNode {
  return (
    <Emblem>
      <Device x={70} y={50} width={62} height={48} />
      <Mascot seat={0} place={[22, 76, 44]} />
      <Mascot seat={1} place={[22, 24, 44]} />
      <Mascot seat={2} place={[118, 24, 44]} />
      <Mascot seat={3} place={[118, 76, 44]} />
    </Emblem>
  );
}

export function WallEmblem({ screen }: { screen?: VNode }): VNode {
  return (
    <Emblem>
      <Device x={70} y={35} width={116} height={62}>
        {screen}
      </Device>
      {[14, 42, 70, 98, 126].map((x, index) => (
        <Mascot key={x} seat={index} place={[x, 84, 28]} />
      ))}
    </Emblem>
  );
}
