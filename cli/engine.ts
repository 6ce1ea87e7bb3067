import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const LARGE_HEAP_BYTES = 64 * 2 ** 20;

/**
 * Tunes V8 for a command that is over in a second or two, since its defaults suit a long-running server. The figures
 * below are for a build of 540 cards.
 */
export function tuneEngine(): void {
  // Much of a run is spent waiting for optimised code, and these flags make V8 produce it sooner. The first saves a
  // sixth of the CPU time, and the other two together a tenth.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  setFlagsFromString('--no-turbo-inline-array-builtins');
  setFlagsFromString('--no-turbo-loop-peeling');

  // Once the heap is large, its growth is limited, or it would reach several times what is in use. That saves a sixth
  // of the memory for 5,400 cards.
  const watch = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_HEAP_BYTES) return;
    setFlagsFromString('--heap-growing-percent=10');
    clearInterval(watch);
  }, 100).unref();
}
