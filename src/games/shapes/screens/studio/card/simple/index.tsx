// The simple mode of the Card screen, for a child who cannot read: no words, no numbers, and no way to go wrong.

import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { asBytes } from '../../../../../../engine/core/bytes.ts';
import { collectingProblems } from '../../../../../../engine/core/problem.ts';
import { type SourceFile, stemOf } from '../../../../../../engine/deck/source.ts';
import { type CardRef, type Editor, useDeck, useStudio } from '../../../../../../ui/studio/contract.ts';
import { Button } from '../../../../../../ui/studio/controls.tsx';
import { useLockedScreen } from '../../../../../../ui/studio/state/locked-screen.ts';
import { currentRoute, navigate } from '../../../../../../ui/studio/state/route.ts';
import { STUDIO } from '../../../../../../ui/studio/words.ts';
import type { ShapesSettings } from '../../../../deck/settings.ts';
import { blankCardYaml } from '../../../../edit/card-writer.ts';
import { openCard } from '../../../../edit/editor/card.ts';
import { sceneOf } from '../../../../edit/editor/scene.ts';
import { mendedInstead } from '../../../../edit/editor/simple.ts';
import { countFaults } from '../../../../picture/checks.ts';
import { countsOf } from '../../../../picture/picture.ts';
import { useSteadySettings } from '../editor.ts';
import { StillPicture } from '../figures.tsx';
import { useWatchForPen } from '../palm.ts';
import { preventFling } from '../pointers.ts';
import { useScenes } from '../scenes.ts';
import { Drawing } from './drawing.tsx';
import { useEasel } from './easel.ts';
import { Finished } from './finished.tsx';
import { nextCard, type Sitting, type SittingCard } from './sitting.ts';
import { Start } from './start.tsx';
import { ToySymbol } from './symbols.tsx';
import { ToyButton } from './toy-button.tsx';
import { type OpenCard, WayOut } from './way-out.tsx';
import { SIMPLE_MODE } from './words.ts';

/** How many of the sitting's earlier pictures stand on the shelf. */
const ON_SHELF = 6;

export const simpleEditor: Editor = { id: 'simple', takes: () => false, Screen: SimpleScreen };

/** Opens the simple mode, with the card that is on the screen if there is one. */
export function SimpleModeButton(): VNode {
  const open = (): void => navigate({ ...currentRoute(), screen: simpleEditor.id });
  return <Button label={SIMPLE_MODE.title} icon="smile" onClick={open} />;
}

function opened(file: SourceFile, { names }: ShapesSettings): OpenCard | undefined {
  return collectingProblems([], () => ({ file, card: openCard(file, names) }));
}

function SimpleScreen({ card }: { card?: CardRef }): VNode {
  const { say } = useStudio();
  const { source } = useDeck().deck;
  const settings = useSteadySettings();
  const [sitting, keep] = useLockedScreen<Sitting>();
  useWatchForPen();
  const first = !sitting && card?.file && source.has(card.file) ? opened(source.read(card.file), settings) : undefined;
  return (
    // A long press would open the browser's menu, except in the adult's fields, where that is wanted.
    <div class="simple-mode" role="none" onContextMenu={(event) => isInDialog(event) || event.preventDefault()}>
      <h1 class="unseen">{say(SIMPLE_MODE.title)}</h1>
      {sitting ? (
        <Table sitting={sitting} settings={settings} keep={keep} />
      ) : (
        <Start settings={settings} first={first} onStart={keep} />
      )}
    </div>
  );
}

function isInDialog({ target }: Event): boolean {
  return (target as Element).closest('dialog') !== null;
}

interface TableProps {
  readonly sitting: Sitting;
  readonly settings: ShapesSettings;
  keep(sitting: Sitting): void;
}

/** All that is on the screen during a sitting. */
function Table({ sitting, settings, keep }: TableProps): VNode {
  const { deck } = useDeck();
  const { source } = deck;
  const { file: path, name } = sitting.cards.at(-1) as SittingCard;
  const { artist, category } = sitting;
  const blank = useMemo(() => ({ name: path, bytes: asBytes(blankCardYaml({ name, artist, category })) }), [path]);
  const drawn = sitting.cards.flatMap(({ file }) => (source.has(file) && opened(source.read(file), settings)) || []);
  const current = source.has(path) ? drawn.find(({ file }) => file.name === path) : opened(blank, settings);
  const startNext = async (): Promise<void> => keep({ ...sitting, cards: [...sitting.cards, await nextCard(deck)] });
  // If another program has spoilt the card's file, that is left alone, and the child gets a new card.
  useEffect(() => void (current || startNext()), [current === undefined]);
  const earlier = drawn.filter((each) => each !== current).slice(-ON_SHELF);
  return (
    <div class="simple-table" onTouchMove={(event) => isInDialog(event) || preventFling(event)}>
      <WayOut cards={drawn} settings={settings} />
      <div class="simple-shelf">
        {earlier.reverse().map(({ file, card }) => (
          <StillPicture key={file.name} picture={sceneOf(card.shapes).picture} palette={settings.palette} marked={[]} />
        ))}
      </div>
      {current && (
        <ChildsCard key={path} {...current} settings={settings} isNew={name !== undefined} onNext={startNext} />
      )}
    </div>
  );
}

interface ChildsCardProps extends OpenCard {
  readonly settings: ShapesSettings;
  readonly isNew: boolean;
  onNext(): void;
}

function ChildsCard({ file, card, settings, isNew, onNext }: ChildsCardProps): VNode {
  const easel = useEasel(file, card, settings, isNew);
  // The scenes are worked out while the child draws, so that they are ready when the green button is pressed.
  const scenes = useScenes(card, card.shapes.length > 0);
  // The card as it was when that button was pressed, so that drawing on calls the wait for scenery off.
  const [finishing, setFinishing] = useState<OpenCard['card']>();
  const isWaiting = finishing === card;
  useLayoutEffect(() => {
    if (!isWaiting) return;
    const isPlayable = countFaults(countsOf(easel.scene.picture)).length === 0;
    if (!isPlayable && !scenes.isCurrent) return;
    const [best] = scenes.choices;
    setFinishing(undefined);
    if (isPlayable) easel.finish();
    else easel.finish(best ? scenes.stepFor(best) : mendedInstead(easel.scene));
  });
  useOwnUndoKey(easel.undo);

  if (easel.isFinished) return <Finished id={stemOf(file.name)} easel={easel} scenes={scenes} onNext={onNext} />;
  return (
    <>
      <ToyButton label={STUDIO.undo} look="undo repeats" disabled={!easel.canUndo} onTap={easel.undo}>
        <ToySymbol name="undo" />
      </ToyButton>
      <Drawing easel={easel} isFinishing={isWaiting} onFinish={() => setFinishing(card)} />
    </>
  );
}

/** Keeps Ctrl+Z and Ctrl+Y from the studio, whose Undo would reach past this card. */
function useOwnUndoKey(undo: () => void): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || isInDialog(event)) return;
      event.stopPropagation();
      if (event.key === 'z') undo();
    };
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  });
}
