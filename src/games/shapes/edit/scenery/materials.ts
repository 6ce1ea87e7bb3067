import type { EverydayColour } from '../../rules/names.ts';

/** Ways to spread up to three colours over the beats of a motif. */
export type Pattern = 'plain' | 'accents' | 'alternating' | 'cycling' | 'mirrored' | 'ends' | 'middle';

/** How a kind of thing may be coloured. A cost of 0 is ideal and 3 is a stretch. What is not listed is never used. */
interface Colouring {
  /** Left out if any colour will do. */
  readonly colours?: Partial<Record<EverydayColour, number>>;
  readonly patterns: Partial<Record<Pattern, number>>;
}

const NATURAL = { plain: 0, accents: 0.6, alternating: 1.2, ends: 1.8 };
const SUNNY = { yellow: 0, orange: 0, red: 1.5, pink: 4 };

export const MATERIALS = {
  sun: { colours: SUNNY, patterns: { plain: 0 } },
  rays: { colours: { ...SUNNY, pink: 2 }, patterns: { plain: 0, accents: 0.3 } },
  moon: { colours: { yellow: 0, grey: 0, orange: 1 }, patterns: { plain: 0 } },
  star: {
    colours: { yellow: 0, orange: 0, red: 1, pink: 1, blue: 1, purple: 1, grey: 1, green: 2 },
    patterns: { plain: 0, accents: 0.1, alternating: 0.3, mirrored: 0.4, cycling: 0.5 },
  },
  cloud: { colours: { blue: 0, grey: 0, purple: 1, pink: 1.5 }, patterns: { plain: 0, alternating: 0.5 } },
  water: { colours: { blue: 0, green: 1.5, purple: 2, grey: 2, pink: 5 }, patterns: { plain: 0, alternating: 1.5 } },
  bubble: {
    colours: { blue: 0, green: 1, purple: 1, grey: 1, pink: 1, yellow: 1.6, orange: 2, red: 2 },
    patterns: { plain: 0, accents: 0.3, alternating: 0.4, cycling: 0.7 },
  },
  ice: {
    colours: { blue: 0, grey: 0, purple: 1, pink: 1.5, yellow: 2.5 },
    patterns: { plain: 0, accents: 0.3, alternating: 0.4, cycling: 0.8 },
  },
  grass: {
    colours: { green: 0, blue: 0.5, yellow: 0.6, orange: 1, brown: 1, pink: 1.3, purple: 2, red: 2 },
    patterns: NATURAL,
  },
  rock: {
    colours: { grey: 0, brown: 0, green: 0, blue: 0, purple: 0, black: 0, pink: 0.3, yellow: 0.5, orange: 0.5, red: 1 },
    patterns: { plain: 0.2, accents: 0, alternating: 0.8 },
  },
  snowcap: {
    colours: { yellow: 0, grey: 0, pink: 0.2, orange: 0.5, blue: 0.6, red: 1, green: 1, purple: 1 },
    patterns: { plain: 0 },
  },
  mountain: {
    colours: { blue: 0, grey: 0, green: 0, brown: 0, purple: 0, black: 0, pink: 0.9, orange: 1.5, red: 1.5 },
    patterns: { plain: 0, alternating: 0.6 },
  },
  crater: { colours: { yellow: 0, grey: 0, orange: 0 }, patterns: { plain: 0 } },
  tarmac: { colours: { grey: 0, black: 0, blue: 0, purple: 1, brown: 1 }, patterns: { plain: 0 } },
  marking: { colours: { yellow: 0, orange: 0, pink: 0.8, red: 0.8 }, patterns: { plain: 0, alternating: 1 } },
  paving: { patterns: { plain: 0, alternating: 0.1, ends: 0.9, mirrored: 1, cycling: 1, middle: 1.6 } },
  ornament: {
    patterns: { plain: 0.3, accents: 0, alternating: 0, mirrored: 0.1, cycling: 0.4, ends: 0.4, middle: 0.7 },
  },
  festive: {
    patterns: { plain: 1.2, accents: 0.5, alternating: 0.2, cycling: 0, mirrored: 0, ends: 1.2, middle: 1.5 },
  },
} as const satisfies Record<string, Colouring>;

export type Material = keyof typeof MATERIALS;

export function colouringOf(material: Material): Colouring {
  return MATERIALS[material];
}

/** Which of its colours a pattern gives to one of `beats` beats. Undefined if the pattern does not suit that many. */
export function colourIndex(pattern: Pattern, beat: number, beats: number, isAccent: boolean): number | undefined {
  const fromEnd = Math.min(beat, beats - 1 - beat);
  switch (pattern) {
    case 'plain':
      return 0;
    case 'accents':
      return Number(isAccent);
    case 'alternating':
      return beat % 2;
    case 'cycling':
      return beats >= 3 ? beat % 3 : undefined;
    case 'mirrored':
      return beats >= 4 ? fromEnd % 3 : undefined;
    case 'ends':
      return beats >= 3 ? Number(fromEnd === 0) : undefined;
    case 'middle':
      return beats >= 3 && beats % 2 === 1 ? Number(2 * beat === beats - 1) : undefined;
  }
}
