// Pictures for the ways to play, which show who plays and on what, and for the buttons that a glyph cannot explain.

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

const INK = { stroke: '#2f3a4a', 'stroke-width': 5, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' } as const;

function KnobPicture({ children }: { children: ComponentChildren }): VNode {
  return (
    <svg class="knob-picture" viewBox="0 0 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}

/** A card that turns over, and has the answer's tick on its other side. */
export function TurningCard(): VNode {
  return (
    <KnobPicture>
      <path d="M50 38L19 43V77L50 82Z" fill="#9cc7f0" {...INK} />
      <path d="M50 38L82 30V88L50 82Z" fill="#fff" {...INK} />
      <path d="M58 61L64 68L75 50" fill="none" {...INK} stroke="#2f8f4e" stroke-width="7" />
      <path d="M26 31Q42 6 66 21M63 10L67 22L55 25" fill="none" {...INK} />
    </KnobPicture>
  );
}

/** Two teams of two, with a line between them. */
export function TwoTeams(): VNode {
  return (
    <KnobPicture>
      {[0, 1].flatMap((seat) =>
        [33, 66].map((y) => <Mascot key={`${seat} ${y}`} seat={seat} place={[27 + 46 * seat, y, 40]} />),
      )}
      <path d="M50 12V88" {...INK} stroke-width="3" />
    </KnobPicture>
  );
}

/** The podium that ends a game, with a chequered finishing flag on it. */
export function Finish(): VNode {
  return (
    <KnobPicture>
      <path d="M18 84V70H39V60H61V74H82V84Z" fill="#ffc928" {...INK} stroke-width="4" />
      <path d="M42 60V14H81V44H42" fill="#fff" {...INK} stroke-width="4" />
      <path d="M42 14h13v10h-13zM68 14h13v10h-13zM55 24h13v10h-13zM42 34h13v10h-13zM68 34h13v10h-13z" fill="#2f3a4a" />
    </KnobPicture>
  );
}
