import type { Text } from '../../../engine/language/language.ts';
import type { Contents, FileEdit } from '../../../engine/studio/contents.ts';
import type { FolderFault } from '../../../engine/studio/page.ts';

/** Where a deck lives. Its methods throw a `StoreFault`. */
export interface Store {
  /** Undefined if there is no such deck. */
  read(): Promise<Stored | undefined>;
  /**
   * Makes all the edits, after which the deck should hold `files`. If any file differs from its edit's `was`, it
   * changes nothing and returns false. A store that may lose the deck keeps `changesAtRisk` for the next `read`.
   */
  write(edits: readonly FileEdit[], files: Contents, changesAtRisk: number): Promise<boolean>;
  /** Calls `changed` whenever another tab or program may have changed the deck. */
  follow(changed: () => void): void;
  markDownloaded?(): Promise<void>;
}

export interface Stored {
  readonly files: Contents;
  /** Why some files are missing. */
  readonly faults?: readonly FolderFault[];
  /** Whether the user has a zip of just these files. */
  readonly downloaded?: boolean;
  /** How many changes were made since the deck was new or last downloaded. */
  readonly changesAtRisk?: number;
}

export class StoreFault extends Error {
  constructor(readonly words: Text) {
    super();
  }
}
