import type { ComponentChildren, VNode } from 'preact';
import type { Point } from '../../../../engine/core/geometry.ts';
import { range } from '../../../../engine/core/list.ts';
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
  return <b class="points">{points}</b>;
}

/** One of the page's drawings inside another drawing, with its centre at `at`. */
export function Placed({ id, at: [x, y], size }: { id: string; at: Point; size: number }): VNode {
  return <use href={`#${id}`} x={x - size / 2} y={y - size / 2} width={size} height={size} />;
}

/** A box of any content inside a drawing, with its centre at `at`. */
export function Inset({ at: [x, y], size, children }: { at: Point; size: number; children: ComponentChildren }): VNode {
  return (
    <svg class="inset" x={x - size / 2} y={y - size / 2} width={size} height={size} aria-hidden="true">
      {children}
    </svg>
  );
}

/** Asks a game's question without words. Missing and unique have the signs that the cards' backs have. */
export function Sign({ game, deck }: Pick<PickProps, 'game' | 'deck'>): VNode {
  if (game === 'missing' || game === 'unique') return <Art id={deck.signArt + game} />;
  return (
    <svg class={`art sign-${game}`} viewBox="0 0 100 100" aria-hidden="true">
      <circle cx="50" cy="50" r="46" />
      <Inset at={[50, 49]} size={68}>
        <Glyph name={game === 'perception' ? 'crown' : 'basket'} />
      </Inset>
    </svg>
  );
}

const QUARTERS: readonly Point[] = [
  [27, 27],
  [73, 27],
  [27, 73],
  [73, 73],
];

/** A small example of a game, for the menu. */
export function GameEmblem({ game, deck }: Pick<PickProps, 'game' | 'deck'>): VNode {
  const inQuarters = (ids: readonly string[], size: number): VNode[] =>
    ids
      .slice(0, QUARTERS.length)
      .map((id, index) => <Placed key={index} id={id} at={QUARTERS[index] as Point} size={size} />);
  const shapes = (...choices: string[]): VNode[] =>
    inQuarters(
      choices.map((choice) => deck.art + choice),
      50,
    );
  const frame = <rect class={`frame ${game}`} x="52" y="52" width="42" height="42" rx="9" />;
  const content = {
    category: () =>
      inQuarters(
        deck.categories.map((_, index) => `${deck.signArt}category-${index}`),
        44,
      ),
    missing: () => [...shapes('blue-triangle', 'pink-circle', 'yellow-square'), frame],
    unique: () => [frame, ...shapes('blue-circle', 'blue-circle', 'blue-circle', 'yellow-triangle')],
    perception: () => [
      <rect key="bar" class="row longest" x="0" y="6" width="100" height="28" rx="14" />,
      ...['blue-triangle', 'pink-circle', 'yellow-square'].flatMap((choice, row) =>
        range([4, 2, 1][row] as number).map((index) => (
          <Placed key={choice + index} id={deck.art + choice} at={[16 + 23 * index, 20 + 30 * row]} size={28} />
        )),
      ),
    ],
  };
  return (
    <svg class="art" viewBox="0 0 100 100" aria-hidden="true">
      {content[game]()}
    </svg>
  );
}
