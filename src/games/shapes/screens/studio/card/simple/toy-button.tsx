import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Text } from '../../../../../../engine/language/language.ts';
import { useStudio } from '../../../../../../ui/studio/contract.ts';
import { isPalm } from '../palm.ts';

/** While a pen is in use, a touch that stays longer than this is a resting hand. */
const QUICK_MS = 400;

interface Props {
  readonly label: Text;
  /** Its classes in simple.css. */
  readonly look: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly children: ComponentChildren;
  onPress?(event: PointerEvent): void;
  onTap(): void;
}

/**
 * A big button with a picture. It acts when the finger lifts, since a browser sends no click after a long or sliding
 * press, or while another finger rests on the screen.
 */
export function ToyButton({ label, look, disabled, pressed, children, onPress, onTap }: Props): VNode {
  const down = useRef<PointerEvent | undefined>(undefined);
  const press = (event: PointerEvent): void => {
    if (disabled || event.button > 0) return;
    down.current = event;
    onPress?.(event);
  };
  const lift = (event: PointerEvent): void => {
    const start = down.current;
    if (disabled || start?.pointerId !== event.pointerId) return;
    down.current = undefined;
    if (!isPalm(event) || event.timeStamp - start.timeStamp < QUICK_MS) onTap();
  };
  return (
    <button
      type="button"
      class={`toy ${look}`}
      aria-label={useStudio().say(label)}
      aria-pressed={pressed}
      disabled={disabled}
      onPointerDown={press}
      onPointerUp={lift}
      onPointerLeave={() => {
        down.current = undefined;
      }}
      // A click from the keyboard or a screen reader has a `detail` of 0.
      onClick={({ detail }) => detail === 0 && onTap()}
    >
      {children}
    </button>
  );
}
