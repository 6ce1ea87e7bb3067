// Files on their way between the page and the user's disk.

import { extensionOf } from '../engine/deck/source.ts';

/** A download's URL is revoked after this long, which leaves time for a phone to ask where to save the file. */
const KEEP_MS = 600_000;

export function download(name: `${string}.${'pdf' | 'zip' | 'json'}`, content: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: `application/${extensionOf(name)}` }));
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

export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
