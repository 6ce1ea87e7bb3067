import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { preview } from '../../../src/node/preview/index.ts';
import type { PreviewFlags } from '../../../src/node/preview/reader.ts';

export const PATIENT = { timeout: 30_000, interval: 100 };

/** A preview in this process, which stops when the test ends. */
export async function previewOf(deck: string, flags: PreviewFlags = {}) {
  const served = await preview(deck, 0, flags);
  onTestFinished(() => served.close());
  return served.addresses[0];
}

export function edit(deck: string, file: string, change: (text: string) => string) {
  writeFileSync(join(deck, file), change(readFileSync(join(deck, file), 'utf8')));
}

/** Collects what a browser would be sent. */
export async function updatesOf(address: string) {
  const updates = [];
  const { body } = await fetch(`${address}updates`);
  const collect = async () => {
    let text = '';
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      const events = (text + chunk).split('\n\n');
      text = events.pop();
      updates.push(...events.map((event) => JSON.parse(event.slice(event.indexOf('{')))));
    }
  };
  // The stream breaks when the server stops.
  collect().catch(() => {});
  return updates;
}
