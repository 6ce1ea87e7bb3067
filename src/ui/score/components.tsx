import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { language, languageCodes } from '../../engine/language/built-in.ts';
import { ENGLISH, type Text } from '../../engine/language/language.ts';
import type { Named } from '../../engine/language/named.ts';
import { LANGUAGE } from '../../engine/language/words.ts';
import { drawingAddress } from '../deck-page.ts';
import { Icon, type IconName } from '../icon.tsx';
import { Options } from '../options.tsx';
import { usePage } from './context.ts';
import { RETRACING, TALLY } from './words.ts';

/** Shows one of the games' drawings, which are defined as SVG symbols at the end of the page. */
export function Art({ id }: { id: string }): VNode {
  return (
    <svg class="art" aria-hidden="true">
      <use href={drawingAddress(id)} />
    </svg>
  );
}

interface ButtonProps {
  /** Classes of the style sheets in templates/tally. */
  readonly look?: string;
  /** For a screen reader, where the button's own content says too little. */
  readonly label?: Text;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly icon?: IconName;
  readonly words?: Text;
  readonly children?: ComponentChildren;
  onTap(): void;
}

export function Button({
  look = 'button',
  label,
  pressed,
  disabled,
  icon,
  words,
  children,
  onTap,
}: ButtonProps): VNode {
  const { say } = usePage();
  const name = label && say(label);
  return (
    <button type="button" class={look} aria-label={name} aria-pressed={pressed} disabled={disabled} onClick={onTap}>
      {icon && <Icon name={icon} />}
      {words ? say(words) : children}
    </button>
  );
}

/**
 * Says what Undo, Redo or a correction has done. It is shown above the bottom buttons, where it shifts nothing else.
 */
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
  /** The buttons that are fixed to the bottom of the screen. */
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

export function BackToGame(): VNode {
  const { show } = usePage();
  return <Button look="button main" words={TALLY.backToGame} onTap={() => show('game')} />;
}

export function Languages(): VNode {
  const { say, lang, session } = usePage();
  return (
    <Options
      legend={say(TALLY.language)}
      look="segments bare languages"
      options={languageCodes()}
      chosen={lang.code}
      content={(each) => <span lang={each}>{language(each).say(LANGUAGE.name)}</span>}
      onChoose={(each) => session.prefer({ lang: each })}
    />
  );
}

/** A line of a round's explanation, with the name of the player that it is about in bold. */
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
