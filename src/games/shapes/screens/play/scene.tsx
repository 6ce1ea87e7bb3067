// A game's question as a little scene, for a child who cannot read. What is sought bears a question mark, and has none
// of the deck's colours, so that the scene hints at no choice card.

import type { VNode } from 'preact';
import type { Point } from '../../../../engine/core/geometry.ts';
import { range } from '../../../../engine/core/list.ts';
import { Glyph } from '../../../../ui/play/glyph.tsx';
import type { PlayCard, ShapesPlayDeck } from '../../report/play-deck.ts';
import type { ShapesVariant } from '../../rules/log/log.ts';
import { Picture } from '../picture.tsx';
import { artOf, Inset, Placed } from './art.tsx';

interface Props {
  readonly game: ShapesVariant;
  readonly deck: ShapesPlayDeck;
  /** The picture that is asked about. The menu has none. */
  readonly card?: PlayCard;
}

function QuestionMark({ at, size }: { at: Point; size: number }): VNode {
  return (
    <Inset at={at} size={size}>
      <Glyph name="question" />
    </Inset>
  );
}

function Sought({ at, size }: { at: Point; size: number }): VNode {
  return (
    <g class="sought">
      <circle cx={at[0]} cy={at[1]} r={size / 2} />
      <QuestionMark at={at} size={size * 0.82} />
    </g>
  );
}

/** Three shapes, and a hole where the fourth would be. */
function Missing({ deck }: Props): VNode {
  return (
    <>
      <Placed id={`${deck.art}blue-triangle`} at={[27, 26]} size={46} />
      <Placed id={`${deck.art}pink-circle`} at={[71, 26]} size={46} />
      <Placed id={`${deck.art}yellow-square`} at={[27, 71]} size={46} />
      <rect class="frame missing" x="50" y="50" width="42" height="42" rx="9" />
      <QuestionMark at={[71, 71]} size={36} />
      <Placed id={`${deck.signArt}missing`} at={[93, 93]} size={19} />
    </>
  );
}

/** Two pairs, and one that is alone. */
function Unique({ deck }: Props): VNode {
  return (
    <>
      {['blue-triangle', 'pink-square'].map((choice, column) => (
        <g key={choice} transform={`translate(${20 + 29 * column})`}>
          <rect class="cell" x="-13.5" y="19" width="27" height="62" rx="8" />
          <Placed id={deck.art + choice} at={[0, 36]} size={29} />
          <Placed id={deck.art + choice} at={[0, 64]} size={29} />
        </g>
      ))}
      <rect class="frame unique" x="66" y="35" width="30" height="30" rx="8" />
      <Sought at={[81, 50]} size={23} />
      <Placed id={`${deck.signArt}unique`} at={[93, 93]} size={19} />
    </>
  );
}

/** Three piles, of which the highest is sought and wears a crown. */
function Perception({ deck }: Props): VNode {
  const pile = (x: number, count: number): Point[] => range(count).map((index) => [x, 84 - 21 * index]);
  return (
    <>
      {pile(18, 2).map((at) => (
        <Placed key={at[1]} id={`${deck.art}pink-circle`} at={at} size={26} />
      ))}
      <rect class="row best" x="35" y="29" width="30" height="68" rx="9" />
      {pile(50, 3).map((at) => (
        <Sought key={at[1]} at={at} size={20} />
      ))}
      <g class="stars">
        <Inset at={[50, 17]} size={36}>
          <Glyph name="crown" />
        </Inset>
      </g>
      <Placed id={`${deck.art}blue-square`} at={[82, 84]} size={26} />
    </>
  );
}

/** A picture, and an arrow to its card. Only the menu shows which card that is. */
function Category({ game, deck, card }: Props): VNode {
  const shown = card ?? deck.cards[0];
  return (
    <>
      <rect class="frame plain" x="5" y="5" width="48" height="48" rx="7" />
      <Inset at={[29, 29]} size={44}>
        <Picture card={shown} deck={deck} />
      </Inset>
      <path class="link" d="M22 60Q22 78 43 78M36 71L43 78L36 85" />
      <rect class="frame category" x="51" y="51" width="44" height="44" rx="9" />
      {shown && !card ? (
        <Placed id={artOf({ game, deck, pick: shown.answers.category })} at={[73, 73]} size={38} />
      ) : (
        <QuestionMark at={[73, 73]} size={36} />
      )}
    </>
  );
}

const SCENES = { category: Category, missing: Missing, unique: Unique, perception: Perception };

/** Missing and unique carry the signs that the cards' backs have, as a badge. */
export function Scene(props: Props): VNode {
  const Content = SCENES[props.game];
  return (
    <svg class="art scene" viewBox="0 0 100 100" aria-hidden="true">
      <Content {...props} />
    </svg>
  );
}
