import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { LIMITS } from '../../engine/core/limits.ts';
import { allLanguages } from '../../engine/language/built-in.ts';
import type { Language, Name, Text } from '../../engine/language/language.ts';
import { LANGUAGE } from '../../engine/language/words.ts';
import { useStudio } from './contract.ts';
import { FormDialog } from './controls.tsx';
import { EDITING } from './words.ts';

/**
 * The YAML path at which to edit a name. If the name has a text for each language, the path leads to the one for
 * `lang`.
 */
export function namePath(path: readonly string[], name: Name | undefined, lang: Language): string[] {
  return typeof name === 'object' ? [...path, lang.code] : [...path];
}

/** What to tell the user after they have changed a name at its `namePath`, if it has other languages too. */
export function oneLanguageNote(name: Name | undefined): Text | undefined {
  return typeof name === 'object' && Object.keys(name).length > 1 ? EDITING.oneLanguage : undefined;
}

interface SelectProps {
  readonly label: Text;
  readonly options: readonly (readonly [value: string, label: Text])[];
  readonly value: string;
  onChange(value: string): void;
}

export function Select({ label, options, value, onChange }: SelectProps): VNode {
  const { say } = useStudio();
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{say(label)}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(([own, words]) => (
          <option key={own} value={own}>
            {say(words)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TickProps {
  readonly label: Text;
  readonly checked: boolean;
  readonly disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Tick({ label, checked, disabled, onChange }: TickProps): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {useStudio().say(label)}
    </label>
  );
}

/** The built-in languages and a deck's own, each with its name in that language. */
export function languageOptions(own: readonly Language[] = []): [code: string, name: string][] {
  const nameOf = (lang: Language): string =>
    lang.catalogue.language?.name || lang.code === 'en' ? lang.say(LANGUAGE.name) : lang.code;
  return [...new Map(allLanguages(own).map((lang) => [lang.code, nameOf(lang)]))];
}

interface DialogFieldProps {
  readonly label: Text;
  readonly value: string;
  readonly placeholder?: string;
  readonly hint?: Text;
  /** Takes the hint's place. */
  readonly warning?: Text;
  onInput(typed: string): void;
}

/** A field of a dialog. It saves nothing itself, since the dialog's button takes all its fields at once. */
export function DialogField({ label, value, placeholder, hint, warning, onInput }: DialogFieldProps): VNode {
  const { say } = useStudio();
  const id = useId();
  const below = warning ?? hint;
  return (
    <div class="field">
      <label for={id}>{say(label)}</label>
      <input
        id={id}
        type="text"
        value={value}
        placeholder={placeholder}
        maxLength={LIMITS.characters}
        aria-describedby={below ? `${id}-hint` : undefined}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      {below && (
        <small id={`${id}-hint`} class={warning ? 'fault' : undefined} role={warning ? 'alert' : undefined}>
          {say(below)}
        </small>
      )}
    </div>
  );
}

interface NameDialogProps {
  readonly words: { readonly title: Text; readonly label: Text; readonly yes: Text };
  /** What the field starts with. */
  readonly first?: string;
  /** The name to use if the field is left empty. Without it, an empty field is refused. */
  readonly usual?: string;
  /** More fields, below the name. */
  readonly children?: ComponentChildren;
  /** Whether those fields still lack an answer. */
  readonly incomplete?: boolean;
  /** Whether `onName` puts another dialog in this one's place, so that only Cancel calls `onClose`. */
  readonly leadsOn?: boolean;
  onName(name: string): void;
  onClose(): void;
}

export function NameDialog({
  words: { label, ...words },
  first,
  usual,
  children,
  incomplete,
  leadsOn,
  onName,
  onClose,
}: NameDialogProps): VNode {
  const [typed, setTyped] = useState(first ?? '');
  const name = typed.trim() || usual || '';
  const agree = (): void => {
    if (!leadsOn) onClose();
    onName(name);
  };
  return (
    <FormDialog {...words} disabled={!name || incomplete} onYes={agree} onClose={onClose}>
      <DialogField label={label} value={typed} placeholder={usual} onInput={setTyped} />
      {children}
    </FormDialog>
  );
}
