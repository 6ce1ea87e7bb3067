import type { ComponentChildren, VNode } from 'preact';
import type { Text } from '../../../engine/language/language.ts';
import { usePlay } from '../context.ts';
import { keepFocus, LeaveButton, SoundButton, useFocus } from '../controls.tsx';

interface RoundProps {
  readonly look?: string;
  /** The heading takes the focus whenever this changes, so that a screen reader says it. */
  readonly moment: string;
  /** Stands in the middle of the top bar. */
  readonly progress: ComponentChildren;
  /** More buttons for the top bar. */
  readonly tools?: ComponentChildren;
  readonly card: ComponentChildren;
  readonly sign: ComponentChildren;
  readonly words: Text;
  /** The button beside the words, which goes on. */
  readonly action?: ComponentChildren;
  /** The answers. */
  readonly children?: ComponentChildren;
}

/** A screen with a large card, a question and its answers. It never scrolls. */
export function Round({ look = '', moment, progress, tools, card, sign, words, action, children }: RoundProps): VNode {
  const { say } = usePlay();
  const heading = useFocus<HTMLHeadingElement>(moment);
  const text = say(words);
  return (
    <main class={`round ${look}`} onMouseDown={keepFocus}>
      <div class="bar">
        <LeaveButton />
        {progress}
        {tools}
        <SoundButton />
      </div>
      <div class="card-space">{card}</div>
      <div class="prompt">
        <span class="sign">{sign}</span>
        <h1 key={moment} ref={heading} tabIndex={-1} style={{ '--letters': text.length }}>
          <span>{text}</span>
        </h1>
        {action}
      </div>
      <div class="below">{children}</div>
    </main>
  );
}
