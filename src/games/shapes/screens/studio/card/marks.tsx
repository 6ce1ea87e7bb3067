import type { VNode } from 'preact';
import { centreOf } from '../../../../../engine/core/geometry.ts';
import { frameOf, type Handle, handlesOf } from '../../../edit/editor/handles.ts';
import { linkedShapes, type Scene, type Selection, selectedShapes } from '../../../edit/editor/scene.ts';
import type { Gesture } from '../../../edit/editor/tool.ts';
import { pathData } from '../../../picture/figure.ts';
import { CANVAS } from '../../../picture/picture.ts';
import { Outlines } from './figures.tsx';

const disc = (radius: number): string => pathData({ kind: 'circle', centre: [0, 0], radius });
/** The paths of each kind of handle, in pixels from its centre: its body, and a symbol on it. */
const HANDLES: Readonly<Record<Handle['kind'], readonly [body: string, sign?: string]>> = {
  resize: ['M-5-5H5V5H-5Z'],
  corner: [disc(4.5)],
  turn: [disc(10), 'M4.5 2A5 5 0 1 1 3.5-3.5M4.5-6V-2.5H1'],
  repeat: [disc(9), 'M-5 0H5M-2.5-2.5L-5 0L-2.5 2.5M2.5-2.5L5 0L2.5 2.5'],
  mirror: [disc(9), 'M-2-3L-5 0L-2 3M2-3L5 0L2 3'],
  ring: [disc(9), 'M-4 0H4M0-4V4'],
};

interface Props {
  readonly scene: Scene;
  readonly selection: Selection;
  readonly gesture?: Gesture;
  readonly unit: number;
  readonly reach: number;
}

/** All that is drawn over the picture: the selection with its handles, guides and the lasso. */
export function Marks({ scene, selection, gesture, unit, reach }: Props): VNode {
  const selected = selectedShapes(scene, selection);
  const isMoving = gesture?.state === 'dragging' && gesture.target.on !== 'handle';
  const handles = isMoving ? [] : handlesOf(scene, selection, reach);
  const frame = handles.length > 0 && frameOf(scene, selection, reach);
  const turn = handles.find(({ kind }) => kind === 'turn');
  const [x, y] = gesture?.guides ?? [];
  const twins = linkedShapes(scene, selection).filter((shape) => !selected.includes(shape));
  return (
    <g class="card-marks">
      <Outlines picture={scene.picture} shapes={twins} look="twins" />
      <Outlines picture={scene.picture} shapes={selected} look="held" />
      {frame && <rect class="frame halo" {...frame} />}
      {frame && <rect class="frame" {...frame} />}
      {frame && turn && (
        <path class="frame" d={`M${turn.at}V${turn.at[1] < centreOf(frame)[1] ? frame.y : frame.y + frame.height}`} />
      )}
      {x !== undefined && <path class="guide" d={`M${x} 0V${CANVAS}`} />}
      {y !== undefined && <path class="guide" d={`M0 ${y}H${CANVAS}`} />}
      {gesture?.lasso && <rect class="lasso" {...gesture.lasso} />}
      {handles.map(({ kind, at }, index) => (
        <g key={index} class={`handle ${kind}`} transform={`translate(${at}) scale(${unit})`}>
          <path d={HANDLES[kind][0]} />
          <path d={HANDLES[kind][1]} />
        </g>
      ))}
    </g>
  );
}
