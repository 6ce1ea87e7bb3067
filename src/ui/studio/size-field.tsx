import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Size } from '../../engine/core/geometry.ts';
import { CARD_PRESETS, CARD_SIDE } from '../../engine/deck/schema.ts';
import type { Text } from '../../engine/language/language.ts';
import { useStudio } from './contract.ts';
import { Select, TextField, useSettings } from './fields.tsx';
import { DECK_SCREEN } from './words.ts';

const OTHER = 'other';
const USUAL = 'usual';

interface Props {
  readonly label: Text;
  /** Its key in deck.yaml. */
  readonly setting: string;
  readonly size: Size;
  /** What holds with the key left out. */
  readonly usual?: Size;
}

/** A size of card: one of the presets, or a width and a height. */
export function SizeField({ label, setting, size, usual: given }: Props): VNode {
  const set = useSettings();
  const { tell } = useStudio();
  const isPreset = Object.values(CARD_PRESETS).some(
    (each) => each.width === given?.width && each.height === given.height,
  );
  const usual = isPreset ? undefined : given;
  const [typing, setTyping] = useState(false);
  const sizes = { ...(usual && { [USUAL]: usual }), ...CARD_PRESETS };
  const preset = Object.entries(sizes).find(([, { width, height }]) => width === size.width && height === size.height);
  const chosen = (!typing && preset?.[0]) || OTHER;
  const choose = (value: string): void => {
    setTyping(value === OTHER);
    const fault = value === OTHER ? undefined : set([{ set: [setting], value: value === USUAL ? undefined : value }]);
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
