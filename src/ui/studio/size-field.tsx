import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Size } from '../../engine/core/geometry.ts';
import { CARD_PRESETS, CARD_SIDE } from '../../engine/deck/schema.ts';
import type { Text } from '../../engine/language/language.ts';
import { Select } from './fields.tsx';
import { useSettings } from './settings-edits.ts';
import { TextField } from './text-field.tsx';
import { DECK_SCREEN } from './words.ts';

const OTHER = 'other';
const USUAL = 'usual';

interface Props {
  readonly label: Text;
  /** The setting's key in deck.yaml. */
  readonly setting: string;
  readonly size: Size;
  /** The size that applies when deck.yaml does not have the key. */
  readonly usual?: Size;
}

/** A size of card: one of the presets, or a width and a height. */
export function SizeField({ label, setting, size, usual }: Props): VNode {
  const { check, set } = useSettings();
  const presetOf = (wanted: Size, among: Readonly<Record<string, Size>>): string | undefined =>
    Object.entries(among).find(([, { width, height }]) => width === wanted.width && height === wanted.height)?.[0];
  const [typing, setTyping] = useState(false);
  const sizes = usual && !presetOf(usual, CARD_PRESETS) ? { [USUAL]: usual, ...CARD_PRESETS } : CARD_PRESETS;
  const chosen = (!typing && presetOf(size, sizes)) || OTHER;
  const choose = (value: string): void => {
    setTyping(value === OTHER);
    if (value !== OTHER) set([{ set: [setting], value: value === USUAL ? undefined : value }]);
  };
  const side = (key: keyof Size): VNode => (
    <TextField
      name={`${setting} ${key}`}
      label={DECK_SCREEN[key]}
      numeric
      value={String(size[key])}
      // The two fields stay, even if their numbers come to match a preset.
      onFocus={() => setTyping(true)}
      check={(typed) => {
        const length = Number(typed.replace(',', '.'));
        return length >= CARD_SIDE.least && length <= CARD_SIDE.most
          ? check([{ set: [setting], value: { width: size.width, height: size.height, [key]: length } }])
          : { fault: DECK_SCREEN.numberFrom(CARD_SIDE) };
      }}
    />
  );
  return (
    <div class="stack">
      <Select
        label={label}
        value={chosen}
        options={[
          ...Object.entries(sizes).map(([name, each]) => [name, DECK_SCREEN.sizeIs(each)] as const),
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
    </div>
  );
}
