import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Hex } from '../../../../engine/core/colour.ts';
import { useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { Button } from '../../../../ui/studio/controls.tsx';
import { reasonOf, type Verdict, verdictOf } from '../../../../ui/studio/faults.ts';
import { useDeferOutsideChanges } from '../../../../ui/studio/hooks.ts';
import { TextField } from '../../../../ui/studio/text-field.tsx';
import { DECK_SCREEN } from '../../../../ui/studio/words.ts';
import { type ShapesSettings, shapesSettings } from '../../deck/settings.ts';
import { type Entries, entriesOf, renamed, repainted, slotsAsListed } from '../../edit/palette/entries.ts';
import { paletteChanges } from '../../edit/palette/index.ts';
import type { Colour } from '../../rules/features.ts';
import { SHAPES_DECK } from './words.ts';

/** The three colours. They are known here by their rows, since a new name can move a colour to another slot. */
export function Colours({ settings }: { settings: ShapesSettings }): VNode {
  const { say, tell } = useStudio();
  const { deck, change } = useDeck();
  const { lang } = deck;
  const latest = useRef(deck);
  latest.current = deck;
  // The colour under the user's finger while the picker is open. It is saved once it is chosen.
  const [picking, setPicking] = useState<{ row: number; colour: string }>();
  useDeferOutsideChanges(picking !== undefined);

  async function save(
    row: number,
    edit: (now: ShapesSettings, slot: Colour) => Entries,
    how: { undoGroup?: string; mustBeClear?: boolean } = {},
  ): Promise<void> {
    const started = latest.current;
    const now = shapesSettings(started.settings);
    try {
      const changes = await paletteChanges(started.source, now, edit(now, slotsAsListed(now)[row] as Colour), how);
      // The cards are read meanwhile, so another change may have come first.
      if (latest.current === started) change(changes, how.undoGroup);
      else await save(row, edit, how);
    } catch (thrown) {
      tell(reasonOf(thrown));
    }
  }

  function checkName(row: number, slot: Colour, typed: string): Verdict {
    if (!typed) return { fault: DECK_SCREEN.needsWords };
    return verdictOf(() => {
      renamed(settings, slot, typed, lang);
      return () => save(row, (now, own) => renamed(now, own, typed, lang));
    });
  }

  async function paint(row: number, colour: Hex): Promise<void> {
    await save(row, (now, slot) => repainted(now, slot, colour), { undoGroup: `paint ${row}` });
    setPicking(undefined);
  }

  return (
    <fieldset>
      <legend>{say(SHAPES_DECK.colours)}</legend>
      {slotsAsListed(settings).map((slot, row) => (
        <div key={row} class="setting-row">
          <input
            type="color"
            aria-label={say(SHAPES_DECK.paint({ n: row + 1 }))}
            value={picking?.row === row ? picking.colour : settings.palette[slot]}
            onInput={({ currentTarget }) => setPicking({ row, colour: currentTarget.value })}
            onChange={({ currentTarget }) => paint(row, currentTarget.value as Hex)}
            onBlur={() => setPicking(undefined)}
          />
          <TextField
            bare
            name={`colour ${row}`}
            label={SHAPES_DECK.colourName({ n: row + 1 })}
            value={lang.say(settings.names.name(slot))}
            check={(typed) => checkName(row, slot, typed)}
          />
        </div>
      ))}
      {deck.source.folder && settings.problems.some(({ code }) => code === 'colour-name') && (
        <Button label={SHAPES_DECK.useNames} onClick={() => save(0, entriesOf, { mustBeClear: true })} />
      )}
    </fieldset>
  );
}
