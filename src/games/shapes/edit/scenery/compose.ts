import { memoizeWeakly, sum } from '../../../../engine/core/list.ts';
import type { Random } from '../../../../engine/core/random.ts';
import type { Palette } from '../../deck/colours.ts';
import { FAIR } from '../../picture/fairness.ts';
import type { Picture } from '../../picture/picture.ts';
import { SHAPES, type ShapeKind } from '../../rules/features.ts';
import { SHAPES_LIMITS } from '../../rules/limits.ts';
import type { Motif } from './element.ts';
import { Painter, type Painting, rivalryCost, UNFAIR } from './painter.ts';
import { AIRY, type Arrangement, CLEARANCE, obstaclesOfCluster, squeezeCost } from './placing.ts';
import { narrowestGap, type Obstacles, obstaclesOf } from './room.ts';
import type { Theme } from './themes.ts';

/** Motifs with their colours, which together make a drawing playable. */
export interface Composition extends Painting {
  readonly motifs: readonly Motif[];
}

/** How many combinations of arrangements are tried for one scene. This bounds the time that an offer takes. */
const TRIALS = 260;
/** Each shape costs a little, so that the drawing is not drowned. */
const SHAPE_COST = 0.12;

const elementsOf = memoizeWeakly(({ motifs }: Arrangement) => motifs.flatMap(({ elements }) => elements));

/** Equal for scenes that a viewer would describe in the same words. */
export function likenessOf(motifs: readonly Motif[]): string {
  const kindsIn = ({ elements }: Motif): ShapeKind[] =>
    SHAPES.filter((kind) => elements.some(({ shape }) => shape === kind));
  return motifs
    .map((motif) => `${motif.name} ${kindsIn(motif)}`)
    .sort()
    .join();
}

/** Puts scenes together round one drawing. */
export class Composer {
  private readonly obstacles: Obstacles;
  private readonly painter: Painter;
  private readonly drawn: readonly number[];

  constructor(
    private readonly drawing: Picture,
    palette: Palette,
  ) {
    this.obstacles = obstaclesOf(drawing.map(({ figure }) => figure));
    this.painter = new Painter(drawing, palette);
    this.drawn = SHAPES.map((kind) => sum(drawing, ({ figure }) => Number(figure.kind === kind)));
  }

  /**
   * The best scene of a theme that a short random search finds, leaving out those whose likeness is in `seen`. Half of
   * the trials start afresh, and the others change one part of the best scene so far.
   */
  compose(theme: Theme, random: Random, seen: ReadonlySet<string>): Composition | undefined {
    const parts = theme.map((arrangers) =>
      arrangers
        .map((arrange) => arrange(this.obstacles).toSorted((a, b) => a.cost - b.cost))
        .filter(({ length }) => length > 0),
    );
    if (parts.some(({ length }) => length === 0)) return undefined;
    const pick = (lists: readonly (readonly Arrangement[])[]): Arrangement => {
      const list = lists[Math.floor(random() * lists.length)] as Arrangement[];
      // Squaring favours the cheap arrangements at the start of the list.
      return list[Math.floor(random() ** 2 * list.length)] as Arrangement;
    };
    let best: { chosen: readonly Arrangement[]; composition: Composition } | undefined;
    for (let trial = 0; trial < TRIALS; trial++) {
      const kept = trial > TRIALS / 2 ? best?.chosen : undefined;
      const changed = Math.floor(random() * parts.length);
      const chosen = parts.map((lists, at) => (at === changed ? undefined : kept?.[at]) ?? pick(lists));
      const composition = this.painted(chosen, best?.composition.cost ?? Infinity);
      if (composition && !seen.has(likenessOf(composition.motifs))) best = { chosen, composition };
    }
    return best?.composition;
  }

  /** The arrangements as a scene, if they leave each other room and cost less than `ceiling`. */
  private painted(chosen: readonly Arrangement[], ceiling: number): Composition | undefined {
    const elements = chosen.flatMap(elementsOf);
    const total = this.drawing.length + elements.length;
    if (total > SHAPES_LIMITS.shapes) return undefined;
    const [triangles = 0, circles = 0, squares = 0] = SHAPES.map(
      (kind, at) => (this.drawn[at] as number) + sum(elements, ({ shape }) => Number(shape === kind)),
    );
    let cost =
      sum(chosen, (arrangement) => arrangement.cost) +
      SHAPE_COST * elements.length +
      (total > FAIR.shapes ? UNFAIR : 0) +
      rivalryCost([triangles, circles, squares]);
    const filled = chosen.filter(({ motifs }) => motifs.length > 0).map((each) => obstaclesOfCluster(elementsOf(each)));
    for (const [at, one] of filled.entries())
      for (const other of filled.slice(0, at)) {
        const gap = cost < ceiling ? narrowestGap(one, other, CLEARANCE, AIRY) : 0;
        if (gap < CLEARANCE) return undefined;
        cost += squeezeCost(gap) / 2;
      }
    const motifs = chosen.flatMap((arrangement) => arrangement.motifs);
    const painting = cost < ceiling ? this.painter.paint(motifs, ceiling - cost) : undefined;
    return painting && { motifs, colours: painting.colours, cost: cost + painting.cost };
  }
}
