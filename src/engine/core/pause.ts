import { assets } from '../assets.ts';

const BUSY_MS = 50;

let lastPause = performance.now();

/**
 * Await this between the steps of long work. Now and then it lets waiting events run, so that Ctrl+C takes effect
 * before the work ends.
 */
export async function pause(): Promise<void> {
  if (performance.now() - lastPause < BUSY_MS) return;
  await assets().nextTurn();
  lastPause = performance.now();
}

/** Called now and then to report how far a piece of work has come. */
export type Progress = (what: string, done: number, total: number) => void;
