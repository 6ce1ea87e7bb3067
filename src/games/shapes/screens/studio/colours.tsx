import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Hex } from '../../../../engine/core/colour.ts';
import { isMap } from '../../../../engine/formats/fields.ts';
import type { YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import type { Name } from '../../../../engine/language/language.ts';
import { useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import type { Verdict } from '../../../../ui/studio/faults.ts';
import { namePath } from '../../../../ui/studio/fields.tsx';
import { useDeferOutsideChanges } from '../../../../ui/studio/hooks.ts';
import { useSettings } from '../../../../ui/studio/settings-edits.ts';
import { TextField } from '../../../../ui/studio/text-field.tsx';
import { DECK_SCREEN } from '../../../../ui/studio/words.ts';
import { coloursOf, type WrittenPalette } from '../../deck/colours.ts';
import type { ShapesSettings } from '../../deck/settings.ts';
import { COLOURS, type Colour } from '../../rules/features.ts';
import { everydayWord } from '../../rules/names.ts';
import { SHAPES_DECK } from './words.ts';

/** A colour keeps its key in the palette, which the cards' files use. What players read is its `name`. */
export function Colours({ settings }: { settings: ShapesSettings }): VNode {
  const { say } = useStudio();
  const { lang } = useDeck().deck;
  const { check, set } = useSettings();
  const { palette, names, printedNames, builtInPalette } = settings;
  const written = (settings.own.file as { palette?: WrittenPalette }).palette ?? {};

  const [isPicking, setPicking] = useState(false);
  useDeferOutsideChanges(isPicking);

  function edits(slot: Colour, changed: { colour?: Hex; name?: Name }): YamlEdit[] {
    const id = names.id(slot);
    const entry = written[id];
    const { colour = palette[slot], name } = changed;
    if (!isMap(entry)) return [{ set: ['palette', id], value: name === undefined ? colour : { colour, name } }];
    const old = entry.name as Name | undefined;
    return [
      ...(changed.colour ? [{ set: ['palette', id, 'colour'], value: colour }] : []),
      ...(name === undefined ? [] : [{ set: namePath(['palette', id, 'name'], old, lang), value: name }]),
    ];
  }

  /** The everyday name that players would give this colour. It is `word` if that fits the colour. */
  function seenAs(slot: Colour, colour: Hex, word: string | undefined): string | undefined {
    const tried = coloursOf({ [slot]: { colour, name: word } }, builtInPalette, settings.languages, () => ({}));
    return tried.printedNames.colours[slot].everyday;
  }

  /**
   * Sets a colour. An everyday name changes with it, so that a green is never called blue, but a name that the user
   * chose stays.
   */
  function setColour(slot: Colour, colour: Hex): void {
    const { everyday, name } = names.colours[slot];
    const seen = seenAs(slot, colour, everyday);
    const renamed = everyday && !name && seen !== everyday ? seen : undefined;
    set(edits(slot, { colour, name: renamed }), {}, `paint ${slot}`);
  }

  function rename(slot: Colour, typed: string): Verdict {
    if (!typed) return { fault: DECK_SCREEN.needsWords };
    const word = everydayWord(typed, settings.languages);
    if (word && seenAs(slot, palette[slot], word) !== word) return { fault: SHAPES_DECK.looksOther({ name: typed }) };
    return check(edits(slot, { name: word ?? typed }));
  }

  return (
    <fieldset>
      <legend>{say(SHAPES_DECK.colours)}</legend>
      {COLOURS.map((slot, index) => (
        <div key={slot} class="setting-row">
          <input
            type="color"
            aria-label={say(SHAPES_DECK.paint({ n: index + 1 }))}
            value={palette[slot]}
            onInput={({ currentTarget }) => {
              setPicking(true);
              setColour(slot, currentTarget.value as Hex);
            }}
            onChange={() => setPicking(false)}
            onBlur={() => setPicking(false)}
          />
          <TextField
            bare
            name={`colour ${slot}`}
            label={SHAPES_DECK.colourName({ n: index + 1 })}
            value={lang.say(printedNames.name(slot))}
            check={(typed) => rename(slot, typed)}
          />
        </div>
      ))}
    </fieldset>
  );
}
