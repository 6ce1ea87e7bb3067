import type { VNode } from 'preact';

const sparkle = (x: number, y: number, size: number): string =>
  `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}Z`;

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** Drawings of 48 × 48. `solid` and `line` are in the button's ink, and `cut` is a line in the button's own colour. */
const SYMBOLS = {
  bigger: { solid: disc(24, 24, 21), cut: 'M24 14V34M14 24H34' },
  smaller: { solid: disc(24, 24, 9.5), cut: 'M20 24H28' },
  turn: { line: 'M38.5 30A15.5 15.5 0 1 1 35 13.5', solid: 'M42 7V21H28Z' },
  bin: { solid: 'M11 17H37L34.5 43H13.5ZM7 9.5H41V12H7ZM19 5H29V9H19Z', cut: 'M20 23V36M28 23V36' },
  undo: { line: 'M17 18H29A10.5 10.5 0 0 1 29 39H18', solid: 'M5 18L18 7V29Z' },
  finish: { line: 'M11 27L20 36L36 15', solid: sparkle(10, 11, 5.5) + sparkle(39, 36, 6) },
  pencil: { solid: 'M6 42L9 30L31 8L40 17L18 39Z', cut: 'M27 10L38 21' },
  print: { solid: 'M15 5H33V12H15ZM5 17H43V34H5ZM14 30H34V43H14Z', cut: 'M12.5 35V27.5H35.5V35M20 36H28' },
  dice: { solid: 'M9 9H39V39H9Z', cut: 'M16 16h.1M32 16h.1M24 24h.1M16 32h.1M32 32h.1' },
  next: { solid: 'M6 6H42V42H6Z', cut: 'M24 15V33M15 24H33' },
  lock: { solid: 'M12 23H36V41H12Z', line: 'M17 22V16A7 7 0 0 1 31 16V22', cut: 'M24 30V34' },
  hand: {
    solid:
      'M17 28V7A3.5 3.5 0 0 1 24 7V19A3 3 0 0 1 30 20.5A3 3 0 0 1 35.5 22.5A3 3 0 0 1 41 25V33C41 41 36 46 29 46H26C22 46 19 44 16.5 40.5L8.5 30A3.2 3.2 0 0 1 13 25.5Z',
  },
} satisfies Record<string, { solid?: string; line?: string; cut?: string }>;

export function ToySymbol({ name }: { name: keyof typeof SYMBOLS }): VNode {
  return (
    <svg class={`symbol ${name}`} viewBox="0 0 48 48" aria-hidden="true">
      {Object.entries(SYMBOLS[name]).map(([kind, data]) => (
        <path key={kind} class={kind} d={data} />
      ))}
    </svg>
  );
}
