import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface OptionsProps<T> {
  readonly legend: string;
  /** CSS classes. With `bare`, the legend is hidden from all but screen readers. */
  readonly look?: string;
  readonly options: readonly T[];
  readonly chosen: T;
  content(option: T): ComponentChildren;
  onChoose(option: T): void;
}

/** Radio buttons. */
export function Options<T>({ legend, look = 'segments', options, chosen, content, onChoose }: OptionsProps<T>): VNode {
  const name = useId();
  return (
    <fieldset class={look}>
      <legend class={look.includes('bare') ? 'unseen' : undefined}>{legend}</legend>
      <div>
        {options.map((option, index) => (
          <label key={index} class={option === chosen ? 'chosen' : undefined}>
            <input type="radio" name={name} checked={option === chosen} onChange={() => onChoose(option)} />
            {content(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
