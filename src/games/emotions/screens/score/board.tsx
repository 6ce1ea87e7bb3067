import type { VNode } from 'preact';
import { clamp, type Point } from '../../../../engine/core/geometry.ts';
import { range } from '../../../../engine/core/list.ts';
import { stateAfter, usePage } from '../../../../ui/score/context.ts';
import { placedAt, useWalks } from '../../../../ui/score/motion.ts';
import type { EmotionsPageDeck } from '../../report/score/page-deck.ts';
import { letterName } from '../../rules/letters.ts';
import { type EmotionsState, type Figure, houseOf } from '../../rules/scoring.ts';
import type { OpenEmotions } from './game.ts';
import { EMOTIONS_PAGE } from './words.ts';

// These distances are in the board's millimetres.
const RADIUS = 14;
/** From the middle of a figure to the far edge of its badges. */
const REACH = 19;
/** `SPACING` is the distance between figures that share a house, and `WAITING_SPACING` between those off the board. */
const SPACING = 22;
const WAITING_SPACING = 2 * RADIUS + 3;
/** How far a house's first figure stands from its middle, towards the edge of the board. */
const OUTWARDS = 8;
/** Houses nearer the top than this stand along the top edge, and all others along a side. */
const TOP_ROW = 40;

/**
 * Where a figure is drawn. Figures that share a house queue from the board's edge inwards, and those off the board wait
 * in the park, in pairs.
 */
function spotOf(figure: Figure, { figures, level }: EmotionsState, { houses, size }: EmotionsPageDeck): Point {
  const centreOf = (each: Figure): Point | undefined => {
    const { path, number } = houseOf(each, level);
    return each.position === null ? undefined : houses[path][number];
  };
  const centre = centreOf(figure);
  const sharing = figures.filter((other) => String(centreOf(other)) === String(centre));
  const place = Math.max(
    0,
    sharing.findIndex(({ player }) => player === figure.player),
  );
  if (!centre) {
    const [column, row] = [(place % 2) - 0.5, Math.floor(place / 2) + 1.5];
    return [size.width / 2 + column * WAITING_SPACING, size.height - row * WAITING_SPACING];
  }
  const [x, y] = centre;
  const inside = (value: number, side: number): number => clamp(value, REACH, side - REACH);
  const inwards = Math.sign(size.width / 2 - x);
  return y < TOP_ROW
    ? [inside(x, size.width), inside(y - OUTWARDS, size.height) + place * SPACING]
    : [inside(x - inwards * OUTWARDS, size.width) + inwards * place * SPACING, inside(y, size.height)];
}

/** The spots that a figure passes on its move, house by house. */
function walk(seat: number, before: EmotionsState, after: EmotionsState, deck: EmotionsPageDeck): Point[] {
  const [from, to] = [before.figures[seat], after.figures[seat]] as [Figure, Figure];
  const start = from.position ?? 0;
  const distance = (to.position ?? 0) - start;
  const between = range(Math.abs(distance))
    .slice(1)
    .map((step) => spotOf({ ...to, position: start + step * Math.sign(distance) }, { ...after, figures: [] }, deck));
  return [spotOf(from, before, deck), ...between, spotOf(to, after, deck)];
}

export function Board(game: OpenEmotions): VNode {
  const { say, lang } = usePage();
  const { deck, played, heroOf } = game;
  const at = played.turns.length - 1;
  const state = stateAfter(game, at);
  const board = useWalks(at, (seat) => walk(seat, stateAfter(game, at - 1), state, deck));
  return (
    <svg
      ref={board}
      class="board"
      viewBox={`0 0 ${deck.size.width} ${deck.size.height}`}
      role="img"
      aria-label={say(EMOTIONS_PAGE.board)}
    >
      <use href={`#${deck.art}board`} />
      <use href={`#${deck.art}letters-${lang.code}`} />
      <rect class="veil" {...deck.size} />
      {state.figures.map((figure) => (
        <g
          key={figure.player}
          class={figure.player === state.lead ? 'figure leads' : 'figure'}
          style={placedAt(spotOf(figure, state, deck))}
        >
          <circle r={RADIUS} />
          <use href={`#${heroOf(figure.player)}`} x={-11} y={-11} width={22} height={22} />
          {state.marker?.player === figure.player && (
            <use href={`#${deck.art}thirteen`} x={-18} y={1} width={17} height={17} />
          )}
          {figure.letter && (
            <text x={10} y={-3}>
              {say(letterName(figure.letter))}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
