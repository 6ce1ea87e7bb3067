import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Text } from '../../engine/language/language.ts';
import { useStudio } from './contract.ts';
import { useHold } from './hooks.ts';
import { STUDIO } from './words.ts';

/** `path` is the strokes of a 24 × 24 drawing. */
export function Icon({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface ButtonProps {
  readonly label: Text;
  readonly icon?: string;
  /** Any of `main`, `quiet` and `square`. A square one shows only its icon. */
  readonly look?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  onClick(): void;
}

export function Button({ label, icon, look = '', disabled, pressed, onClick }: ButtonProps): VNode {
  const words = useStudio().say(label);
  const name = look.includes('square') ? words : undefined;
  return (
    <button
      type="button"
      class={`button ${look}`}
      disabled={disabled}
      aria-pressed={pressed}
      aria-label={name}
      title={name}
      onClick={() => onClick()}
    >
      {icon && <Icon path={icon} />}
      {!name && words}
    </button>
  );
}

interface SegmentsProps<Value> {
  readonly legend: Text;
  readonly options: readonly (readonly [value: Value, label: Text])[];
  readonly value: Value | undefined;
  onChange(value: Value): void;
}

/** One choice of a few. */
export function Segments<Value>({ legend, options, value, onChange }: SegmentsProps<Value>): VNode {
  const { say } = useStudio();
  const name = useId();
  return (
    <fieldset class="segments">
      <legend>{say(legend)}</legend>
      <div>
        {options.map(([own, label]) => (
          <label key={String(own)} class={own === value ? 'chosen' : undefined}>
            <input type="radio" name={name} checked={own === value} onChange={() => onChange(own)} />
            {say(label)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Open for as long as it is rendered. Escape calls `onClose`, and does nothing without one. */
export function Dialog(props: { title: Text; onClose?(): void; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useHold(true);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  const cancel = (event: Event): void => {
    event.preventDefault();
    props.onClose?.();
  };
  // A second Escape closes a dialog whatever `cancel` does.
  const reopen = (): unknown => dialog.current?.isConnected && dialog.current.showModal();
  return (
    <dialog ref={dialog} aria-labelledby={id} onCancel={cancel} onClose={reopen}>
      <div class="stack">
        <h2 id={id}>{useStudio().say(props.title)}</h2>
        {props.children}
      </div>
    </dialog>
  );
}

interface FormDialogProps {
  readonly title: Text;
  /** The button that agrees. */
  readonly yes: Text;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
  onYes(): void;
  onClose(): void;
}

/** A dialog that ends in Cancel and a button that agrees, which Enter in a field presses too. */
export function FormDialog({ title, yes, disabled, children, onYes, onClose }: FormDialogProps): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {children}
        <div class="buttons">
          <Button label={STUDIO.cancel} onClick={onClose} />
          <button type="submit" class="button main" disabled={disabled}>
            {useStudio().say(yes)}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
