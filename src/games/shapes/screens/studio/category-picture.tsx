import type { VNode } from 'preact';
import { collectingProblems } from '../../../../engine/core/problem.ts';
import { valueAt, type YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import { findNamed } from '../../../../engine/language/named.ts';
import { type Changes, type OpenDeck, useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { Button, Dialog } from '../../../../ui/studio/controls.tsx';
import { editedSettings } from '../../../../ui/studio/settings-edits.ts';
import { STUDIO } from '../../../../ui/studio/words.ts';
import { drawnCardsOf, iconCardOf, takesCardPicture } from '../../deck/category-icons.ts';
import { type Category, NO_ICON, shapesSettings } from '../../deck/settings.ts';
import { Thumbnail } from './picker/thumbnail.tsx';
import { readUnchecked, useCards } from './use-cards.ts';
import { CATEGORY_PICTURE, SHAPES_DECK } from './words.ts';

interface Props {
  readonly category: Category;
  /** Whether there is a built-in picture to go back to. */
  readonly isBuiltIn: boolean;
  /** Takes the category's new `icon`. Undefined leaves the key out. */
  onIcon(icon: string | undefined): void;
  onFile(): void;
  onClose(): void;
}

/** Asks what is to stand for a category: one of its cards, a file, its built-in picture or its name. */
export function CategoryPicture({ category, isBuiltIn, onIcon, onFile, onClose }: Props): VNode {
  const { say } = useStudio();
  const { lang } = useDeck().deck;
  const deck = useCards();
  const cards = deck ? drawnCardsOf(deck, category) : [];
  const present = deck && takesCardPicture(category) ? iconCardOf(deck, category) : undefined;
  const closeAnd = (act: () => void) => (): void => {
    onClose();
    act();
  };
  return (
    <Dialog title={SHAPES_DECK.iconOf({ category: lang.say(category.name) })} close={STUDIO.cancel} onClose={onClose}>
      {deck && <p>{say(cards.length > 0 ? CATEGORY_PICTURE.ofCards : CATEGORY_PICTURE.noCards)}</p>}
      {deck && cards.length > 0 && (
        <div class="thumbnails">
          {cards.map((card, index) => (
            <button key={index} type="button" aria-pressed={card === present} onClick={closeAnd(() => onIcon(card.id))}>
              <Thumbnail card={card} palette={deck.settings.palette} />
              {lang.say(card.name)}
            </button>
          ))}
        </div>
      )}
      <Button label={CATEGORY_PICTURE.file} icon="open" onClick={closeAnd(onFile)} />
      {isBuiltIn && !category.icon?.source.builtIn && (
        <Button label={CATEGORY_PICTURE.builtIn} icon="undo" onClick={closeAnd(() => onIcon(undefined))} />
      )}
      {!category.byName && (
        <Button label={CATEGORY_PICTURE.name} icon="rename" onClick={closeAnd(() => onIcon(NO_ICON))} />
      )}
    </Dialog>
  );
}

/** The change to deck.yaml, if any, by which a category's `icon` follows a card to its new id, or lets go of a deleted one. */
export async function iconFollowing(deck: OpenDeck, id: string, newId?: string): Promise<Changes> {
  const settings = collectingProblems([], () => shapesSettings(deck.settings));
  if (!settings?.categories.some(({ iconCard }) => iconCard)) return {};
  const { cards } = await readUnchecked(deck);
  const edits = settings.categories.flatMap(({ id: category, iconCard }): YamlEdit[] => {
    const [named] = iconCard ? findNamed(cards, iconCard.card, settings.languages) : [];
    return named?.id === id ? [iconEdit(deck, category, newId)] : [];
  });
  return edits.length > 0 ? editedSettings(deck, edits) : {};
}

/** Sets a category's `icon`, or takes it away. A category with nothing else in it is left as an empty map. */
export function iconEdit({ settings }: OpenDeck, category: string, icon: string | undefined): YamlEdit {
  const path = ['categories', category];
  const isNamed = valueAt(settings.own.file, [...path, 'name']) !== undefined;
  return icon !== undefined || isNamed ? { set: [...path, 'icon'], value: icon } : { set: path, value: {} };
}
