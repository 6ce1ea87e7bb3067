/** This name is written near the start of every file that shapedeck may later replace. */
export const GENERATOR = 'shapedeck';

/** Whether the start of a file says that shapedeck wrote it. */
export function namesGenerator(head: string): boolean {
  return /generator\W+(content\W+)?shapedeck\b/.test(head);
}

/** The newest version of the deck, manifest and log formats. */
export const FORMAT_VERSION = 1;
