import type { VNode } from 'preact';

const SPEAKER = 'M3.5 9.5H7L11.5 5.5V18.5L7 14.5H3.5Z';

/** Bold 24 × 24 drawings for children's buttons. `solid` is filled, and `lines` is only stroked. */
const GLYPHS = {
  play: { solid: 'M8.5 5.5L18.5 12L8.5 18.5Z' },
  next: { lines: 'M4.5 12H19M13 5.5L19.5 12L13 18.5' },
  back: { lines: 'M19.5 12H5M11 5.5L4.5 12L11 18.5' },
  down: { lines: 'M12 4.5V19M5.5 13L12 19.5L18.5 13' },
  home: { solid: 'M12 4L20.5 11.5H18V19.5H15.5V13.5H8.5V19.5H6V11.5H3.5Z' },
  again: { lines: 'M18.6 9A7.2 7.2 0 1 0 19 14', solid: 'M20 5V10H15Z' },
  tick: { lines: 'M5.5 12.5L10 17L18.5 7.5' },
  star: { solid: 'M12 3.5L14.6 9L20.5 9.7L16.1 13.8L17.3 19.7L12 16.8L6.7 19.7L7.9 13.8L3.5 9.7L9.4 9Z' },
  crown: { solid: 'M5.5 17.5L3.5 8L8.5 12L12 5.5L15.5 12L20.5 8L18.5 17.5Z' },
  eye: { lines: 'M2.5 12Q12 0.5 21.5 12Q12 23.5 2.5 12Z', solid: 'M10.2 12a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0' },
  sound: { solid: SPEAKER, lines: 'M15.5 9.5Q17 12 15.5 14.5M19 6.5Q23 12 19 17.5' },
  silence: { solid: SPEAKER, lines: 'M16 9.5L21 14.5M21 9.5L16 14.5' },
  settings: {
    lines: 'M4 7.5H20M4 16.5H20',
    solid: 'M7 7.5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M13 16.5a2 2 0 1 0 4 0a2 2 0 1 0-4 0',
  },
  fullScreen: { lines: 'M4.5 9V4.5H9M15 4.5H19.5V9M19.5 15V19.5H15M9 19.5H4.5V15' },
  question: { lines: 'M7.5 8.5C7.5 2.5 16.5 2.5 16.5 8C16.5 11.5 12 11.5 12 15M12 20v.1' },
  cup: {
    solid: 'M8 4H16V9A4 4 0 0 1 8 9ZM9 20.5L12 18L15 20.5Z',
    lines: 'M7 5.5H3Q3 11 8 11.5M17 5.5H21Q21 11 16 11.5M12 13V18',
  },
  minus: { lines: 'M6 12H18' },
  save: { lines: 'M12 4V14.5M7.5 10.5L12 15L16.5 10.5M5 20H19' },
  cards: { solid: 'M4.5 9.5H14.5V19.5H4.5Z', lines: 'M9 4.5H19.5V15' },
} satisfies Record<string, { solid?: string; lines?: string }>;

export type GlyphName = keyof typeof GLYPHS;

export function Glyph({ name }: { name: GlyphName }): VNode {
  const { solid, lines }: { solid?: string; lines?: string } = GLYPHS[name];
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      {solid && <path d={solid} fill="currentColor" />}
      {lines && <path d={lines} />}
    </svg>
  );
}

/** A hand that taps what lies under its fingertip, to show a child where to touch. */
export function PointingHand(): VNode {
  return (
    <svg class="hand" viewBox="0 0 60 72" aria-hidden="true">
      <path d="M17 40V10a6 6 0 0 1 12 0V27a5 5 0 0 1 9.5 2a5 5 0 0 1 9 2.5a4.5 4.5 0 0 1 8.5 2.5V48c0 11-6 20-17 20H32c-7 0-11-4-15-10L5 42c-3-6 4-10 8-6Z" />
      <path d="M29 27V37M38.5 29V38M47.5 32V39" />
    </svg>
  );
}
