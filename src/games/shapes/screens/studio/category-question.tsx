import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Text } from '../../../../engine/language/language.ts';
import { type Changes, type OpenDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { DialogField, Select } from '../../../../ui/studio/fields.tsx';
import { editedSettings } from '../../../../ui/studio/settings-edits.ts';
import { iconCardOf, takesCardPicture } from '../../deck/category-icons.ts';
import { CATEGORY_CARDS } from '../../deck/deck.ts';
import { findCategory, type ShapesSettings } from '../../deck/settings.ts';
import { categoryNamed } from './categories.tsx';
import { iconEdit } from './category-picture.tsx';
import { readUnchecked, useCards } from './use-cards.ts';
import { SHAPES_DECK } from './words.ts';

/** A category that the deck has, or the name for a new one. It has neither until the user has answered. */
export interface CategoryAnswer {
  readonly id?: string;
  readonly newName?: string;
}

/** The value of the option that asks for a new category. No id starts with a space. */
export const NEW_CATEGORY = ' new';

export function isAnswered({ id, newName }: CategoryAnswer): boolean {
  return Boolean(id || newName?.trim());
}

/** The id of the category that was answered, and the change to deck.yaml if it is new. */
export function settledCategory(
  { id, newName = '' }: CategoryAnswer,
  deck: OpenDeck,
  settings: ShapesSettings,
): { id: string; changes: Changes } {
  const category = id ? { id, edits: [] } : categoryNamed(newName.trim(), settings);
  return { id: category.id, changes: category.edits.length > 0 ? editedSettings(deck, category.edits) : {} };
}

/**
 * The same for a card that is about to be drawn. A category that shows its first card is made to keep that one, since the
 * new card may come before it, and would then change backs that are printed already.
 */
export async function categoryForNewCard(
  answer: CategoryAnswer,
  deck: OpenDeck,
  settings: ShapesSettings,
): Promise<{ id: string; changes: Changes }> {
  const settled = settledCategory(answer, deck, settings);
  const category = findCategory(settings, settled.id);
  const showsFirst = category && takesCardPicture(category) && !category.iconCard;
  const first = showsFirst && iconCardOf(await readUnchecked(deck), category);
  return first ? { ...settled, changes: editedSettings(deck, [iconEdit(deck, settled.id, first.id)]) } : settled;
}

/**
 * The categories that the card in `file` may be given. Once the other cards use all nine, there are only those, and
 * the one that is `chosen` now.
 */
export function useCategoryOptions(
  { categories }: ShapesSettings,
  file?: string,
  chosen?: string,
): { options: [string, Text][]; isFull: boolean } {
  const others = useCards()?.cards.filter(({ place }) => place.file !== file);
  const used = new Set(others?.flatMap(({ category }) => category?.id ?? []));
  const isFull = used.size >= CATEGORY_CARDS;
  const options = categories
    .filter(({ id }) => !isFull || used.has(id) || id === chosen)
    .map(({ id, name }): [string, Text] => [id, name]);
  return { options: isFull ? options : [...options, [NEW_CATEGORY, SHAPES_DECK.newCategory]], isFull };
}

interface Props {
  readonly settings: ShapesSettings;
  readonly answer: CategoryAnswer;
  /** The file of a card whose present category does not count as in use. */
  readonly except?: string;
  onAnswer(answer: CategoryAnswer): void;
}

/** Asks for a card's category in a dialog. */
export function CategoryQuestion({ settings, answer, except, onAnswer }: Props): VNode {
  const { say } = useStudio();
  const { options, isFull } = useCategoryOptions(settings, except);
  useEffect(() => {
    if (isFull && !options.some(([id]) => id === answer.id)) onAnswer({});
  }, [isFull]);
  const value = answer.id ?? (answer.newName === undefined ? '' : NEW_CATEGORY);
  if (!value) options.unshift(['', SHAPES_DECK.chooseCategory]);
  return (
    <>
      <Select
        label={SHAPES_DECK.category}
        value={value}
        options={options}
        onChange={(id) => onAnswer(id === NEW_CATEGORY ? { newName: '' } : { id })}
      />
      {isFull && <p class="hint">{say(SHAPES_DECK.allInUse)}</p>}
      {answer.newName !== undefined && (
        <DialogField
          label={SHAPES_DECK.categoryName}
          value={answer.newName}
          onInput={(newName) => onAnswer({ newName })}
        />
      )}
    </>
  );
}
