/** What a tab's entry in the browser's history holds. It survives a reload, so each tab comes back to its own game. */
interface TabMark {
  /** The key of the game in storage. */
  readonly game?: string;
  /** How many entries the page has added below this one. */
  readonly depth: number;
}

export function tabMark(): TabMark {
  const { state } = history;
  // Version 1 of the page stored only the game's key here.
  return typeof state === 'string' ? { game: state, depth: 0 } : { depth: 0, ...state };
}

export function markTab(changed: Partial<TabMark>): void {
  history.replaceState({ ...tabMark(), ...changed }, '');
}
