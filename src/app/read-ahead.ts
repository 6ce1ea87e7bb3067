import { availableParallelism } from 'node:os';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { assetPath } from '../core/assets.ts';
import { attempt, type Problem } from '../core/problem.ts';
import type { Draft } from '../deck/card-reader.ts';
import { isYamlCard } from '../deck/formats.ts';
import type { DeckSource } from '../deck/source.ts';

/** A card file that has been read, and its picture checked. */
export interface ReadCard {
  readonly file: string;
  readonly draft: Draft;
  readonly problems: readonly Problem[];
}

export interface ReadAhead {
  /** The card, if the other thread has got to it yet. It never waits. */
  take(file: string): ReadCard | undefined;
  stop(): void;
}

/** Fewer cards are read sooner than a thread starts. */
const LEAST_CARDS = 30;

/** A card that was sent between threads takes more memory than one read in place, so a huge deck gets only some help. */
export const SHARED_SHAPES = 12_000;

const running = new WeakMap<DeckSource, ReadAhead>();

/**
 * Has a second thread read the deck's YAML and JSON cards, last first, while this one loads the PDF writer and then reads
 * from the first. It only saves time: whatever it has not finished, or if it fails, is read here as usual.
 */
export function startReadingAhead(source: DeckSource): void {
  const files = attempt([], () => source.files())?.filter(isYamlCard) ?? [];
  if (files.length < LEAST_CARDS || availableParallelism() < 2) return;
  const { port1: results, port2: port } = new MessageChannel();
  const workerData = { root: source.root, files: files.toReversed(), port };
  const worker = new Worker(assetPath('dist', 'read-ahead.cjs'), { workerData, transferList: [port], execArgv: [] });
  worker.on('error', () => undefined).unref();
  const ready = new Map<string, ReadCard>();
  let isStopped = false;
  const stop = (): void => {
    if (!isStopped) void worker.terminate();
    isStopped = true;
  };
  running.set(source, {
    take(file) {
      for (let next = receiveMessageOnPort(results); next; next = receiveMessageOnPort(results))
        ready.set(next.message.file, next.message);
      // The two have met, and all the rest are ready.
      if (ready.has(file)) stop();
      return ready.get(file);
    },
    stop,
  });
}

/** What `startReadingAhead` began for this deck. It is given out once, so a later reading starts afresh. */
export function readingAhead(source: DeckSource): ReadAhead | undefined {
  const ahead = running.get(source);
  running.delete(source);
  return ahead;
}
