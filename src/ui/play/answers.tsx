import type { ComponentChildren, VNode } from 'preact';
import { range } from '../../engine/core/list.ts';
import type { Text } from '../../engine/language/language.ts';
import { joined } from '../../engine/language/messages.ts';
import { usePlay } from './context.ts';
import { Glyph, PointingHand } from './glyph.tsx';

export interface AnswerOption {
  readonly id: string;
  /** For a screen reader. */
  readonly name: Text;
  readonly content: ComponentChildren;
}

/** How one answer stands. With a mark of any kind but `pointed`, it cannot be picked. */
export interface Mark {
  readonly kind: 'pointed' | 'right' | 'picked' | 'faded' | 'shown' | 'gone';
  /** What a screen reader adds to the answer's name. */
  readonly words?: Text;
  /** Lies on top of the answer. */
  readonly badge?: ComponentChildren;
  /** Whether the player picked it, and was right. */
  readonly hasWon?: boolean;
}

interface AnswersProps<Option> {
  readonly options: readonly Option[];
  /** The options fill one column after another. */
  readonly columns: number;
  /** Whether an answer is picked as soon as a finger lands on it. Fingers that land together make no click. */
  readonly onLanding?: boolean;
  markOf(option: Option): Mark | undefined;
  onPick?(id: string): void;
}

/** A button's handlers for acting on the first touch. A click with no `detail` comes from a key or a screen reader. */
export function onFirstTouch(act: () => void): {
  onPointerDown(event: PointerEvent): void;
  onClick(event: MouseEvent): void;
} {
  return {
    onPointerDown: ({ button }) => button === 0 && act(),
    onClick: ({ detail }) => detail === 0 && act(),
  };
}

/** Answer buttons, as large as their space allows. */
export function Answers<Option extends AnswerOption>({
  options,
  columns,
  onLanding,
  markOf,
  onPick,
}: AnswersProps<Option>): VNode {
  const { say } = usePlay();
  const rows = Math.ceil(options.length / columns);
  return (
    <div class="answer-space">
      <div
        class={columns > 3 || rows === 1 ? 'answers wide' : 'answers'}
        style={{ '--across': columns, '--down': rows }}
      >
        {options.map((option) => {
          const mark = markOf(option);
          const pick = (): void => onPick?.(option.id);
          return (
            <button
              key={option.id}
              type="button"
              class={`answer ${mark?.kind ?? ''}`}
              data-id={option.id}
              aria-label={say(joined(', ', [option.name, mark?.words]))}
              disabled={mark && mark.kind !== 'pointed'}
              {...(onLanding ? onFirstTouch(pick) : { onClick: pick })}
            >
              <span class="face">{option.content}</span>
              {mark?.badge}
              {mark?.kind === 'right' && <Tick />}
              {mark?.hasWon && <Sparks />}
              {mark?.kind === 'pointed' && <PointingHand />}
            </button>
          );
        })}
      </div>
    </div>
  );
}

export function Tick(): VNode {
  return (
    <span class="seal">
      <Glyph name="tick" />
    </span>
  );
}

const SPARKS = 8;

/** Stars that burst once from the middle of a card that has won. */
export function Sparks(): VNode {
  return (
    <span class="sparks">
      {range(SPARKS).map((index) => (
        <span key={index} class="star" style={{ '--turn': `${index / SPARKS}turn` }}>
          <Glyph name="star" />
        </span>
      ))}
    </span>
  );
}

export type Direction = 'left' | 'right' | 'up' | 'down';

/**
 * The answer next to `from` in its row or column, going round from the end to the start. If `from` is not one of the
 * answers in `area`, it is the first of them.
 */
export function answerBeside(area: Element, from: Element | null, direction: Direction): HTMLButtonElement | undefined {
  const all = [...area.querySelectorAll<HTMLButtonElement>('.answer')];
  const start = all.find((answer) => answer === from);
  if (!start) return all[0];
  const edge = direction === 'left' || direction === 'right' ? 'offsetTop' : 'offsetLeft';
  const line = all.filter((answer) => answer[edge] === start[edge]);
  return line.at((line.indexOf(start) + (direction === 'right' || direction === 'down' ? 1 : -1)) % line.length);
}
