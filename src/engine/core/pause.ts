import { assets } from '../assets.ts';

const BUSY_MS = 50;

let lastPause = performance.now();

/** Awaited between the steps of long work. Now and then it lets events through, or Ctrl+C would wait for the end. */
export async function pause(): Promise<void> {
  if (performance.now() - lastPause < BUSY_MS) return;
  await assets().nextTurn();
  lastPause = performance.now();
}

/** Told now and then how far a piece of work has come. */
export type Progress = (what: string, done: number, total: number) => void;
