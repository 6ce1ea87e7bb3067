import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { joinedBytes } from '../core/bytes.ts';
import { LIMITS } from '../core/limits.ts';
import { Failure } from '../core/problem.ts';

/**
 * How many packed bytes are unpacked at a time. Deflate expands about 1,000 times at most, so one step cannot go far
 * past the limit.
 */
const STEP = 4096;

export interface Unpacking {
  /** Whether to unpack the entry with this name. */
  wanted(name: string): boolean;
  /** The most bytes that the wanted entries may unpack to in total. */
  readonly most: number;
  tooLarge(): never;
  damaged(): never;
}

/**
 * Unpacks the wanted entries. A zip whose stated sizes are too large is refused at once. The stated sizes may be false,
 * so the unpacked bytes are counted too.
 */
export function unzipped(bytes: Uint8Array, { wanted, most, tooLarge, damaged }: Unpacking): Map<string, Uint8Array> {
  const entries = new Map<string, Uint8Array[]>();
  const listed = new Set<string>();
  let [stated, count, unpacked] = [0, 0, 0];
  const zip = new Unzip((entry) => {
    if (!wanted(entry.name)) return;
    const pieces: Uint8Array[] = [];
    entries.set(entry.name, pieces);
    entry.ondata = (fault, piece) => {
      if (fault) throw fault;
      unpacked += piece.length;
      if (unpacked > most) tooLarge();
      pieces.push(piece);
    };
    entry.start();
  });
  zip.register(UnzipInflate);
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (wanted(name)) listed.add(name);
        if (listed.has(name)) stated += originalSize;
        if (stated > most || ++count > LIMITS.values) tooLarge();
        return false;
      },
    });
    for (let at = 0; at < bytes.length; at += STEP) zip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  } catch (thrown) {
    if (thrown instanceof Failure) throw thrown;
    damaged();
  }
  // fflate passes over an entry whose header is damaged.
  if (entries.size < listed.size) damaged();
  return new Map([...entries].map(([name, pieces]) => [name, joinedBytes(pieces)]));
}
