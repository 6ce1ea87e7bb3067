import { isSameData, memoizeWeakly } from '../../../../engine/core/list.ts';
import type { LabelledEntry } from '../../deck/readers/yaml/card-schema.ts';
import type { Address, Selection } from './scene.ts';

type Entries = readonly LabelledEntry[];

/**
 * The selection after Undo or another program has turned the entries `before` into `after`. It holds the same shapes,
 * wherever in the list they now are. One that is gone, or cannot be told from the others, is no longer selected.
 */
export function followedSelection(before: Entries, after: Entries, selection: Selection): Selection {
  if (before === after) return selection;
  return selection.flatMap((selected) => {
    const address = followedAddress(before, after, selected.address);
    return address ? { ...selected, address } : [];
  });
}

function followedAddress(before: Entries, after: Entries, [index, ...inner]: Address): Address | undefined {
  if (index === undefined) return [];
  const found = newIndexes(before, after)[index];
  if (found === undefined) return undefined;
  const rest = followedAddress(contentsOf(before[index]), contentsOf(after[found]), inner);
  return rest && [found, ...rest];
}

const textOf = memoizeWeakly((entry: LabelledEntry) => JSON.stringify(entry));

function contentsOf(entry: LabelledEntry | undefined): Entries {
  return entry && 'group' in entry ? entry.group : [];
}

/**
 * For each entry of `before`, its index in `after`. An entry is recognised if it is unchanged, or if it was edited in
 * place while no entry was added, removed or reordered.
 */
function newIndexes(before: Entries, after: Entries): (number | undefined)[] {
  const unclaimed: (string | undefined)[] = after.map(textOf);
  const unchanged = before.map((entry) => {
    const index = unclaimed.indexOf(textOf(entry));
    if (index < 0) return undefined;
    unclaimed[index] = undefined;
    return index;
  });
  const isInOrder = before.length === after.length && unchanged.every((now, index) => (now ?? index) === index);
  if (!isInOrder) return unchanged;
  return before.map((entry, index) => (isSameData(kindOf(entry), kindOf(after[index])) ? index : undefined));
}

/** What moving, resizing, turning and recolouring leave as it is. */
function kindOf(entry: LabelledEntry | undefined): unknown {
  return entry && [entry.part, 'group' in entry ? 'group' : 'points' in entry ? 'triangle' : entry.shape];
}
