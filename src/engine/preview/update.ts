/** One element of the page, which is replaced whole when it changes. */
export interface Fragment {
  /** That of the element. */
  readonly id: string;
  readonly html: string;
}

/** All that the page shows at one moment. */
export interface Snapshot {
  readonly lang: string;
  readonly title: string;
  /** Of the body. */
  readonly classes: string;
  /** The children of each element, by its id. One that lies inside a fragment comes after that fragment's own. */
  readonly slots: Readonly<Record<string, readonly Fragment[]>>;
}

/** What the browser is sent: the order of all fragments, and the HTML of those that it does not have yet. */
export interface Update extends Omit<Snapshot, 'slots'> {
  readonly slots: Readonly<Record<string, readonly string[]>>;
  readonly fragments: readonly Fragment[];
  /** The id of the card that was just saved. */
  readonly saved?: string;
}

export function updateOf(before: Snapshot | undefined, snapshot: Snapshot, saved?: string): Update {
  const fragmentsOf = (some?: Snapshot): Fragment[] => Object.values(some?.slots ?? {}).flat();
  const known = new Map(fragmentsOf(before).map(({ id, html }) => [id, html]));
  return {
    ...snapshot,
    slots: Object.fromEntries(
      Object.entries(snapshot.slots).map(([slot, fragments]) => [slot, fragments.map(({ id }) => id)]),
    ),
    fragments: fragmentsOf(snapshot).filter(({ id, html }) => known.get(id) !== html),
    saved,
  };
}
