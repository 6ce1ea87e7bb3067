import type { ComponentChildren, Ref, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Text } from '../../engine/language/language.ts';
import { usePlay } from './context.ts';
import { useKeys } from './device.ts';
import { Glyph, type GlyphName } from './glyph.tsx';
import { PLAY } from './words.ts';

/** Gives an element the focus when it appears, and again when `moment` changes, so that keys start from it. */
export function useFocus<Own extends HTMLElement>(moment?: unknown): Ref<Own> {
  const element = useRef<Own>(null);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), [moment]);
  return element;
}

/** Stops a click from moving the focus, so that Space still goes on, and does not press that button again. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

interface GlyphButtonProps {
  /** A glyph's name, or a picture to take its place. */
  readonly glyph: GlyphName | VNode;
  readonly words: Text;
  /** Classes of the style sheets in templates/play. A `knob` shows only its glyph, and a `pill` its words too. */
  readonly look?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  onTap(): void;
}

export function GlyphButton({ glyph, words, look = 'knob', pressed, disabled, onTap }: GlyphButtonProps): VNode {
  const name = usePlay().say(words);
  const isKnob = look.includes('knob');
  return (
    <button
      type="button"
      class={look}
      title={isKnob ? name : undefined}
      aria-label={isKnob ? name : undefined}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onTap}
    >
      {typeof glyph === 'string' ? <Glyph name={glyph} /> : glyph}
      {!isKnob && <span>{name}</span>}
    </button>
  );
}

export function LeaveButton(): VNode {
  const { leave } = usePlay();
  useKeys({ Escape: leave });
  return <GlyphButton glyph="home" words={PLAY.leave} onTap={leave} />;
}

export function SoundButton(): VNode {
  const { session } = usePlay();
  const { sound } = session.preferences;
  return (
    <GlyphButton
      glyph={sound ? 'sound' : 'silence'}
      words={PLAY.sound}
      pressed={sound}
      onTap={() => session.prefer({ sound: !sound })}
    />
  );
}

/** A bar that runs out, if an adult has set a time limit. Its animation is the timer, and waits under a dialog. */
export function TimeLimit({ onUp }: { onUp(): void }): VNode | null {
  const { seconds } = usePlay().session.preferences;
  return seconds > 0 ? (
    <div class="time-limit" style={{ animationDuration: `${seconds}s` }} onAnimationEnd={onUp} />
  ) : null;
}

interface DialogProps {
  readonly title: Text;
  readonly look?: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

export function Dialog({ title, look, children, onClose }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing gives the focus back to where it was.
    return () => shown?.close();
  }, []);
  return (
    <dialog ref={dialog} class={look} aria-labelledby={id} onCancel={onClose}>
      <h2 id={id}>{usePlay().say(title)}</h2>
      {children}
    </dialog>
  );
}

interface TogglesProps<T> {
  readonly legend: Text;
  readonly look?: string;
  readonly options: readonly T[];
  readonly chosen: readonly T[];
  content(option: T): ComponentChildren;
  onChange(chosen: T[]): void;
}

/** Check boxes. */
export function Toggles<T>({ legend, look = '', options, chosen, content, onChange }: TogglesProps<T>): VNode {
  const toggled = (option: T): T[] =>
    chosen.includes(option) ? chosen.filter((each) => each !== option) : [...chosen, option];
  return (
    <fieldset class={`toggles ${look}`}>
      <legend class={look.includes('bare') ? 'unseen' : undefined}>{usePlay().say(legend)}</legend>
      <div>
        {options.map((option, index) => (
          <label key={index} class={chosen.includes(option) ? 'chosen' : undefined}>
            <input type="checkbox" checked={chosen.includes(option)} onChange={() => onChange(toggled(option))} />
            {content(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
