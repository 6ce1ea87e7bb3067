import type { ComponentChildren, VNode } from 'preact';
import { sum } from '../../../../engine/core/list.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { useStudio } from '../../../../ui/studio/contract.ts';
import { type Answers, totalsOf } from '../../rules/answers.ts';
import { COLOURS, type Combination, combine, type Feature, SHAPES } from '../../rules/features.ts';

interface Props {
  readonly label: Text;
  readonly answers: Answers;
  /** The heading of a shape's column or a colour's row. Without a feature, the heading of the totals. */
  heading(feature?: Feature): ComponentChildren;
  /** The content of a count's cell. By default it is just the number. */
  cell?(thing: Combination | Feature, count: number): ComponentChildren;
}

/**
 * A card's counts, with shapes across, colours down, and totals. A count under two and a tied total are highlighted.
 */
export function CountsTable({ label, answers, heading, cell = (_, count) => count }: Props): VNode {
  const totals = totalsOf(answers.counts);
  const all = sum(SHAPES, (shape) => totals[shape]);
  const head = (scope: 'row' | 'col', feature?: Feature): VNode => (
    <th key={feature} scope={scope}>
      {heading(feature)}
    </th>
  );
  const count = (id: Combination): VNode => (
    <td key={id} class={answers.counts[id] < 2 ? 'rare' : undefined}>
      {cell(id, answers.counts[id])}
    </td>
  );
  const total = (id: Feature): VNode => (
    <td key={id} class={answers.points[id] === null && all > 0 ? 'total tied' : 'total'}>
      {cell(id, totals[id])}
    </td>
  );
  return (
    <table class="counts" aria-label={useStudio().say(label)}>
      <tbody>
        <tr>
          <td />
          {SHAPES.map((shape) => head('col', shape))}
          {head('col')}
        </tr>
        {COLOURS.map((colour) => (
          <tr key={colour}>
            {head('row', colour)}
            {SHAPES.map((shape) => count(combine(colour, shape)))}
            {total(colour)}
          </tr>
        ))}
        <tr>
          {head('row')}
          {SHAPES.map(total)}
          <td class="total">{all}</td>
        </tr>
      </tbody>
    </table>
  );
}
