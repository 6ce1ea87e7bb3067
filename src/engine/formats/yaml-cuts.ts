// Finds texts that are valid YAML, but that it does not read whole: a # starts a comment, and in brackets a comma starts
// another item.

import { error, type Problem, warning } from '../core/problem.ts';
import type { KeyPath } from '../deck/source.ts';
import { READING } from './words.ts';
import type { ParsedYaml } from './yaml.ts';
import type { YamlEntry, YamlNode } from './yaml-tree.ts';

/** A comment with no space after its #, on the line of a value or on the next. A second comment is not part of it. */
const TIGHT_COMMENT = /(?<gap>[ \t]*\r?\n[ \t]*|[ \t]+)(?<lost>#[\p{L}\p{Nd}].*?)(?=[ \t]#[ \t]|$)/muy;
const AFTER_KEY = /["']?[ \t]*:/y;

/**
 * A problem for each text at or below `path` that a # cuts short. Use it on texts that are printed. Before a digit the #
 * is surely meant as "number", which is an error. Before a letter it may be a hashtag or a comment, which is a warning.
 */
export function cutTextProblems(parsed: ParsedYaml, path: KeyPath): Problem[] {
  const entry = parsed.entryAt(path);
  if (!entry) return [];
  const node = entry.node.target ?? entry.node;
  if (node.children) return [...node.children.keys()].flatMap((key) => cutTextProblems(parsed, [...path, key]));
  const lost = lostWords(parsed.text, { key: entry.key, node });
  if (lost === undefined) return [];
  const quoted = JSON.stringify(`${node.typed} ${lost}`.trim());
  const report = /^#\p{Nd}/u.test(lost) ? error : warning;
  return [report('cut-text', READING.cutText({ lost, quoted }), parsed.placeOf(path))];
}

function lostWords(text: string, { key, node }: YamlEntry): string | undefined {
  const matchAt = (pattern: RegExp, offset: number): RegExpExecArray | null => {
    pattern.lastIndex = offset;
    return pattern.exec(text);
  };
  if (node.form !== 'plain' && !(node.form === 'empty' && key)) return undefined;
  const end = node.form === 'empty' && key ? key.end + (matchAt(AFTER_KEY, key.end)?.[0].length ?? 0) : node.end;
  const { gap = '', lost } = matchAt(TIGHT_COMMENT, end)?.groups ?? {};
  // On the next line, only what is indented as the rest of a text would be is taken for one.
  const columnOf = (offset: number): number => offset - text.lastIndexOf('\n', offset - 1) - 1;
  const leastColumn = (): number => (key ? columnOf(key.start) + 1 : columnOf(node.start));
  return gap.includes('\n') && columnOf(end + gap.length) < leastColumn() ? undefined : lost?.trim();
}

/**
 * The neighbours in the list at `path` that only a comma parts: both have no quotes, and they stand on one line. They
 * may have been meant as one text.
 */
export function partedByCommas({ text, entryAt }: ParsedYaml, path: KeyPath): [before: string, after: string][] {
  const items = [...(entryAt(path)?.node.children?.values() ?? [])].map(({ node }) => node);
  return items.slice(1).flatMap((after, index): [string, string][] => {
    const before = items[index] as YamlNode;
    const areBare = before.form === 'plain' && after.form === 'plain';
    return areBare && /^ *, *$/.test(text.slice(before.end, after.start))
      ? [[`${before.typed}`, `${after.typed}`]]
      : [];
  });
}
