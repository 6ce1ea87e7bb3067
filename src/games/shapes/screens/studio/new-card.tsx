import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pathIn } from '../../../../engine/files.ts';
import { useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { reasonOf } from '../../../../ui/studio/faults.ts';
import { NameDialog } from '../../../../ui/studio/fields.tsx';
import { cardsFolderOf } from '../../../../ui/studio/new-file.ts';
import type { ShapesSettings } from '../../deck/settings.ts';
import { blankCardYaml } from '../../edit/card-writer.ts';
import { freeCardStem } from './card-ids.ts';
import { type CategoryAnswer, CategoryQuestion, categoryForNewCard, isAnswered } from './category-question.tsx';
import { SHAPES_DECK } from './words.ts';

/** Asks for a new card's name and category, and opens it. */
export function NewCard({ settings, onClose }: { settings: ShapesSettings; onClose(): void }): VNode {
  const { say, tell } = useStudio();
  const { deck, change, open } = useDeck();
  const [answer, setAnswer] = useState<CategoryAnswer>({});
  async function add(name: string): Promise<void> {
    const category = await categoryForNewCard(answer, deck, settings);
    const id = await freeCardStem(name, deck);
    const file = pathIn(cardsFolderOf(deck.source), `${id}.yaml`);
    change({ ...category.changes, [file]: blankCardYaml({ name, category: category.id }) });
    open({ id, file, section: 'pictures' });
  }
  return (
    <NameDialog
      words={{ title: SHAPES_DECK.draw, label: SHAPES_DECK.name, yes: SHAPES_DECK.start }}
      usual={say(SHAPES_DECK.untitled)}
      incomplete={!isAnswered(answer)}
      onName={(name) => add(name).catch((thrown) => tell(reasonOf(thrown)))}
      onClose={onClose}
    >
      <CategoryQuestion settings={settings} answer={answer} onAnswer={setAnswer} />
    </NameDialog>
  );
}
