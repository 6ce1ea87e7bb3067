import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useDeck, useStudio } from '../../../../../../ui/studio/contract.ts';
import { FormDialog } from '../../../../../../ui/studio/controls.tsx';
import { letterFault, reasonOf } from '../../../../../../ui/studio/faults.ts';
import { DialogField } from '../../../../../../ui/studio/fields.tsx';
import { currentRoute, navigate } from '../../../../../../ui/studio/state/route.ts';
import { findCategory, type ShapesSettings } from '../../../../deck/settings.ts';
import { savedCard } from '../../../../edit/editor/card.ts';
import { type CategoryAnswer, CategoryQuestion, categoryForNewCard, isAnswered } from '../../category-question.tsx';
import { CARD_SCREEN } from '../words.ts';
import { nextCard, type Sitting } from './sitting.ts';
import type { OpenCard } from './way-out.tsx';
import { SIMPLE_MODE } from './words.ts';

interface Props {
  readonly settings: ShapesSettings;
  /** The card to go on with, if the adult comes from its screen. */
  readonly first?: OpenCard;
  onStart(sitting: Sitting): void;
}

/** Tells the adult how the simple mode works, and asks for all that a child cannot give: an artist and a category. */
export function Start({ settings, first, onStart }: Props): VNode {
  const { say, tell } = useStudio();
  const { deck, change } = useDeck();
  const [artist, setArtist] = useState(first?.card.artist ?? '');
  const [answer, setAnswer] = useState((): CategoryAnswer => {
    const usual = deck.lang.say(SIMPLE_MODE.category);
    const known = findCategory(settings, first?.card.category ?? usual);
    return known ? { id: known.id } : { newName: usual };
  });
  async function start(): Promise<void> {
    const { id: category, changes } = await categoryForNewCard(answer, deck, settings);
    const about = { artist: artist.trim() || undefined, category };
    const edits = Object.entries(about).map(([key, value]) => ({ set: [key], value }));
    change({ ...changes, ...(first && { [first.file.name]: savedCard(first.file, edits, settings.names) }) });
    onStart({ ...about, cards: [first ? { file: first.file.name } : await nextCard(deck)] });
  }
  const cancel = (): void => navigate({ ...currentRoute(), screen: first && 'card' }, { replace: true });
  return (
    <FormDialog
      title={SIMPLE_MODE.title}
      yes={SIMPLE_MODE.start}
      disabled={!isAnswered(answer)}
      onYes={() => start().catch((thrown) => tell(reasonOf(thrown)))}
      onClose={cancel}
    >
      {/* It takes the focus, so that a phone's keyboard does not cover what there is to read. */}
      <p tabIndex={-1} autofocus>
        {say(SIMPLE_MODE.about)} <b>{say(SIMPLE_MODE.wayOut)}</b>
      </p>
      <DialogField
        label={CARD_SCREEN.artist}
        value={artist}
        hint={SIMPLE_MODE.artistHint}
        warning={letterFault(settings.fonts, artist)}
        onInput={setArtist}
      />
      <CategoryQuestion settings={settings} answer={answer} except={first?.file.name} onAnswer={setAnswer} />
    </FormDialog>
  );
}
