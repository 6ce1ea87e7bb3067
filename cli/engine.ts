import { setFlagsFromString } from 'node:v8';

/** V8's defaults suit a server. A command is over in a second or two. */
export function tuneEngine(): void {
  // With memory to spare, a large deck's heap would grow to several times what is in use before it is collected.
  setFlagsFromString('--heap-growing-percent=15');
  // Optimising smaller pieces of code saves a seventh of the CPU time for 540 cards.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
}
