// Players and teams are animals, so that a child who cannot read knows which pad and which points are theirs.

import type { VNode } from 'preact';
import { cyclic } from '../../engine/core/list.ts';
import type { Text } from '../../engine/language/language.ts';
import { MASCOT_NAMES } from './words.ts';

const DARK = '#2f3a4a';
const LINE = { fill: 'none', stroke: DARK, 'stroke-width': 4, 'stroke-linecap': 'round' } as const;

/** Two circles that mirror each other. */
function pair(x: number, y: number, r: number, fill: string): VNode[] {
  return [x, 100 - x].map((cx) => <circle key={cx} cx={cx} cy={y} r={r} fill={fill} />);
}

/** Each is drawn in a square of 100. */
const FACES = {
  tiger: (isPuzzled?: boolean) => (
    <>
      {pair(21, 25, 15, '#f28c28')}
      {pair(21, 25, 7, '#ffe3c2')}
      <ellipse cx="50" cy="56" rx="44" ry="38" fill="#f28c28" />
      <ellipse cx="50" cy="73" rx="22" ry="17" fill="#fff4e4" />
      <path d="M50 21V34M38 23L40 31M62 23L60 31M9 52L20 55M10 65L20 64M91 52L80 55M90 65L80 64" {...LINE} />
      {pair(34, 50, 5.5, DARK)}
      <path d="M43 62H57L50 70Z" fill={DARK} />
      <path d={isPuzzled ? 'M41 81Q50 74 59 80M26 41L38 37M74 41L62 37' : 'M39 75Q45 81 50 73Q55 81 61 75'} {...LINE} />
    </>
  ),
  frog: () => (
    <>
      {pair(28, 29, 19, '#55b85f')}
      <ellipse cx="50" cy="62" rx="46" ry="31" fill="#55b85f" />
      {pair(28, 29, 12, '#fff')}
      {pair(30, 30, 6, DARK)}
      {pair(17, 64, 6, '#ffb3b3')}
      <path d="M29 63Q50 86 71 63" {...LINE} />
    </>
  ),
  octopus: () => (
    <>
      <path
        d="M26 62Q22 82 9 78M41 66Q42 90 30 90M59 66Q58 90 70 90M74 62Q78 82 91 78"
        {...LINE}
        stroke="#9a6fe0"
        stroke-width="14"
      />
      <ellipse cx="50" cy="41" rx="37" ry="35" fill="#9a6fe0" />
      {pair(36, 40, 10, '#fff')}
      {pair(37, 41, 5.5, DARK)}
      <path d="M41 58Q50 67 59 58" {...LINE} />
    </>
  ),
  bear: () => (
    <>
      {pair(21, 24, 16, '#a9714b')}
      {pair(21, 24, 8, '#f0d2b0')}
      <ellipse cx="50" cy="56" rx="42" ry="38" fill="#a9714b" />
      <ellipse cx="50" cy="70" rx="20" ry="17" fill="#f0d2b0" />
      {pair(33, 48, 5.5, DARK)}
      <ellipse cx="50" cy="63" rx="7.5" ry="5.5" fill={DARK} />
      <path d="M41 75Q50 83 59 75" {...LINE} />
    </>
  ),
};

const BY_SEAT = Object.keys(FACES) as (keyof typeof FACES)[];

export function mascotName(seat: number): Text {
  return MASCOT_NAMES[cyclic(BY_SEAT, seat)];
}

/** Inside another drawing, it stands with its centre at `x` and `y`, and is `size` across. */
export function Mascot({
  seat,
  place,
  isPuzzled,
}: {
  seat: number;
  /** Only the tiger, who keeps a lone player company, has this face. */
  isPuzzled?: boolean;
  place?: readonly [x: number, y: number, size: number];
}): VNode {
  const face = FACES[cyclic(BY_SEAT, seat)](isPuzzled);
  if (place)
    return <g transform={`translate(${place[0]} ${place[1]}) scale(${place[2] / 100}) translate(-50 -50)`}>{face}</g>;
  return (
    <svg class="mascot" viewBox="0 0 100 100" aria-hidden="true">
      {face}
    </svg>
  );
}
