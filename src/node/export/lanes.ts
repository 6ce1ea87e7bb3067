import { availableParallelism } from 'node:os';
import { range } from '../../engine/core/list.ts';

/** The most pixels that are rendered at the same time. Each takes about 16 bytes of memory. */
const PIXELS_AT_ONCE = 12_000_000;

/** How many images of this many pixels to draw in parallel: one more than there are cores, if memory allows. */
export function lanesFor(pixels: number): number {
  return Math.max(1, Math.min(availableParallelism() + 1, Math.floor(PIXELS_AT_ONCE / pixels)));
}

/** Works through the items, several at a time. After a failure it starts no more, and waits for those under way. */
export async function inLanes<T>(items: Iterable<T>, lanes: number, work: (item: T) => Promise<void>): Promise<void> {
  // A loop that throws closes the generator, and so ends the other loops.
  const queue = (function* () {
    yield* items;
  })();
  const results = await Promise.allSettled(
    range(lanes).map(async () => {
      for (const item of queue) await work(item);
    }),
  );
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}
