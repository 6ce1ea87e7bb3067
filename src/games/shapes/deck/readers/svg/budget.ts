import { LIMITS } from '../../../../../engine/core/limits.ts';
import { fail } from '../../../../../engine/core/problem.ts';
import { LIMIT } from '../../../../../engine/formats/words.ts';
import { SHAPES_LIMITS } from '../../../rules/limits.ts';
import { DRAWING } from './words.ts';

const KINDS = {
  elements: { most: LIMITS.values, advice: LIMIT.values },
  /** Editors wrap layers and groups far more deeply than people do. */
  depth: { most: 4 * LIMITS.nesting, advice: LIMIT.nesting },
  nodes: { most: SHAPES_LIMITS.pathNodes, advice: DRAWING.manyNodes },
  /** Characters that XML entities add, or that are read again each time a `use` shows an element. */
  characters: { most: 2 * LIMITS.fileBytes, advice: LIMIT.values },
  /** Rules, selectors and declarations. */
  styles: { most: 20_000, advice: DRAWING.intricate },
  /** Comparisons of a selector with an element, or of a point with a clip. */
  steps: { most: 5_000_000, advice: DRAWING.intricate },
};

type Kind = keyof typeof KINDS;

/** Counts the work that one file causes, since a few lines of SVG can ask for any amount. */
export class Budget {
  private readonly spent = new Map<Kind, number>();

  constructor(readonly file: string) {}

  spend(kind: Kind, amount: number, line: number): void {
    const total = (this.spent.get(kind) ?? 0) + amount;
    this.spent.set(kind, total);
    this.requireWithinLimit(kind, total, line);
  }

  requireWithinLimit(kind: Kind, amount: number, line: number): void {
    const { most, advice } = KINDS[kind];
    if (amount > most) fail('limit', advice({ most }), { file: this.file, line });
  }
}
