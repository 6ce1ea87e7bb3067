import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { collectingProblems } from '../../../../engine/core/problem.ts';
import { extensionOf } from '../../../../engine/deck/source.ts';
import type { Text } from '../../../../engine/language/language.ts';
import { useDeck, useStudio } from '../../../../ui/studio/contract.ts';
import { Tick } from '../../../../ui/studio/fields.tsx';
import { useSettings } from '../../../../ui/studio/settings-edits.ts';
import { SizeField } from '../../../../ui/studio/size-field.tsx';
import { TextField } from '../../../../ui/studio/text-field.tsx';
import { type ShapesSettings, shapesSettings } from '../../deck/settings.ts';
import { choiceSize } from '../../print/cards/choice-cards.ts';
import { Categories } from './categories.tsx';
import { Colours } from './colours.tsx';
import { SHAPES_DECK } from './words.ts';

/** Undefined while deck.yaml has a fault in this game's own keys. */
export function useShapesSettings(): ShapesSettings | undefined {
  const { settings } = useDeck().deck;
  return useMemo(() => collectingProblems([], () => shapesSettings(settings)), [settings]);
}

export function Settings(): VNode | null {
  const { say } = useStudio();
  const { check, set } = useSettings();
  const hasDrawings = useDeck()
    .deck.source.files()
    .some((name) => extensionOf(name) === 'svg');
  const settings = useShapesSettings();
  if (!settings) return null;
  const scale = (key: 'shapes' | 'colours', label: Text): VNode => (
    <TextField
      name={`points ${key}`}
      label={label}
      value={settings.points[key].join(', ')}
      check={(typed) => {
        const value = typed
          .split(/[\s,;]+/)
          .filter(Boolean)
          .map(Number);
        const verdict = value.every(Number.isInteger) ? check([{ set: ['points', key], value }]) : undefined;
        return verdict?.save ? verdict : { fault: SHAPES_DECK.scale };
      }}
    />
  );
  return (
    <>
      <SizeField
        label={SHAPES_DECK.choiceSize}
        setting="choice-card"
        size={choiceSize(settings)}
        usual={choiceSize({ card: settings.card })}
      />
      {hasDrawings && (
        <Tick
          label={SHAPES_DECK.fitDrawings}
          checked={settings.fitDrawings}
          onChange={(value) => set([{ set: ['fit-drawings'], value }])}
        />
      )}
      <Colours settings={settings} />
      <fieldset>
        <legend>{say(SHAPES_DECK.points)}</legend>
        <div class="pair">
          {scale('shapes', SHAPES_DECK.forShapes)}
          {scale('colours', SHAPES_DECK.forColours)}
        </div>
        <p class="hint">{say(SHAPES_DECK.pointsHint)}</p>
      </fieldset>
      <Categories settings={settings} />
    </>
  );
}
