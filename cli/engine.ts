import { setFlagsFromString } from 'node:v8';

/** From then on, a command is taken to be working on a large deck. */
const LONG_RUN_MS = 3000;

/** V8's defaults suit a server. A command is over in a second or two. */
export function tuneEngine(): void {
  // Optimising smaller pieces of code saves a seventh of the CPU time for 540 cards.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  // The space for new objects takes its full size at once, and so is collected less often.
  setFlagsFromString('--semi-space-growth-factor=16');
  // With memory to spare, a large deck's heap would grow to several times what is in use before it is collected.
  setTimeout(() => setFlagsFromString('--heap-growing-percent=15'), LONG_RUN_MS).unref();
}
