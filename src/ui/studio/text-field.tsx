import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../engine/core/limits.ts';
import type { Text } from '../../engine/language/language.ts';
import { isPressed } from '../keys.ts';
import { useStudio } from './contract.ts';
import type { Verdict } from './faults.ts';
import { useDeferOutsideChanges } from './hooks.ts';
import { useDraft } from './state/drafts.ts';
import { EDITING } from './words.ts';

interface Props {
  /** Tells this field from all others of the deck, so that text which is not saved comes back to it. */
  readonly name: string;
  readonly label: Text;
  /** The saved value. */
  readonly value: string;
  readonly placeholder?: string;
  readonly hint?: Text;
  /** What is wrong with the saved value, although it was accepted. */
  readonly warning?: Text;
  /** Told to the user when a new value is saved. */
  readonly note?: Text;
  readonly numeric?: boolean;
  /** The label is for screen readers alone. */
  readonly bare?: boolean;
  /** A field that grows with its text. In one of `several` lines, Enter starts a new line. */
  readonly lines?: 'one' | 'several';
  readonly startsFocused?: boolean;
  /** Judges the trimmed text while it is typed, and must change nothing. The field calls the verdict's `save` later. */
  check(typed: string): Verdict;
  /** For a preview: gets the text while it is valid and not yet saved, and undefined otherwise. */
  onDraft?(typed: string | undefined): void;
  onFocus?(): void;
}

/**
 * A field that saves only a whole, valid value: on Enter, or when the user turns to something else. Text that is
 * refused stays in the field with the reason, and the saved value stays as it was. Escape brings that value back.
 */
export function TextField(props: Props): VNode {
  const { name, label, value, placeholder, hint, warning, numeric, bare, lines, startsFocused } = props;
  const { note, check, onDraft, onFocus } = props;
  const { say, tell } = useStudio();
  const id = useId();
  const [typed, setTyped] = useDraft(name, value);
  const [hasFocus, setFocus] = useState(false);
  const text = typed?.trim() ?? value;
  const { fault, save }: Partial<Verdict> = text === value ? {} : check(text);

  // Several of the events that end the typing may come before the next render, and only the first may save.
  let isFinished = typed === undefined || fault !== undefined;
  const finish = (): void => {
    if (isFinished) return;
    isFinished = true;
    setTyped(undefined);
    if (save) tell(note);
    save?.();
  };
  useTurningAway(id, hasFocus && !isFinished ? finish : undefined);
  useDeferOutsideChanges(hasFocus && save !== undefined);
  const draft = save && text;
  useLayoutEffect(() => onDraft?.(draft), [draft]);
  // The focus waits for a frame, so that it comes after the page has scrolled to its top.
  useLayoutEffect(() => void (startsFocused && requestAnimationFrame(() => document.getElementById(id)?.focus())), []);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isPressed(event, 'Enter') && lines !== 'several') {
      if (lines) event.preventDefault();
      finish();
    } else if (isPressed(event, 'Escape') && typed !== undefined) {
      // A dialog around the field stays open.
      event.preventDefault();
      setTyped(undefined);
    }
  };
  const kept = value && !lines ? EDITING.stays({ value }) : EDITING.notSaved;
  const alert = fault ?? (text === value ? warning : undefined);
  const below = alert ?? (save && !hasFocus ? EDITING.notSaved : hint);
  const shared = {
    id,
    value: typed ?? value,
    placeholder,
    maxLength: LIMITS.characters,
    'aria-invalid': fault ? true : undefined,
    'aria-describedby': below ? `${id}-below` : undefined,
    onKeyDown,
    onInput: ({ currentTarget }: Event) => setTyped((currentTarget as HTMLInputElement).value),
    onFocus() {
      setFocus(true);
      onFocus?.();
    },
    onBlur() {
      setFocus(false);
      finish();
    },
  };
  return (
    <div class="field">
      <label for={id} class={bare ? 'unseen' : undefined}>
        {say(label)}
      </label>
      {lines ? (
        <textarea {...shared} rows={shared.value.split('\n').length} />
      ) : (
        <input {...shared} type="text" inputMode={numeric ? 'decimal' : undefined} enterKeyHint="done" />
      )}
      {below && (
        <small id={`${id}-below`} class={alert ? 'fault' : undefined} role={alert ? 'alert' : undefined}>
          {say(below)} {fault && <span>{say(kept)}</span>}
        </small>
      )}
    </div>
  );
}

/**
 * Calls `finish` when the user turns away from the field of this id in a way that need not take its focus: a tap on a
 * button in Safari, a drag on the card, Back, a reload, or a switch to another app.
 */
function useTurningAway(id: string, finish: (() => void) | undefined): void {
  const latest = useRef(finish);
  latest.current = finish;
  useLayoutEffect(() => {
    const stop = new AbortController();
    const turnAway = ({ target }: Event): unknown => (target as Element).id !== id && latest.current?.();
    for (const type of ['pointerdown', 'popstate', 'beforeunload', 'visibilitychange'])
      addEventListener(type, turnAway, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, []);
}
