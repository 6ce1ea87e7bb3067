/** One element of the page, which is replaced whole when it changes. */
export interface Block {
  /** That of the element. */
  readonly id: string;
  readonly html: string;
}

export interface Page {
  readonly lang: string;
  readonly title: string;
  /** Of the body. */
  readonly classes: string;
  /** The children of each element, by its id. One that lies inside a block comes after that block's own. */
  readonly slots: Readonly<Record<string, readonly Block[]>>;
}

/** What the browser is sent: the order of all blocks, and the HTML of those that it does not have yet. */
export interface Update extends Omit<Page, 'slots'> {
  readonly slots: Readonly<Record<string, readonly string[]>>;
  readonly blocks: readonly Block[];
  /** The id of the card that was just saved. */
  readonly saved?: string;
}

export function updateOf(before: Page | undefined, page: Page, saved?: string): Update {
  const blocksOf = (some?: Page): Block[] => Object.values(some?.slots ?? {}).flat();
  const known = new Map(blocksOf(before).map(({ id, html }) => [id, html]));
  return {
    ...page,
    slots: Object.fromEntries(Object.entries(page.slots).map(([slot, blocks]) => [slot, blocks.map(({ id }) => id)])),
    blocks: blocksOf(page).filter(({ id, html }) => known.get(id) !== html),
    saved,
  };
}
