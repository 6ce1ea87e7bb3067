// Files on their way between the page and the user's disk.

import { LIMITS } from '../../engine/core/limits.ts';
import { extensionOf } from '../../engine/deck/source.ts';
import type { Text } from '../../engine/language/language.ts';
import { DECK_SCREEN } from './words.ts';

/** The browser must have begun to save a file before its address is given up. */
const KEEP_MS = 60_000;

export function download(name: `${string}.${'pdf' | 'zip'}`, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as BlobPart], { type: `application/${extensionOf(name)}` }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** Asks for files with these extensions. If the user gives none, it never resolves. */
export function chooseFiles(extensions: readonly string[], multiple = false): Promise<File[]> {
  const accept = extensions.map((extension) => `.${extension}`).join();
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  return new Promise((chosen) => {
    input.addEventListener('change', () => chosen([...(input.files ?? [])]));
    input.click();
  });
}

/** Why a deck cannot hold a file, if it is too large. */
export function sizeFault({ name, size }: File): Text | undefined {
  const most = LIMITS.fileBytes;
  return size > most ? DECK_SCREEN.tooLarge({ file: name, most: most / 2 ** 20 }) : undefined;
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
