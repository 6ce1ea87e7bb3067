import type { VNode } from 'preact';
import type { Text } from '../../../../engine/language/language.ts';
import { TASTER_PART } from '../../../../engine/print/piece.ts';
import { Tick } from '../../fields.tsx';
import type { Offer } from '../../worker/printing.ts';
import type { Choices, Shortcut } from './choices.ts';
import { PRINT } from './words.ts';

export function cardAlone(id: string): Shortcut {
  return { id: 'card', flags: { only: [id] } };
}

/** The ticks that print less than the whole game. Ticking one unticks the others. */
export function Shortcuts({ choices, offer }: { choices: Choices; offer?: Offer }): VNode | null {
  const { shortcut, takeShortcut } = choices;
  const { changed, card, parts = [] } = offer ?? {};
  const offered: (Shortcut & { readonly label: Text })[] = [];
  if (changed || shortcut?.id === 'changed') {
    const label = PRINT.onlyChanged({ count: changed?.count ?? 0 });
    offered.push({ id: 'changed', flags: { ...changed?.asPrinted, changed: true }, label });
  }
  if (card)
    offered.push({ ...cardAlone(card.id), label: card.name ? PRINT.onlyCard({ card: card.name }) : PRINT.onlyPiece });
  if (parts.some(({ name }) => name === TASTER_PART))
    offered.push({ id: 'taster', flags: { parts: [TASTER_PART] }, keepsCards: true, label: PRINT.taster });
  if (offered.length === 0) return null;
  return (
    <div>
      {offered.map(({ label, ...own }) => (
        <Tick
          key={own.id}
          label={label}
          checked={shortcut?.id === own.id}
          onChange={(on) => takeShortcut(on ? own : undefined)}
        />
      ))}
    </div>
  );
}
