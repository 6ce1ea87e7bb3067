import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useDeck } from '../../../../ui/studio/contract.ts';
import { Button } from '../../../../ui/studio/controls.tsx';
import { SimpleModeButton } from './card/simple/index.tsx';
import { NewCard } from './new-card.tsx';
import { AddReadyMade } from './picker/index.tsx';
import { Remix } from './remix.tsx';
import { useShapesSettings } from './settings.tsx';
import { SHAPES_DECK } from './words.ts';

export function DeckActions(): VNode | null {
  const settings = useShapesSettings();
  const hasCards = useDeck().deck.source.files().length > 0;
  const [adding, setAdding] = useState(false);
  if (!settings) return null;
  return (
    <>
      <Button label={SHAPES_DECK.draw} icon="plus" look="main" onClick={() => setAdding(true)} />
      {adding && <NewCard settings={settings} onClose={() => setAdding(false)} />}
      <AddReadyMade settings={settings} />
      <SimpleModeButton />
      {hasCards && <Remix />}
    </>
  );
}
