import { dump } from 'js-yaml';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pathIn } from '../../../../engine/files.ts';
import { useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { Button } from '../../../../ui/studio/controls.tsx';
import { reasonOf } from '../../../../ui/studio/faults.ts';
import { NameDialog, Select } from '../../../../ui/studio/fields.tsx';
import { cardsFolderOf } from '../../../../ui/studio/new-file.ts';
import { editedSettings } from '../../../../ui/studio/settings-edits.ts';
import { TextField } from '../../../../ui/studio/text-field.tsx';
import type { ShapesSettings } from '../../deck/settings.ts';
import { freeCardStem } from './card-ids.ts';
import { categoryNamed } from './categories.tsx';
import { Remix } from './remix.tsx';
import { useShapesSettings } from './settings.tsx';
import { SHAPES_DECK } from './words.ts';

const NEW_CATEGORY = '';

export function DeckActions(): VNode | null {
  const settings = useShapesSettings();
  const hasCards = useDeck().deck.source.files().length > 0;
  const [adding, setAdding] = useState(false);
  if (!settings) return null;
  return (
    <>
      <Button label={SHAPES_DECK.draw} icon="plus" look="main" onClick={() => setAdding(true)} />
      {adding && <NewCard settings={settings} onClose={() => setAdding(false)} />}
      {hasCards && <Remix />}
    </>
  );
}

function NewCard({ settings, onClose }: { settings: ShapesSettings; onClose(): void }): VNode {
  const { say, tell } = useStudio();
  const { deck, change, open } = useDeck();
  const [chosen, choose] = useState(settings.categories[0]?.id ?? NEW_CATEGORY);
  const [own, setOwn] = useState('');
  async function add(name: string): Promise<void> {
    const category =
      chosen === NEW_CATEGORY ? categoryNamed(own || say(SHAPES_DECK.category), settings) : { id: chosen, edits: [] };
    const id = await freeCardStem(name, deck);
    const file = pathIn(cardsFolderOf(deck.source), `${id}.yaml`);
    change({
      ...(category.edits.length > 0 && editedSettings(deck, category.edits)),
      [file]: dump({ name, category: category.id, shapes: [] }, { lineWidth: -1 }),
    });
    open({ id, file, section: 'pictures' });
  }
  return (
    <NameDialog
      words={{ title: SHAPES_DECK.draw, label: SHAPES_DECK.name, yes: SHAPES_DECK.start }}
      usual={say(SHAPES_DECK.untitled)}
      onName={(name) => add(name).catch((thrown) => tell(reasonOf(thrown)))}
      onClose={onClose}
    >
      <Select
        label={SHAPES_DECK.category}
        value={chosen}
        options={[
          ...settings.categories.map(({ id, name }) => [id, name] as const),
          [NEW_CATEGORY, SHAPES_DECK.newCategory],
        ]}
        onChange={choose}
      />
      {chosen === NEW_CATEGORY && (
        <TextField
          name="new category"
          label={SHAPES_DECK.categoryName}
          value={own}
          check={(typed) => ({ save: () => setOwn(typed) })}
        />
      )}
    </NameDialog>
  );
}
