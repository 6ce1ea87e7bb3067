// The one dialog in which cards are chosen by ticking their pictures: to start a deck, to add to one, and to print.

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { groupBy, range, sum } from '../../../../../engine/core/list.ts';
import type { Language, Text } from '../../../../../engine/language/language.ts';
import { Icon } from '../../../../../ui/icon.tsx';
import { Options } from '../../../../../ui/options.tsx';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import { Button, FormDialog } from '../../../../../ui/studio/controls.tsx';
import { STUDIO } from '../../../../../ui/studio/words.ts';
import { CATEGORY_CARDS, type PictureCard, type ShapesDeck } from '../../../deck/deck.ts';
import type { Category, ShapesSettings } from '../../../deck/settings.ts';
import { SHAPES_DECK } from '../words.ts';
import { sameCategoryIn } from './borrow.ts';
import { Thumbnail } from './thumbnail.tsx';
import { CARD_PICKER } from './words.ts';

interface Props {
  readonly title: Text;
  /** The button that agrees. */
  yes(values: { count: number }): Text;
  /** The decks to choose from. Undefined while they are being read. */
  readonly decks?: readonly ShapesDeck[];
  /** The settings of the deck that the cards are for, whose colours they are shown in. */
  readonly settings: ShapesSettings;
  /** The language of the cards' names. */
  readonly lang: Language;
  /** The cards which that deck keeps in any case. Their categories count towards the nine. */
  readonly kept?: readonly PictureCard[];
  /** Whether that deck has this card already. */
  isPresent?(card: PictureCard): boolean;
  readonly ticked: ReadonlySet<PictureCard>;
  /** More choices or notes, above the buttons. */
  readonly children?: ComponentChildren;
  onTick(ticked: ReadonlySet<PictureCard>): void;
  onYes(): void;
  onClose(): void;
}

/** The cards that have something to show. */
export function offeredCards({ cards }: ShapesDeck): PictureCard[] {
  return cards.filter(({ category, answers }) => category && answers);
}

export function CardPicker(props: Props): VNode {
  const { title, yes, decks = [], settings, kept = [], ticked, children, onTick, onYes, onClose } = props;
  const { say } = useStudio();
  const [shown, show] = useState(0);
  const deck = decks[shown];
  const idOf = (category: Category): string => (sameCategoryIn(settings, category) ?? category).id;
  const inUse = new Set([...new Set([...kept, ...ticked].flatMap(({ category }) => category ?? []))].map(idOf));
  const isFull = decks.length > 1 && inUse.size >= CATEGORY_CARDS;
  const groups = [...groupBy(deck ? offeredCards(deck) : [], ({ category }) => category as Category)];
  const isBarred = (category: Category): boolean => isFull && !inUse.has(idOf(category));
  const isMixed =
    decks.length > 1 && decks.every(({ cards }) => cards.some(({ category }) => category && inUse.has(category.id)));
  const titleOf = ({ settings: { title }, cards }: ShapesDeck): string => {
    const count = sum(cards, (card) => Number(ticked.has(card)));
    return count > 0 ? `${say(title)} (${count})` : say(title);
  };
  return (
    <FormDialog
      title={title}
      yes={ticked.size > 0 ? yes({ count: ticked.size }) : CARD_PICKER.noneYet}
      disabled={ticked.size === 0}
      onYes={onYes}
      onClose={onClose}
    >
      <div class="picker-bar">
        {decks.length > 1 && (
          <Options
            look="segments bare"
            legend={say(CARD_PICKER.decks)}
            options={range(decks.length)}
            chosen={shown}
            content={(index) => titleOf(decks[index] as ShapesDeck)}
            onChoose={(index) => show(index)}
          />
        )}
        <Button
          label={CARD_PICKER.untickAll}
          look="quiet"
          disabled={ticked.size === 0}
          onClick={() => onTick(new Set())}
        />
      </div>
      <div key={shown} class="card-picker">
        {!deck && <p class="waiting">{say(STUDIO.loading)}</p>}
        {groups.map(([category, cards]) => (
          <Group key={category.id} {...props} category={category} cards={cards} isBarred={isBarred(category)} />
        ))}
      </div>
      <div class="picker-notes" role="status">
        {groups.some(([category]) => isBarred(category)) ? (
          <p class="notice">{say(SHAPES_DECK.allInUse)}</p>
        ) : (
          isMixed && <p class="hint">{say(CARD_PICKER.overlap)}</p>
        )}
        {children}
      </div>
    </FormDialog>
  );
}

interface GroupProps extends Props {
  readonly category: Category;
  readonly cards: readonly PictureCard[];
  /** Whether the deck has no room for this category. */
  readonly isBarred: boolean;
}

/** The cards of one category, under a tick for them all. */
function Group({ category, cards, isBarred, settings, lang, isPresent, ticked, onTick }: GroupProps): VNode {
  const { say } = useStudio();
  const free = cards.filter((card) => !isPresent?.(card));
  const count = sum(free, (card) => Number(ticked.has(card)));
  const tick = (some: readonly PictureCard[], on: boolean): void =>
    onTick(new Set(on ? [...ticked, ...some] : [...ticked].filter((card) => !some.includes(card))));
  return (
    <fieldset disabled={isBarred}>
      <legend>
        <label class="tick">
          <input
            type="checkbox"
            checked={count === free.length}
            indeterminate={count > 0 && count < free.length}
            disabled={isBarred || free.length === 0}
            onChange={({ currentTarget }) => tick(free, currentTarget.checked)}
          />
          {lang.say(category.name)}
        </label>
      </legend>
      <div class="thumbnails">
        {cards.map((card, index) => {
          const present = isPresent?.(card) ?? false;
          return (
            <label key={index}>
              <input
                type="checkbox"
                checked={present || ticked.has(card)}
                disabled={present}
                onChange={({ currentTarget }) => tick([card], currentTarget.checked)}
              />
              <Thumbnail card={card} palette={settings.palette} />
              <span class="mark">
                <Icon name="tick" />
              </span>
              {lang.say(card.name)}
              {present && <small>{say(CARD_PICKER.present)}</small>}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
