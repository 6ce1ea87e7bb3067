import type { ComponentChildren, VNode } from 'preact';
import type { Text } from '../../engine/language/language.ts';
import { joined } from '../../engine/language/messages.ts';
import type { AnswerOption, Mark } from './answers.tsx';
import { PLAY } from './words.ts';

/** The pick of a round whose answer was shown although nobody chose: on the wall, or when the time ran out. */
export const NO_PICK = '';

export type Stage = 'asking' | 'example' | 'answered';

export interface CardProps {
  readonly stage: Stage;
  readonly pick?: string;
  /** What a tap on the card does, unless the card needs the tap for itself. */
  readonly onTap?: () => void;
}

export interface QuestionOption extends AnswerOption {
  readonly isRight: boolean;
  /** What is added to the option once the answer is out, such as its points. */
  readonly afterwards?: { readonly badge: ComponentChildren; readonly words: Text };
}

/** What a game asks about one card. The quiz and the wall are both made of these. */
export interface Question {
  /** Asks the question without words. */
  readonly sign: VNode;
  readonly words: Text;
  /** What is read aloud, if that is more than `words`. */
  readonly spoken?: Text;
  /** The wall may have none. */
  readonly options: readonly QuestionOption[];
  readonly columns: number;
  /** The card, in a box that is a size container. */
  card(props: CardProps): VNode;
  /** The card in small, for the end of a quiz. */
  thumbnail(): VNode;
  /** Says what the answer is, and why. */
  explanation(pick: string): Text;
  /** What the card says of the answer in words of its own. It is read aloud after the explanation. */
  readonly reasons?: Text;
  /** Stands beside the card on the wall, in place of options. */
  aside?(stage: Stage): VNode;
}

/** How an option stands once the answer is out. */
export function markAfter({ id, isRight, afterwards }: QuestionOption, pick: string): Mark {
  return {
    kind: isRight ? 'right' : id === pick ? 'picked' : 'faded',
    words: joined(', ', [afterwards?.words, isRight && PLAY.rightAnswer, id === pick && PLAY.yourPick]),
    badge: afterwards?.badge,
    hasWon: isRight && id === pick,
  };
}

export function markInExample({ isRight }: QuestionOption): Mark {
  return { kind: isRight ? 'pointed' : 'faded' };
}
