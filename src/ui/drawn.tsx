import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import type { Outline } from '../engine/core/path.ts';
import type { Drawing, Paint } from '../engine/scene/frame.ts';

function pathData(outline: Outline): string {
  return outline.map((segment) => segment.join(' ')).join('');
}

function painted(outline: Outline, { fill = 'none', stroke, width, dash, butt, evenOdd }: Paint): VNode {
  return (
    <path
      d={pathData(outline)}
      fill={fill}
      fill-rule={evenOdd ? 'evenodd' : undefined}
      stroke={stroke}
      stroke-width={width}
      stroke-dasharray={dash?.join(' ')}
      stroke-linecap={butt ? 'butt' : 'round'}
      stroke-linejoin="round"
    />
  );
}

/** `id` names this part of the drawing, and must be unique on the page. */
function element(drawing: Drawing, id: string): VNode | undefined {
  if (drawing.kind === 'path') return painted(drawing.outline, drawing.paint);
  if (drawing.kind !== 'group') return undefined;
  const { clip, transform, children } = drawing;
  return (
    <g transform={transform && `matrix(${transform})`} clip-path={clip && `url(#${id})`}>
      {clip && (
        <clipPath id={id}>
          <path d={pathData(clip)} />
        </clipPath>
      )}
      {children.map((child, index) => element(child, `${id}-${index}`))}
    </g>
  );
}

/** Shows a drawing's paths inside an `svg` element. It is for pages without the engine's fonts, so it shows no text or bitmap. */
export function Drawn({ drawing }: { drawing: Drawing }): VNode | undefined {
  const id = useId();
  return useMemo(() => element(drawing, id), [drawing]);
}
