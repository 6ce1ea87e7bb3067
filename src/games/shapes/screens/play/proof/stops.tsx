import type { VNode } from 'preact';
import { type Box, centreOf, type Point, polar } from '../../../../../engine/core/geometry.ts';
import { range } from '../../../../../engine/core/list.ts';
import { Glyph } from '../../../../../ui/play/glyph.tsx';
import type { Figure } from '../../../picture/figure.ts';
import type { PlayCard, ShapesPlayDeck } from '../../../report/play-deck.ts';
import { type Choice, type Combination, type Feature, featuresOf, isColour } from '../../../rules/features.ts';
import type { ShapesVariant } from '../../../rules/log/log.ts';
import { choiceWithId, namesOfDeck } from '../../../rules/log/names.ts';
import { drawShape, type PageShape } from '../../picture.tsx';
import { artOf, Inset, Placed } from '../art.tsx';
import { type Cell, inRows, inTable, MIDDLE, shrunk, token } from './layout.ts';

/** A place where the picture's shapes rest during the proof. */
export interface Stop {
  readonly figures: readonly Figure[];
  /** Lies under the shapes, and fades in as they fly. */
  readonly ground: VNode;
  /** Points out the answer, once they have landed. `under` lies below the shapes, and `over` above them. */
  readonly under?: VNode;
  readonly over?: VNode;
}

export interface ProofOf {
  readonly game: ShapesVariant;
  readonly deck: ShapesPlayDeck;
  readonly card: PlayCard;
  /** The right choice card. */
  readonly answer: string;
  /** The card that the player chose, if there is just one player. */
  readonly pick?: string;
}

export function stopsOf(proof: ProofOf, shapes: readonly PageShape[]): Stop[] {
  if (proof.game === 'category') return [amongItsKind(proof, shapes)];
  return proof.game === 'perception'
    ? [rows(proof, shapes, 'shape'), rows(proof, shapes, 'colour')]
    : [table(proof, shapes)];
}

function Plate({ box, look }: { box: Box; look: string }): VNode {
  return <rect class={look} {...box} rx="40" />;
}

function Numeral({ at: [x, y], size, value }: { at: Point; size: number; value: number }): VNode {
  return (
    <text class="numeral" x={x} y={y + size * 0.35} font-size={size} stroke-width={size / 5}>
      {value}
    </text>
  );
}

/** For missing and unique: the table, with the right cell framed as on a card's back. */
function table({ game, deck, answer, pick }: ProofOf, shapes: readonly PageShape[]): Stop {
  const names = namesOfDeck(deck);
  const combination = choiceWithId(answer, names) as Combination;
  const { cells, figures } = inTable(shapes, combination);
  const right = cells.find((cell) => cell.combination === combination) as Cell;
  const wrong = cells.find((cell) => cell !== right && names.id(cell.combination) === pick);
  const corner = ({ box }: Cell): Point => [box.x + box.width - 34, box.y + 34];
  const [colour, kind] = featuresOf(combination);
  return {
    figures,
    ground: (
      <g>
        {cells.map((cell) => (
          <Plate key={cell.combination} box={cell.box} look="cell" />
        ))}
      </g>
    ),
    under: (
      <g>
        {wrong && <Plate box={wrong.box} look="frame picked" />}
        <Plate box={right.box} look={`frame ${game}`} />
      </g>
    ),
    over: (
      <g>
        {game === 'missing' && (
          <g class="pop ghost">{drawShape({ colour, figure: token(kind, centreOf(right.box), 180) }, deck)}</g>
        )}
        {wrong && (
          <g class="pop">
            <circle class="tag" cx={corner(wrong)[0]} cy={corner(wrong)[1]} r="46" />
            <Numeral at={corner(wrong)} size={62} value={wrong.count} />
          </g>
        )}
        <g class="pop">
          <Placed id={deck.signArt + game} at={corner(right)} size={120} />
        </g>
      </g>
    ),
  };
}

const SUM_LINE = 872;
const SUM_PLACES = [220, 480, 780] as const;

/**
 * For perception: three rows, each headed by its points as on a card's back. Below them the best card is put together,
 * and it is complete at the second stop.
 */
function rows({ deck, card, answer }: ProofOf, shapes: readonly PageShape[], by: 'shape' | 'colour'): Stop {
  const names = namesOfDeck(deck);
  const laid = inRows(shapes, by);
  const longest = laid.rows[0]?.box as Box;
  const best = choiceWithId(answer, names) as Choice;
  const halves = featuresOf(best).toSorted((a, b) => Number(isColour(a)) - Number(isColour(b)));
  const worth = (feature: Feature, at: Point, size: number): VNode => (
    <g key={feature}>
      <Placed id={deck.art + feature} at={at} size={size} />
      <Numeral
        at={[at[0], at[1] + (feature === 'triangle' ? size * 0.12 : 0)]}
        size={size * 0.4}
        value={card.answers.points[names.id(feature)] ?? 0}
      />
    </g>
  );
  const halvesKnownAt = (stop: typeof by): (VNode | false)[] =>
    halves.map(
      (half, index) =>
        isColour(half) === (stop === 'colour') && worth(half, [SUM_PLACES[index] as number, SUM_LINE], 180),
    );
  return {
    figures: laid.figures,
    ground: (
      <g>
        {laid.rows.map(({ feature, box }) => (
          <g key={feature}>
            <Plate box={box} look="row" />
          </g>
        ))}
        {by === 'colour' && halvesKnownAt('shape')}
        <path class="operators" d={`M325 ${SUM_LINE}h50m-25-25v50M590 ${SUM_LINE - 14}h50m-50 28h50`} />
      </g>
    ),
    under: <Plate box={longest} look="row longest" />,
    over: (
      <g>
        <g class="pop crown">
          <Inset at={[longest.x + longest.width + 58, centreOf(longest)[1]]} size={104}>
            <Glyph name="crown" />
          </Inset>
        </g>
        {laid.rows.map(({ feature, box }) => worth(feature, [box.x + 100, centreOf(box)[1]], 190))}
        <g class="pop">{halvesKnownAt(by)}</g>
        {by === 'colour' && (
          <g class="pop late">
            <Plate
              box={{ x: SUM_PLACES[2] - 100, y: SUM_LINE - 100, width: 200, height: 200 }}
              look="frame perception"
            />
            <Placed id={deck.art + best} at={[SUM_PLACES[2], SUM_LINE]} size={180} />
          </g>
        )}
      </g>
    ),
  };
}

const RING = 8;

/** For category: the picture shrinks into a ring of its category's icon, which also covers its card's back. */
function amongItsKind({ game, deck, answer }: ProofOf, shapes: readonly PageShape[]): Stop {
  const icon = artOf({ game, deck, pick: answer });
  return {
    figures: shrunk(shapes, 0.46),
    ground: (
      <g>
        <rect class="meadow" width="1000" height="1000" />
        <circle cx={MIDDLE[0]} cy={MIDDLE[1]} r="280" fill="#fff" />
      </g>
    ),
    over: (
      <g>
        {range(RING).map((index) => (
          <g key={index} class="pop" style={{ animationDelay: `${index * 60}ms` }}>
            <Placed
              id={icon}
              at={polar(MIDDLE, index % 2 ? 470 : 385, (index * 360) / RING)}
              size={index % 2 ? 250 : 180}
            />
          </g>
        ))}
      </g>
    ),
  };
}
