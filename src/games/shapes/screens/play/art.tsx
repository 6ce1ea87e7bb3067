import type { ComponentChildren, VNode } from 'preact';
import type { Point } from '../../../../engine/core/geometry.ts';
import { drawingAddress } from '../../../../ui/deck-page.ts';
import type { AnswerOption } from '../../../../ui/play/answers.tsx';
import { usePlay } from '../../../../ui/play/context.ts';
import { Glyph } from '../../../../ui/play/glyph.tsx';
import { Art, Caption } from '../../../../ui/score/components.tsx';
import type { ShapesPlayDeck } from '../../report/play-deck.ts';
import type { ShapesVariant } from '../../rules/log/log.ts';
import { choiceWithId, colourIds, namesOfDeck, pickName } from '../../rules/log/names.ts';

interface PickProps {
  readonly game: ShapesVariant;
  readonly deck: ShapesPlayDeck;
  readonly pick: string;
}

/** The id of the drawing on a choice card. */
export function artOf({ game, deck, pick }: PickProps): string {
  if (game !== 'category') return deck.art + choiceWithId(pick, namesOfDeck(deck));
  return `${deck.signArt}category-${deck.categories.findIndex(({ id }) => id === pick)}`;
}

export function optionOf(props: PickProps): AnswerOption {
  const { game, deck, pick } = props;
  const name = pickName(pick, game === 'category' ? deck : { ...deck, categories: [], otherCategories: [] }, {
    colours: colourIds(deck),
  });
  return { id: pick, name, content: <PickArt {...props} /> };
}

function PickArt(props: PickProps): VNode {
  const { say } = usePlay();
  return (
    <>
      <Art id={artOf(props)} />
      {props.game === 'category' && <Caption words={say(optionOf(props).name)} />}
    </>
  );
}

/** What a choice card scores in perception. */
export function Points({ points }: { points: number }): VNode {
  return (
    <b class="points">
      <Glyph name="star" />
      {points}
    </b>
  );
}

/** One of the page's drawings inside another drawing, with its centre at `at`. */
export function Placed({ id, at: [x, y], size }: { id: string; at: Point; size: number }): VNode {
  return <use href={drawingAddress(id)} x={x - size / 2} y={y - size / 2} width={size} height={size} />;
}

/** A box of any content inside a drawing, with its centre at `at`. */
export function Inset({ at: [x, y], size, children }: { at: Point; size: number; children: ComponentChildren }): VNode {
  return (
    <svg class="inset" x={x - size / 2} y={y - size / 2} width={size} height={size} aria-hidden="true">
      {children}
    </svg>
  );
}
