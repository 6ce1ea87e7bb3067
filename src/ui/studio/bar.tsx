import type { VNode } from 'preact';

interface BarProps {
  readonly count: number;
  /** The count that fills the cell. */
  readonly scale: number;
  readonly colour?: string;
  /** The range of fair counts, which is shaded. A count outside it is marked. */
  readonly fair?: { readonly least: number; readonly most: number };
}

/** A cell of a chart's table. */
export function Bar({ count, scale, colour = 'currentColor', fair }: BarProps): VNode {
  const share = (part: number): string => `${(100 * part) / Math.max(1, scale)}%`;
  const uneven = fair && (count < fair.least || count > fair.most);
  return (
    <td class={uneven ? 'bar uneven' : 'bar'}>
      <div>
        <span>{uneven ? `! ${count}` : count}</span>
        <svg aria-hidden="true">
          {fair && <rect class="band" x={share(fair.least)} width={share(fair.most - fair.least)} height="100%" />}
          <rect y="25%" width={share(count)} height="50%" rx="3" fill={colour} />
        </svg>
      </div>
    </td>
  );
}
