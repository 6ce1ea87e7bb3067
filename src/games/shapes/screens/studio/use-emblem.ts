import { type Inputs, useLayoutEffect, useState } from 'preact/hooks';
import { useDeck } from '../../../../ui/studio/contract.ts';
import { iconCardOf, pictureIcon, takesCardPicture } from '../../deck/category-icons.ts';
import { type Icon, readIcons } from '../../deck/icon.ts';
import type { Category } from '../../deck/settings.ts';
import { type Emblem, emblemOf } from '../../print/cards/category-art.ts';
import { useCards } from './use-cards.ts';

const BLANK: Icon = [];

/** A category's emblem, which is blank until its icon has been read. It is read again when one of `inputs` changes. */
export function useEmblem(category: Category | undefined, name: string, inputs: Inputs): Emblem {
  const { fonts } = useDeck().deck.settings;
  const isPictured = category !== undefined && takesCardPicture(category);
  const deck = useCards(isPictured);
  const picture = isPictured && deck ? iconCardOf(deck, category)?.picture : undefined;
  const [emblem, setEmblem] = useState(() => emblemOf(fonts, BLANK, name));

  async function read(): Promise<Icon | undefined> {
    if (!isPictured) return category && (await readIcons([category], [])).get(category.id);
    return deck ? picture && pictureIcon(picture, deck.settings.palette) : BLANK;
  }
  useLayoutEffect(() => {
    let wanted = true;
    void read().then((icon) => wanted && setEmblem(emblemOf(fonts, icon, name)));
    return () => {
      wanted = false;
    };
  }, [name, fonts, isPictured, !deck, picture, deck?.settings.palette, ...inputs]);
  return emblem;
}
