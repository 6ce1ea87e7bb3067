import type { VNode } from 'preact';
import { type Box, centreOf, type Point, polar } from '../../../../../engine/core/geometry.ts';
import { range } from '../../../../../engine/core/list.ts';
import { Glyph } from '../../../../../ui/play/glyph.tsx';
import type { Figure } from '../../../picture/figure.ts';
import type { PlayCard, ShapesPlayDeck } from '../../../report/play-deck.ts';
import { type Choice, type Combination, featuresOf, isColour } from '../../../rules/features.ts';
import type { ShapesVariant } from '../../../rules/log/log.ts';
import { choiceWithId, namesOfDeck } from '../../../rules/log/names.ts';
import { drawShape, type PageShape } from '../../picture.tsx';
import { artOf, Inset, Placed } from '../art.tsx';
import { pointsFor } from '../cards.ts';
import { type Cell, inRows, inTable, MIDDLE, type Row, shrunk, token } from './layout.ts';

/** A place where the picture's shapes rest during the proof. */
export interface Stop {
  readonly figures: readonly Figure[];
  /** Lies under the shapes, and fades in as they fly. */
  readonly ground: VNode;
  /** What stays of the stop before. It is there in full as soon as the shapes set off. */
  readonly kept?: VNode;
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
  return proof.game === 'perception' ? rows(proof, shapes) : [table(proof, shapes)];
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

/** For missing and unique: the table, with the right cell framed and ticked as the right answer's button is. */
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
        <g class="pop ticked">
          <circle class="tag" cx={corner(right)[0]} cy={corner(right)[1]} r="46" />
          <Inset at={corner(right)} size={68}>
            <Glyph name="tick" />
          </Inset>
        </g>
      </g>
    ),
  };
}

const STARS = { left: 750, width: 220, largest: 55, mostInLine: 5, most: 10 };

/** Points, as that many stars at the right edge. Too many to count are one star and a number. */
function Stars({ y, points }: { y: number; points: number }): VNode {
  const count = points > STARS.most ? 1 : points;
  const lines = Math.ceil(count / STARS.mostInLine);
  const across = Math.ceil(count / lines);
  const size = Math.min(STARS.largest, STARS.width / across);
  const placeOf = (index: number): Point => [
    STARS.left + ((index % across) + 0.5) * size,
    y + (Math.floor(index / across) - (lines - 1) / 2) * size,
  ];
  return (
    <g class="stars">
      {range(count).map((index) => (
        <Inset key={index} at={placeOf(index)} size={size * 1.08}>
          <Glyph name="star" />
        </Inset>
      ))}
      {count < points && <Numeral at={[STARS.left + 2 * size, y]} size={76} value={points} />}
    </g>
  );
}

const SUM_LINE = 900;

/**
 * For perception: the shapes fly into three rows by shape, leave their silhouettes there, and fly on into three rows by
 * colour. Each row earns its stars. The two rows that make the best card light up, and the card is put together below.
 */
function rows({ deck, card, answer }: ProofOf, shapes: readonly PageShape[]): Stop[] {
  const names = namesOfDeck(deck);
  const [byShape, byColour] = [inRows(shapes, 'shape'), inRows(shapes, 'colour')];
  const best = choiceWithId(answer, names) as Choice;
  const halves = featuresOf(best).toSorted((a, b) => Number(isColour(a)) - Number(isColour(b)));
  const headed = ({ feature, box }: Row, look: string): VNode => (
    <g key={feature}>
      <Plate box={box} look={look} />
      <circle cx={box.x + 62} cy={centreOf(box)[1]} r="53" fill="#fff" />
      <Placed id={deck.art + feature} at={[box.x + 62, centreOf(box)[1]]} size={96} />
    </g>
  );
  const empty = (laid: readonly Row[]): VNode[] => laid.map((row) => headed(row, 'row'));
  const scored = (laid: readonly Row[]): VNode[] =>
    laid.map((row) => (
      <g key={row.feature}>
        {headed(row, halves.includes(row.feature) ? 'row best' : 'row')}
        <Stars y={centreOf(row.box)[1]} points={card.answers.points[names.id(row.feature)] ?? 0} />
      </g>
    ));
  const silhouettes = byShape.figures.map((figure) => drawShape({ colour: 'blue', figure }, deck));
  return [
    { figures: byShape.figures, ground: <g>{empty(byShape.rows)}</g>, under: <g>{scored(byShape.rows)}</g> },
    {
      figures: byColour.figures,
      kept: (
        <g>
          {scored(byShape.rows)}
          <g class="silhouettes">{silhouettes}</g>
        </g>
      ),
      ground: <g>{empty(byColour.rows)}</g>,
      under: <g>{scored(byColour.rows)}</g>,
      over: (
        <g class="pop late">
          {halves.map((half, index) => (
            <g key={half}>
              <circle class="row best" cx={120 + 240 * index} cy={SUM_LINE} r="74" />
              <Placed id={deck.art + half} at={[120 + 240 * index, SUM_LINE]} size={116} />
            </g>
          ))}
          <path class="operators" d={`M218 ${SUM_LINE}h44m-22-22v44M464 ${SUM_LINE - 13}h44m-44 26h44`} />
          <Plate box={{ x: 550, y: SUM_LINE - 78, width: 156, height: 156 }} look="frame perception" />
          <Placed id={deck.art + best} at={[628, SUM_LINE]} size={140} />
          <Stars y={SUM_LINE} points={pointsFor(answer, card, deck)} />
        </g>
      ),
    },
  ];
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
