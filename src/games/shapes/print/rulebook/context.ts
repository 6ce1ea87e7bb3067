import { cyclic, groupBy } from '../../../../engine/core/list.ts';
import type { Language } from '../../../../engine/language/language.ts';
import type { Card, Part } from '../../../../engine/print/piece.ts';
import { TEAL } from '../../../../engine/scene/style.ts';
import { type Booklet, bookletOf } from '../../../common/booklet.ts';
import { bookletTexts, type Texts } from '../../../common/texts.ts';
import type { PlayableCard } from '../../deck/deck.ts';
import { effortOf } from '../../rules/difficulty.ts';
import type { Choice } from '../../rules/features.ts';
import type { Kit } from '../kit.ts';
import { SHAPES_RULEBOOK } from './words.ts';

/** What the pages of the rulebook are made from. */
export interface Context {
  readonly kit: Kit;
  readonly lang: Language;
  readonly say: Texts;
  readonly booklet: Booklet;
  /** Without a box, the cards are drawn from a covered pile. */
  readonly hasBox: boolean;
  /** The parts that the game needs, but that are not printed with the rulebook. */
  readonly lacking: readonly Part[];
  readonly easiestFirst: readonly PlayableCard[];
  /**
   * A card of the deck to use as an example. The first is the main example, and the next are easy ones of other
   * categories.
   */
  example(index: number): PlayableCard;
  picture(index: number): Card;
  choice(id: Choice): Card;
}

export function contextOf(kit: Kit, absent: readonly Part[] = []): Context {
  const { lang } = kit.options;
  const easiestFirst = kit.cards.toSorted((a, b) => effortOf(a.answers.counts) - effortOf(b.answers.counts));
  // The cat is the example that the published rules work through.
  const cat = easiestFirst.filter(({ id }) => id === 'cat');
  const byCategory = groupBy([...cat, ...easiestFirst], ({ category }) => category);
  const firstOfEach = [...byCategory.values()].flatMap((cards) => cards.slice(0, 1));
  const examples = [...new Set([...firstOfEach, ...easiestFirst])];
  const choices = kit.choiceCards();
  return {
    kit,
    lang,
    say: bookletTexts(SHAPES_RULEBOOK, lang),
    booklet: bookletOf(TEAL, lang),
    hasBox: !absent.some(({ name }) => name === 'box'),
    lacking: absent.filter(({ name }) => name !== 'box'),
    easiestFirst,
    example: (index) => cyclic(examples, index),
    picture: (index) => kit.pictureCard(cyclic(examples, index)),
    choice: (id) => choices.find((card) => card.id === kit.names.id(id)) as Card,
  };
}
