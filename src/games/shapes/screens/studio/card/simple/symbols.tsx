import type { VNode } from 'preact';

const sparkle = (x: number, y: number, size: number): string =>
  `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}Z`;

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/**
 * Drawings of 48 × 48. `solid`, `line` and the thinner `fine` are in the button's ink, `before` is a dotted outline of
 * how a shape was, and `cut` is a line in the button's own colour.
 */
const SYMBOLS = {
  bigger: {
    solid: disc(24, 24, 15),
    fine: 'M10 10L2 2M2 9V2H9M38 10L46 2M39 2H46V9M10 38L2 46M2 39V46H9M38 38L46 46M39 46H46V39',
  },
  smaller: {
    solid: disc(24, 24, 5.5),
    fine: 'M4 4L15 15M8 15H15V8M44 4L33 15M33 8V15H40M4 44L15 33M8 33H15V40M44 44L33 33M33 40V33H40',
  },
  turn: { before: 'M3 17H29V45H3Z', solid: 'M29 45L10 30.5L24.5 11.5L43.5 26Z', fine: 'M12 8Q26 -4 41 10M42 3V11H34' },
  bin: { solid: 'M11 17H37L34.5 43H13.5ZM7 9.5H41V12H7ZM19 5H29V9H19Z', cut: 'M20 23V36M28 23V36' },
  undo: { line: 'M17 18H29A10.5 10.5 0 0 1 29 39H18', solid: 'M5 18L18 7V29Z' },
  wand: {
    line: 'M6 43L23 26',
    solid: `M36 4L37 13.5L45.5 18L37 22L35 31.5L28.5 24.5L19 25.5L23.5 17L20 8.5L29 10.5Z${sparkle(8, 15, 4.5)}${sparkle(41, 40, 4.5)}`,
  },
  done: { line: 'M11 27L20 36L36 15' },
  pencil: { solid: 'M6 42L9 30L31 8L40 17L18 39Z', cut: 'M27 10L38 21' },
  print: { solid: 'M15 5H33V12H15ZM5 17H43V34H5ZM14 30H34V43H14Z', cut: 'M12.5 35V27.5H35.5V35M20 36H28' },
  lock: { solid: 'M12 23H36V41H12Z', line: 'M17 22V16A7 7 0 0 1 31 16V22', cut: 'M24 30V34' },
  hand: {
    solid:
      'M17 28V7A3.5 3.5 0 0 1 24 7V19A3 3 0 0 1 30 20.5A3 3 0 0 1 35.5 22.5A3 3 0 0 1 41 25V33C41 41 36 46 29 46H26C22 46 19 44 16.5 40.5L8.5 30A3.2 3.2 0 0 1 13 25.5Z',
  },
} satisfies Record<string, Partial<Record<'solid' | 'line' | 'fine' | 'before' | 'cut', string>>>;

export function ToySymbol({ name }: { name: keyof typeof SYMBOLS }): VNode {
  return (
    <svg class={`symbol ${name}`} viewBox="0 0 48 48" aria-hidden="true">
      {Object.entries(SYMBOLS[name]).map(([kind, data]) => (
        <path key={kind} class={kind} d={data} />
      ))}
    </svg>
  );
}

/** A day's scene and a night's, with arrows that swap them. */
export function OtherScenes(): VNode {
  return (
    <svg class="symbol other-scenes" viewBox="0 0 48 48" aria-hidden="true">
      <g stroke="none">
        <rect x="1" y="1" width="27" height="25" rx="4" fill="#d9f1fd" />
        <circle cx="9.5" cy="9" r="4.5" fill="#ffc928" />
        <path d="M1 20Q9 15 15 18T28 16V22Q28 26 24 26H5Q1 26 1 22Z" fill="#55b85f" />
        <rect x="20" y="22" width="27" height="25" rx="4" fill="#fff" />
        <path d={sparkle(28, 30, 5) + sparkle(40, 29, 4)} fill="#f0a500" />
        <path d="M20 39Q24.5 34 29 38T38 38T47 38V43Q47 47 43 47H24Q20 47 20 43Z" fill="#1f6fc4" />
      </g>
      <path class="fine" d="M33 6Q42 6 42 17M37.5 13L42 17.5L46.5 13M15 42Q6 42 6 31M1.5 35L6 30.5L10.5 35" />
    </svg>
  );
}

/** The finished picture slides aside, and a blank sheet takes its place. */
export function NextSheet({ children }: { children: VNode }): VNode {
  return (
    <span class="next-sheet" aria-hidden="true">
      <span class="blank" />
      {children}
      <svg class="symbol" viewBox="0 0 48 48" aria-hidden="true">
        <path d="M4 10H30M8 24H44M12 38H34" />
      </svg>
    </span>
  );
}
