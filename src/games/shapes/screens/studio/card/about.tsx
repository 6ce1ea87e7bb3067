import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { stemOf } from '../../../../../engine/deck/source.ts';
import { useDeck, useStudio } from '../../../../../ui/studio/contract.ts';
import { FormDialog } from '../../../../../ui/studio/controls.tsx';
import { faultOf, letterFault } from '../../../../../ui/studio/faults.ts';
import { namePath, oneLanguageNote, Select } from '../../../../../ui/studio/fields.tsx';
import { TextField } from '../../../../../ui/studio/text-field.tsx';
import { DECK_SCREEN } from '../../../../../ui/studio/words.ts';
import { findCategory } from '../../../deck/settings.ts';
import { savedCard } from '../../../edit/editor/card.ts';
import {
  type CategoryAnswer,
  CategoryQuestion,
  isAnswered,
  NEW_CATEGORY,
  settledCategory,
  useCategoryOptions,
} from '../category-question.tsx';
import { SHAPES_DECK } from '../words.ts';
import type { CardEditor } from './editor.ts';
import { CARD_SCREEN } from './words.ts';

/** The fields for a card's name, artist and category. */
export function AboutFields({ editor }: { editor: CardEditor }): VNode {
  const { lang } = useDeck().deck;
  const { file, card, settings } = editor;
  const [adding, setAdding] = useState(false);
  const category = findCategory(settings, card.category);
  const { options } = useCategoryOptions(settings, file, category?.id);
  if (!category) options.unshift([card.category, SHAPES_DECK.chooseCategory]);
  return (
    <div class="card-about">
      <TextField
        name={`${file} name`}
        label={CARD_SCREEN.name}
        value={lang.say(card.name ?? '')}
        placeholder={stemOf(file)}
        note={oneLanguageNote(card.name)}
        warning={letterFault(settings.fonts, lang.say(card.name ?? ''))}
        check={(typed) =>
          editor.check({ edits: [{ set: namePath(['name'], card.name, lang), value: typed || undefined }] })
        }
      />
      <TextField
        name={`${file} artist`}
        label={CARD_SCREEN.artist}
        value={card.artist ?? ''}
        warning={letterFault(settings.fonts, card.artist ?? '')}
        check={(typed) => editor.check({ edits: [{ set: ['artist'], value: typed || undefined }] })}
      />
      <Select
        label={CARD_SCREEN.category}
        options={options}
        value={adding ? NEW_CATEGORY : (category?.id ?? card.category)}
        onChange={(value) =>
          value === NEW_CATEGORY ? setAdding(true) : editor.save({ edits: [{ set: ['category'], value }] })
        }
      />
      {adding && <NewCategory editor={editor} onClose={() => setAdding(false)} />}
    </div>
  );
}

/** Adds a category to the deck and gives it to the card, in one step. */
function NewCategory({ editor: { file, settings }, onClose }: { editor: CardEditor; onClose(): void }): VNode {
  const { tell } = useStudio();
  const { deck, change } = useDeck();
  const [answer, setAnswer] = useState<CategoryAnswer>({ newName: '' });
  const add = (): void => {
    const { id, changes } = settledCategory(answer, deck, settings);
    const edits = [{ set: ['category'], value: id }];
    change({ ...changes, [file]: savedCard(deck.source.read(file), edits, settings.names) });
  };
  const agree = (): void => {
    onClose();
    tell(faultOf(add));
  };
  return (
    <FormDialog
      title={SHAPES_DECK.addCategory}
      yes={DECK_SCREEN.add}
      disabled={!isAnswered(answer)}
      onYes={agree}
      onClose={onClose}
    >
      <CategoryQuestion settings={settings} answer={answer} except={file} onAnswer={setAnswer} />
    </FormDialog>
  );
}
