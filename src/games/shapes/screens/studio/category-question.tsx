import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Text } from '../../../../engine/language/language.ts';
import { type Changes, type OpenDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { DialogField, Select } from '../../../../ui/studio/fields.tsx';
import { editedSettings } from '../../../../ui/studio/settings-edits.ts';
import { CATEGORY_CARDS } from '../../deck/deck.ts';
import type { ShapesSettings } from '../../deck/settings.ts';
import { categoryNamed } from './categories.tsx';
import { useCards } from './use-cards.ts';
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

interface Props {
  readonly settings: ShapesSettings;
  readonly answer: CategoryAnswer;
  /** The file of a card whose present category does not count as in use. */
  readonly except?: string;
  onAnswer(answer: CategoryAnswer): void;
}

/** Asks for a card's category in a dialog. Once all nine are in use, it offers only those. */
export function CategoryQuestion({ settings, answer, except, onAnswer }: Props): VNode {
  const { say } = useStudio();
  const cards = useCards()?.cards.filter(({ place }) => place.file !== except);
  const used = new Set<string | undefined>(cards?.flatMap(({ category }) => category?.id ?? []));
  const isFull = used.size >= CATEGORY_CARDS;
  useEffect(() => {
    if (isFull && !used.has(answer.id)) onAnswer({});
  }, [isFull]);
  const value = answer.id ?? (answer.newName === undefined ? '' : NEW_CATEGORY);
  const options: [string, Text][] = settings.categories
    .filter(({ id }) => !isFull || used.has(id))
    .map(({ id, name }) => [id, name]);
  if (!isFull) options.push([NEW_CATEGORY, SHAPES_DECK.newCategory]);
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
