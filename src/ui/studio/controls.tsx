import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Text } from '../../engine/language/language.ts';
import { Icon, type IconName } from '../icon.tsx';
import { useStudio } from './contract.ts';
import { useDeferOutsideChanges } from './hooks.ts';
import { STUDIO } from './words.ts';

interface ButtonProps {
  readonly label: Text;
  readonly icon?: IconName;
  readonly look?: 'main' | 'quiet' | 'outlined';
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  onClick(): void;
}

/** The buttons with these icons take one small step, so they count every tap of a quick series. */
const STEPPING: readonly IconName[] = ['undo', 'redo', 'previous', 'next', 'zoomIn', 'zoomOut', 'forward', 'backward'];

function classOf(look: string, icon?: IconName): string {
  return icon && STEPPING.includes(icon) ? `button ${look} repeats` : `button ${look}`;
}

export function Button({ label, icon, look = 'outlined', disabled, pressed, onClick }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={classOf(look, icon)}
      disabled={disabled}
      aria-pressed={pressed}
      onClick={() => onClick()}
    >
      {icon && <Icon name={icon} />}
      {useStudio().say(label)}
    </button>
  );
}

/** A square button that shows only its icon. It has no frame, unless its `look` is `outlined`. */
export function IconButton({
  label,
  icon,
  look = 'quiet',
  disabled,
  onClick,
}: Omit<ButtonProps, 'pressed'> & { icon: IconName }): VNode {
  const name = useStudio().say(label);
  return (
    <button
      type="button"
      class={classOf(`square ${look}`, icon)}
      disabled={disabled}
      aria-label={name}
      title={name}
      onClick={() => onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}

/**
 * A modal dialog, open for as long as it is rendered. Escape calls `onClose`, and so does the button that `close`
 * labels.
 */
export function Dialog(props: { title: Text; close?: Text; onClose?(): void; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useDeferOutsideChanges(true);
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
  // Browsers close a dialog on a second Escape even if `cancel` prevents it, so it is opened again.
  const reopen = (): unknown => dialog.current?.isConnected && dialog.current.showModal();
  return (
    <dialog ref={dialog} aria-labelledby={id} onCancel={cancel} onClose={reopen}>
      <div class="stack">
        <h2 id={id}>{useStudio().say(props.title)}</h2>
        {props.children}
        {props.close && (
          <div class="buttons">
            <Button label={props.close} onClick={() => props.onClose?.()} />
          </div>
        )}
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
