import { type Inputs, useLayoutEffect, useState } from 'preact/hooks';
import { useDeck } from '../../../../ui/studio/contract.ts';
import { readIcons } from '../../deck/icon.ts';
import type { Category } from '../../deck/settings.ts';
import { type Emblem, emblemOf } from '../../print/cards/category-art.ts';

/** A category's emblem, which is blank until its icon has been read. It is read again when one of `inputs` changes. */
export function useEmblem(category: Category | undefined, name: string, inputs: Inputs): Emblem {
  const { fonts } = useDeck().deck.settings;
  const [emblem, setEmblem] = useState(() => emblemOf(fonts, [], name));
  useLayoutEffect(() => {
    let wanted = true;
    void readIcons(category ? [category] : [], []).then((icons) => {
      if (wanted) setEmblem(emblemOf(fonts, category && icons.get(category.id), name));
    });
    return () => {
      wanted = false;
    };
  }, [name, fonts, ...inputs]);
  return emblem;
}
