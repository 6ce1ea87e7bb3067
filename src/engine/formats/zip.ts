import {
  type Entry,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { LIMITS } from '../core/limits.ts';
import { sum } from '../core/list.ts';
import { Failure } from '../core/problem.ts';

const OPTIONS = {
  checkCrc32: true,
  // A file's name has no checksum, so damage to it shows only when its two copies in the zip are compared.
  strictness: 'strict',
  // Some mail programs and servers pad the files that they send.
  maxAppendedDataSize: 2 ** 16,
  // The callers check the names, so that they can say which one is wrong.
  filenameValidation: 'tolerant',
  // The letters of a name in an unknown Windows code page then become U+FFFD, and are not guessed.
  filenameEncoding: 'utf-8',
  useWebWorkers: false,
} as const;

export interface Unpacking {
  /** Whether to unpack the file with this name. */
  wanted(name: string): boolean;
  /** The most bytes that the wanted files may unpack to in total. */
  readonly most: number;
  tooLarge(): never;
  /** Some file needs a password. */
  locked(): never;
  damaged(): never;
}

/**
 * Unpacks the wanted files, and verifies their checksums. A zip whose stated sizes are too large is refused at once,
 * and a file that outgrows its stated size is damaged.
 */
export async function unzipped(bytes: Uint8Array, unpacking: Unpacking): Promise<Map<string, Uint8Array>> {
  const { wanted, most, tooLarge, locked, damaged } = unpacking;
  try {
    const files = await filesIn(bytes, tooLarge);
    if (files.some(({ encrypted }) => encrypted)) locked();
    const chosen = new Set(files.filter(({ filename }) => wanted(filename)));
    if (sum([...chosen], ({ uncompressedSize }) => uncompressedSize) > most) tooLarge();
    const contents = new Map<string, Uint8Array>();
    for (const file of files) {
      if (chosen.has(file)) contents.set(file.filename, await file.getData(new Uint8ArrayWriter()));
      // Only its header is checked, since it may be a wanted file whose name is damaged.
      else await file.getData(new Uint8ArrayWriter(), { checkOverlappingEntryOnly: true });
    }
    return contents;
  } catch (thrown) {
    if (thrown instanceof Failure) throw thrown;
    return damaged();
  }
}

async function filesIn(bytes: Uint8Array, tooLarge: () => never): Promise<FileEntry[]> {
  const entries: Entry[] = [];
  for await (const entry of new ZipReader(new Uint8ArrayReader(bytes), OPTIONS).getEntriesGenerator())
    if (entries.push(entry) > LIMITS.values) tooLarge();
  // An entry that is marked as a folder and still has contents is a file with a damaged mark.
  return entries.filter((entry): entry is FileEntry => !entry.directory || entry.uncompressedSize > 0);
}
