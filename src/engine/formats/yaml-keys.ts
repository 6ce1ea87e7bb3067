import type { KeyPath } from '../deck/source.ts';
import { plainKey } from './yaml.ts';
import { inline, type LayoutNode, layoutOf, textOf } from './yaml-layout.ts';

const KEY = /^(?:"[^"]*"|'[^']*'|[^:]*?)(?=\s*:)/;

/**
 * Renames keys of the map at `path` in a valid YAML or JSON text. They keep their places and their comments. A key that
 * is not written out there, but comes through an alias, stays as it is.
 */
export function withRenamedKeys(text: string, path: KeyPath, renamed: ReadonlyMap<string, string>): string {
  const layout = layoutOf(text);
  const itemsOf = (node: LayoutNode | undefined) => (node?.kind === 'map' ? node.items : []);
  const map = path.reduce(
    (node, step) => itemsOf(node).find(({ key = '' }) => plainKey(key) === step)?.node,
    layout.root,
  );
  for (const item of itemsOf(map)) {
    const key = renamed.get(plainKey(item.key ?? ''));
    if (key !== undefined) item.head = item.head.replace(KEY, (old) => inline(key, old.startsWith('"')));
  }
  return textOf(layout, text.includes('\r\n') ? '\r\n' : '\n', (leaf) => leaf.text);
}
