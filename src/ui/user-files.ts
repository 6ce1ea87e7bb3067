// Files on their way between the page and the user's disk.

import { extensionOf } from '../engine/deck/source.ts';

/** A download's URL is revoked after this long, which leaves time for a phone to ask where to save the file. */
const KEEP_MS = 600_000;

type FileName = `${string}.${'pdf' | 'zip' | 'json' | 'html'}`;

export function fileOf(name: FileName, content: Uint8Array | string): File {
  const extension = extensionOf(name);
  return new File([content as BlobPart], name, {
    type: `${extension === 'html' ? 'text' : 'application'}/${extension}`,
  });
}

export function download(name: FileName, content: Uint8Array | string): void {
  const href = URL.createObjectURL(fileOf(name, content));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** Every phone knows these kinds of file. Asked for one that it does not know, such as .yaml, iOS greys those files out. */
const KNOWN_EXTENSIONS = new Set(['zip', 'html', 'png', 'jpg', 'jpeg', 'gif', 'webp', 'avif', 'heic', 'heif', 'svg']);

/**
 * Asks for files with these extensions. The user may give others, so check what comes. If the user gives none, it never
 * resolves.
 */
export function chooseFiles(extensions: readonly string[], multiple = false): Promise<File[]> {
  const areKnown = extensions.every((each) => KNOWN_EXTENSIONS.has(each));
  return askForFiles({ multiple, ...(areKnown && { accept: extensions.map((each) => `.${each}`).join() }) });
}

/** Whether a page can ask for the device's own camera app, as it can on phones and tablets. */
export const hasCameraApp = (): boolean => 'capture' in HTMLInputElement.prototype;

/** Opens the camera app. Like `chooseFiles`, it never resolves if the user gives up. */
export function takePhoto(): Promise<File[]> {
  return askForFiles({ accept: 'image/*', capture: 'environment' });
}

function askForFiles(settings: Partial<Pick<HTMLInputElement, 'accept' | 'capture' | 'multiple'>>): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', id: 'chooser', hidden: true }, settings);
  // iOS may discard an input that is not in the page while the user is still choosing. It stays until the next one.
  document.getElementById(input.id)?.remove();
  document.body.append(input);
  return new Promise((chosen) => {
    input.addEventListener('change', () => chosen([...(input.files ?? [])]));
    input.click();
  });
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
