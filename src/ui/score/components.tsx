import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { language, languageCodes } from '../../engine/language/built-in.ts';
import { ENGLISH, type Text } from '../../engine/language/language.ts';
import type { Named } from '../../engine/language/named.ts';
import { LANGUAGE } from '../../engine/language/words.ts';
import { usePage } from './context.ts';
import { RETRACING, TALLY } from './words.ts';

/** One of the games' own drawings, which stand at the end of the page. */
export function Art({ id }: { id: string }): VNode {
  return (
    <svg class="art" aria-hidden="true">
      <use href={`#${id}`} />
    </svg>
  );
}

const ICONS = {
  undo: 'M8 5L3.5 9.5L8 14M4 9.5H15A5 5 0 0 1 15 19.5H10',
  redo: 'M16 5L20.5 9.5L16 14M20 9.5H9A5 5 0 0 0 9 19.5H14',
  menu: 'M4 6H20M4 12H20M4 18H20',
  cross: 'M6 6L18 18M18 6L6 18',
  plus: 'M12 5V19M5 12H19',
  minus: 'M5 12H19',
  tick: 'M5 13L10 18L19 7',
  cup: 'M7 4H17V10A5 5 0 0 1 7 10ZM7 6H3Q3 12 7.5 12M17 6H21Q21 12 16.5 12M12 15V20M8 20H16',
};

export function Icon({ name }: { name: keyof typeof ICONS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  /** Classes of the style sheets in templates/tally. */
  readonly look?: string;
  /** For a screen reader, where the button's own content says too little. */
  readonly label?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
  onTap(): void;
}

export function Button({ look = 'button', label, pressed, disabled, onTap, children }: ButtonProps): VNode {
  return (
    <button type="button" class={look} aria-label={label} aria-pressed={pressed} disabled={disabled} onClick={onTap}>
      {children}
    </button>
  );
}

/** Says what Undo, Redo or a correction has done. It stands over the bottom buttons, where it moves nothing. */
function News(): VNode {
  const { say, session } = usePage();
  const { news } = session;
  const words = news && RETRACING[news.verb]({ deed: RETRACING[news.did] ?? '', round: session.roundName(news.at) });
  return (
    <p class={words ? 'news' : 'unseen'} aria-live="polite">
      {words && say(words)}
    </p>
  );
}

interface ScreenProps {
  readonly title: Text;
  /** A small line above the title. */
  readonly over?: Text;
  readonly beside?: ComponentChildren;
  /** The buttons that stay under the thumb. */
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** Each new question takes the focus, so that a screen reader says it and the keyboard starts from it. */
export function Screen({ title, over, beside, actions, children }: ScreenProps): VNode {
  const { say } = usePage();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [ENGLISH.say(title), ENGLISH.say(over ?? '')]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [ENGLISH.say(over ?? '')]);
  return (
    <>
      <div class="heading">
        {beside}
        <h1 ref={heading} tabIndex={-1}>
          {over && <small>{say(over)} </small>}
          {say(title)}
        </h1>
      </div>
      {children}
      {actions && (
        <div class="actions">
          <News />
          {actions}
        </div>
      )}
    </>
  );
}

interface OptionsProps<T> {
  readonly legend: Text;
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
      <legend>{usePage().say(legend)}</legend>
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

export function BackToGame(): VNode {
  const { say, show } = usePage();
  return (
    <Button look="button main" onTap={() => show('game')}>
      {say(TALLY.backToGame)}
    </Button>
  );
}

export function Languages(): VNode {
  const { lang, session } = usePage();
  return (
    <Options
      legend={TALLY.language}
      look="segments bare languages"
      options={languageCodes()}
      chosen={lang.code}
      content={(each) => <span lang={each}>{language(each).say(LANGUAGE.name)}</span>}
      onChoose={(each) => session.prefer({ lang: each })}
    />
  );
}

/** A line of the scorer's, with the name of the player that it is about in bold. */
export function Line({ words, players }: { words: Text; players: readonly string[] }): VNode {
  const line = usePage().say(words);
  const player = players.find((name) => line.startsWith(`${name}: `));
  return (
    <span class="line">
      {player !== undefined && <b>{player}</b>}
      {line.slice(player?.length)}
    </span>
  );
}

/** A tile's words, made smaller where the longest would not fit on a line. */
export function Caption({ words }: { words: string }): VNode {
  const letters = Math.max(1, ...words.split(/[ -]/).map((word) => word.length));
  return (
    <span class="caption" style={{ '--letters': letters }}>
      {words}
    </span>
  );
}

export function nameOf({ id, name }: Named): Text {
  return name ?? id;
}
