const BUSY_MS = 50;

let lastPause = performance.now();

/** Awaited between the steps of long work. Now and then it lets events through, or Ctrl+C would wait for the end. */
export async function pause(): Promise<void> {
  if (performance.now() - lastPause < BUSY_MS) return;
  await new Promise((resume) => setImmediate(resume));
  lastPause = performance.now();
}
