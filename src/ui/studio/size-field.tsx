import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Size } from '../../engine/core/geometry.ts';
import { CARD_PRESETS, CARD_SIDE } from '../../engine/deck/schema.ts';
import type { Text } from '../../engine/language/language.ts';
import { useStudio } from './contract.ts';
import { Select, TextField, useSettings } from './fields.tsx';
import { DECK_SCREEN } from './words.ts';

const OTHER = 'other';

/** A size of card in deck.yaml, under the key `setting`. */
export function SizeField({ label, setting, size }: { label: Text; setting: string; size: Size }): VNode {
  const set = useSettings();
  const { tell } = useStudio();
  const [typing, setTyping] = useState(false);
  const preset = Object.entries(CARD_PRESETS).find(
    ([, { width, height }]) => width === size.width && height === size.height,
  );
  const chosen = (!typing && preset?.[0]) || OTHER;
  const choose = (value: string): void => {
    setTyping(value === OTHER);
    const fault = value === OTHER ? undefined : set([{ set: [setting], value }]);
    if (fault) tell(fault);
  };
  const side = (key: keyof Size): VNode => (
    <TextField
      label={DECK_SCREEN[key]}
      numeric
      value={String(size[key])}
      onInput={(typed) => {
        const length = Number(typed.replace(',', '.'));
        setTyping(true);
        if (!(length >= CARD_SIDE.least && length <= CARD_SIDE.most)) return DECK_SCREEN.numberFrom(CARD_SIDE);
        return set(
          [{ set: [setting], value: { width: size.width, height: size.height, [key]: length } }],
          `${setting} ${key}`,
        );
      }}
    />
  );
  return (
    <>
      <Select
        label={label}
        value={chosen}
        options={[
          ...Object.entries(CARD_PRESETS).map(([name, each]) => [name, DECK_SCREEN.sizeIs(each)] as const),
          [OTHER, DECK_SCREEN.otherSize],
        ]}
        onChange={choose}
      />
      {chosen === OTHER && (
        <div class="pair">
          {side('width')}
          {side('height')}
        </div>
      )}
    </>
  );
}
