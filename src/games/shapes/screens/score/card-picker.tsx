import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { translationsOf } from '../../../../engine/language/built-in.ts';
import { languagesOfDeck } from '../../../../engine/score/page-data.ts';
import { isPressed } from '../../../../ui/keys.ts';
import { Button, Caption, nameOf } from '../../../../ui/score/components.tsx';
import { usePage } from '../../../../ui/score/context.ts';
import type { ShapesPageDeck } from '../../report/score/page-deck.ts';
import { Picture } from '../picture.tsx';
import { search } from './card-search.ts';
import { SHAPES_PAGE } from './words.ts';

/** How many more pictures are shown at a time: few enough for a phone to draw without a pause. */
const AT_ONCE = 120;

interface Props {
  readonly deck: ShapesPageDeck;
  readonly played: readonly string[];
  onPick(card: string): void;
}

/**
 * Lists the cards by name, with the played ones last. These can still be tapped, since players may shuffle them back
 * in.
 */
export function CardPicker({ deck, played, onPick }: Props): VNode {
  const { say, lang } = usePage();
  const [typed, setTyped] = useState('');
  const [most, setMost] = useState(AT_ONCE);
  const { compare } = new Intl.Collator(lang.locale, { numeric: true });
  const cards = deck.cards
    .map((card) => ({
      card,
      name: say(nameOf(card)),
      otherNames: [card.id, ...translationsOf(nameOf(card), languagesOfDeck(deck))],
      gone: played.includes(card.id),
    }))
    .sort((a, b) => Number(a.gone) - Number(b.gone) || compare(a.name, b.name));
  const found = search(cards, typed);
  return (
    <>
      <input
        type="search"
        aria-label={say(SHAPES_PAGE.search)}
        placeholder={say(SHAPES_PAGE.search)}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={(event) => isPressed(event, 'Enter') && typed.trim() && found[0] && onPick(found[0].card.id)}
      />
      <div class="tiles cards">
        {found.slice(0, most).map(({ card, name, gone }) => (
          <Button key={card.id} look={gone ? 'tile gone' : 'tile'} onTap={() => onPick(card.id)}>
            <Picture card={card} deck={deck} />
            <Caption words={name} />
            {gone && <em> {say(SHAPES_PAGE.played)}</em>}
          </Button>
        ))}
      </div>
      <p role="status">{found.length === 0 && say(SHAPES_PAGE.noMatch)}</p>
      {found.length > most && (
        <Button words={SHAPES_PAGE.more({ count: found.length - most })} onTap={() => setMost(most + AT_ONCE)} />
      )}
    </>
  );
}
