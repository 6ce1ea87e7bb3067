import { SaxesParser } from 'saxes';
import { LIMITS } from '../../core/limits.ts';
import { fail } from '../../core/problem.ts';
import { DRAWING } from '../../i18n/drawings.ts';
import { LIMIT } from '../../i18n/reading.ts';

export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: Element[];
  readonly line: number;
}

/** Editors wrap layers and groups far more deeply than people do. */
const MOST_DEPTH = 4 * LIMITS.nesting;

export function parseXml(text: string, file: string): Element {
  const parser = new SaxesParser();
  const top: Element = { name: '', attributes: {}, children: [], line: 1 };
  const open = [top];
  let line = 1;
  let count = 0;
  parser.on('error', ({ message }) =>
    fail('syntax', DRAWING.syntax({ reason: message.replace(/^[\d:]+ |\.$/g, '') }), { file, line: parser.line }),
  );
  parser.on('opentagstart', () => {
    line = parser.column === 0 ? parser.line - 1 : parser.line;
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (++count > LIMITS.values) fail('limit', LIMIT.values({ most: LIMITS.values }), { file, line });
    if (open.length > MOST_DEPTH) fail('limit', LIMIT.nesting({ most: MOST_DEPTH }), { file, line });
    const element = { name: name.replace(/^svg:/, ''), attributes, children: [], line };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.write(text).close();
  const [root] = top.children;
  return root?.name === 'svg' ? root : fail('syntax', DRAWING.syntax({ reason: 'no <svg>' }), { file, line: 1 });
}
