import { setFlagsFromString } from 'node:v8';

/** From then on, a command is taken to be working on a large deck. */
const LONG_RUN_MS = 3000;

/** V8's defaults suit a server. A command is over in a second or two. */
export function tuneEngine(): void {
  // Much of a run is spent waiting for optimised code. Each of these has it come sooner: the first saves a seventh of the
  // CPU time for 540 cards, and the other two together as much again.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  setFlagsFromString('--no-turbo-inline-array-builtins');
  setFlagsFromString('--no-turbo-loop-peeling');
  // These two spare collections, which saves a tenth of the time for 540 cards. The space for new objects grows at once.
  setFlagsFromString('--semi-space-growth-factor=16');
  // Only a long run is held back: with memory to spare, a large deck's heap would grow to several times what is in use.
  setTimeout(() => setFlagsFromString('--heap-growing-percent=15'), LONG_RUN_MS).unref();
}
