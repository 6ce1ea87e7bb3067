// The three uses of the card picker.

import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { freeName } from '../../../../../engine/core/strings.ts';
import type { FileContents } from '../../../../../engine/files.ts';
import { findNamed } from '../../../../../engine/language/named.ts';
import {
  type CardChooserProps,
  type PrintActionsProps,
  useDeck,
  useStudio,
} from '../../../../../ui/studio/contract.ts';
import { Button } from '../../../../../ui/studio/controls.tsx';
import { reasonOf } from '../../../../../ui/studio/faults.ts';
import { Tick } from '../../../../../ui/studio/fields.tsx';
import { blankDeck, openFiles, useKeptTitles } from '../../../../../ui/studio/new-deck-files.ts';
import type { PictureCard, ShapesDeck } from '../../../deck/deck.ts';
import { type ShapesSettings, shapesSettings } from '../../../deck/settings.ts';
import { asNumbers } from '../../../picture/picture.ts';
import { useShapesSettings } from '../settings.tsx';
import { useCards } from '../use-cards.ts';
import { borrowedFiles, readyMadeDecks } from './borrow.ts';
import { CardPicker, offeredCards } from './picker.tsx';
import { CARD_PICKER } from './words.ts';

type Ticked = ReadonlySet<PictureCard>;

interface DialogProps {
  readonly settings: ShapesSettings;
  onClose(): void;
}

/** The built-in decks, once they have been read. The one that is called `first` comes first. */
function useReadyMade(first?: string): ShapesDeck[] | undefined {
  const [decks, setDecks] = useState<ShapesDeck[]>();
  useEffect(() => void readyMadeDecks().then(setDecks), []);
  return decks?.toSorted((a, b) => Number(b.source.name === first) - Number(a.source.name === first));
}

/** A new deck's files, with these built-in cards among them. */
async function withCards(files: FileContents, cards: Ticked): Promise<FileContents> {
  return new Map([...files, ...Object.entries(await borrowedFiles(cards, openFiles(files)))]);
}

export function StartWithCards({ files, from, onFiles, onClose }: CardChooserProps): VNode {
  const { lang, tell } = useStudio();
  const settings = useMemo(() => shapesSettings(openFiles(files).settings), [files]);
  const [ticked, setTicked] = useState<Ticked>(new Set());
  const start = (): void => {
    onClose();
    withCards(files, ticked).then(onFiles, (thrown) => tell(reasonOf(thrown)));
  };
  return (
    <CardPicker
      title={CARD_PICKER.startTitle}
      yes={CARD_PICKER.startYes}
      decks={useReadyMade(from)}
      settings={settings}
      lang={lang}
      ticked={ticked}
      onTick={setTicked}
      onYes={start}
      onClose={onClose}
    />
  );
}

export function AddReadyMade({ settings }: { settings: ShapesSettings }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button label={CARD_PICKER.add} icon="cards" onClick={() => setOpen(true)} />
      {isOpen && <AddDialog settings={settings} onClose={() => setOpen(false)} />}
    </>
  );
}

function AddDialog({ settings, onClose }: DialogProps): VNode {
  const { tell } = useStudio();
  const { deck, change } = useDeck();
  const [own, decks] = [useCards(), useReadyMade()];
  const [ticked, setTicked] = useState<Ticked>(new Set());
  const present = useMemo(() => {
    const looksOf = ({ picture }: PictureCard): string => asNumbers(picture).join();
    const looks = new Set(own?.cards.map(looksOf));
    return new Set(decks?.flatMap(({ cards }) => cards.filter((card) => looks.has(looksOf(card)))));
  }, [own, !decks]);
  async function add(): Promise<void> {
    onClose();
    change(await borrowedFiles(ticked, deck));
    tell(CARD_PICKER.added({ count: ticked.size }));
  }
  return (
    <CardPicker
      title={CARD_PICKER.addTitle}
      yes={CARD_PICKER.addYes}
      decks={own && decks}
      settings={settings}
      lang={deck.lang}
      kept={own?.cards}
      isPresent={(card) => present.has(card)}
      ticked={ticked}
      onTick={setTicked}
      onYes={() => add().catch((thrown) => tell(reasonOf(thrown)))}
      onClose={onClose}
    />
  );
}

export function ChooseCardsToPrint(props: PrintActionsProps): VNode | null {
  const settings = useShapesSettings();
  const hasCards = useDeck().deck.source.files().length > 0;
  const [isOpen, setOpen] = useState(false);
  if (!settings || !hasCards) return null;
  return (
    <>
      <Button label={CARD_PICKER.print} icon="cards" onClick={() => setOpen(true)} />
      {isOpen && <PrintDialog {...props} settings={settings} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A user's deck offers its own cards. A built-in deck offers those of the other built-in decks too. */
function PrintDialog({ flags, settings, onChoose, onClose }: PrintActionsProps & DialogProps): VNode {
  const { say, tell, create } = useStudio();
  const { source, lang } = useDeck().deck;
  const [read, readyMade] = [useCards(!source.builtIn), useReadyMade(source.name)];
  const decks = source.builtIn ? readyMade : read && [read];
  const own = decks?.[0] ? offeredCards(decks[0]) : [];
  const titles = useKeptTitles();
  const listed = flags.only ?? (flags.cards as readonly string[] | undefined) ?? [];
  const [changed, setTicked] = useState<Ticked>();
  const ticked = changed ?? new Set(listed.flatMap((typed) => findNamed(own, typed, settings.languages)));
  const [isAlone, setAlone] = useState(flags.only !== undefined);
  // A flag's list is split at commas. A full-width comma is not, and still matches the one in a card's id.
  const ids = own.filter((card) => ticked.has(card)).map(({ id }) => id.replaceAll(',', '\uff0c'));
  const isMixed = ids.length < ticked.size;

  async function choose(): Promise<void> {
    onClose();
    if (!isMixed) return onChoose({ [isAlone ? 'only' : 'cards']: ids });
    const title = freeName(say(CARD_PICKER.mixedTitle), titles);
    create(title, await withCards(blankDeck(settings.game, title, lang), ticked), 'print');
  }
  return (
    <CardPicker
      title={CARD_PICKER.printTitle}
      yes={CARD_PICKER.printYes}
      decks={decks}
      settings={settings}
      lang={lang}
      ticked={ticked}
      onTick={setTicked}
      onYes={() => choose().catch((thrown) => tell(reasonOf(thrown)))}
      onClose={onClose}
    >
      {isMixed ? (
        <p class="hint">{say(CARD_PICKER.mixed)}</p>
      ) : (
        <Tick label={CARD_PICKER.alone} checked={isAlone} onChange={setAlone} />
      )}
    </CardPicker>
  );
}
