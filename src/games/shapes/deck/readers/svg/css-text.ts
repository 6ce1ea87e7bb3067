/** The parts of a CSS value between its commas, leaving those inside brackets alone. */
export function splitAtCommas(value: string): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of value.matchAll(/[(),]/g)) {
    depth += mark === '(' ? 1 : mark === ')' ? -1 : 0;
    if (mark !== ',' || depth > 0) continue;
    parts.push(value.slice(start, index));
    start = index + 1;
  }
  return [...parts, value.slice(start)].map((part) => part.trim());
}

/** The index of the bracket that closes the first one opened at or after `from`, or the text's length if none does. */
export function closingBracket(value: string, from: number): number {
  let depth = 0;
  for (let at = value.indexOf('(', from); at < value.length; at++) {
    if (value[at] === '(') depth++;
    else if (value[at] === ')' && --depth === 0) return at;
  }
  return value.length;
}

export function withoutComments(css: string): string {
  return css.replace(/\/\*.*?(\*\/|$)/gs, '').trim();
}
