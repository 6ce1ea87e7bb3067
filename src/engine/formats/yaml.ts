import { LIMITS, pastLimit } from '../core/limits.ts';
import { fail, type Place } from '../core/problem.ts';
import { type KeyPath, lineFinder, type Parsed, type SourceFile } from '../deck/source.ts';
import { decode } from './encoding.ts';
import { READING } from './words.ts';
import type { Refuse } from './yaml-events.ts';
import { withPlainSpaces, type YamlEntry, yamlTree } from './yaml-tree.ts';

/** Lines that are not YAML, and that its parser would blame on something else. */
const FOREIGN_LINES = [
  [/^```/m, READING.fence],
  [/^[ \t]*\/[/*]/m, READING.slashComment],
] as const;

/** Keys are read whatever their case, and in either spelling of "colour". */
export function plainKey(key: string): string {
  const lower = key.trim().toLowerCase();
  return lower === 'color' ? 'colour' : lower === 'colors' ? 'colours' : lower;
}

export interface ParsedYaml extends Parsed {
  /** The file's text, which the offsets of its nodes refer to. */
  readonly text: string;
  /** How the value at `path` was written, if there is one. */
  entryAt(path: KeyPath): YamlEntry | undefined;
}

/** Reads YAML or JSON, and keeps the place of every value. Fails on a file that cannot be read. */
export function parseYaml(file: SourceFile, keyOf: (key: string) => string = plainKey): ParsedYaml {
  if (file.bytes.length > LIMITS.yamlBytes) fail('limit', pastLimit('yamlBytes'), { file: file.name });
  const text = withPlainSpaces(decode(file).text);
  const lineAt = lineFinder(text);
  const refuse: Refuse = (code, advice, offset) => fail(code, advice, { file: file.name, line: lineAt(offset) });
  for (const [pattern, advice] of FOREIGN_LINES) {
    const offset = text.search(pattern);
    if (offset >= 0) refuse('syntax', advice(), offset);
  }
  const root = yamlTree(text, keyOf, refuse) ?? refuse('syntax', READING.empty(), 0);

  /** The entry at `path`, or else the nearest one above it. */
  const nearest = (path: KeyPath): { entry: YamlEntry; isExact: boolean } => {
    let entry: YamlEntry = { node: root };
    for (const key of path) {
      const child = entry.node.children?.get(key);
      if (!child) return { entry, isExact: false };
      entry = child;
    }
    return { entry, isExact: true };
  };
  const entryAt = (path: KeyPath): YamlEntry | undefined => {
    const { entry, isExact } = nearest(path);
    return isExact ? entry : undefined;
  };
  return {
    text,
    entryAt,
    value: root.value,
    placeOf(path) {
      const { key, node } = nearest(path).entry;
      return { file: file.name, line: lineAt((key ?? node).start) };
    },
    spanOf(path) {
      const node = entryAt(path)?.node;
      return node && { start: node.start, end: node.end };
    },
  };
}

/** Whether a file holds nothing but comments. */
export function isBlankYaml(file: SourceFile): boolean {
  return !/^[ \t]*(?!---)[^#\s]/m.test(decode(file).text);
}

/** Stands for a file that is blank or absent, and so sets nothing. */
export function emptyYaml(place: Place): ParsedYaml {
  return { text: '', value: {}, entryAt: () => undefined, placeOf: () => place, spanOf: () => undefined };
}
