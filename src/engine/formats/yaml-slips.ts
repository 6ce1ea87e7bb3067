// Finds common typing mistakes in YAML. The parser may stop far below the mistake, and its messages are written for
// programmers.

import type { Advice } from '../core/problem.ts';
import { quotable } from '../language/suggest.ts';
import { READING } from './words.ts';

interface Mistake {
  readonly advice: Advice;
  readonly offset: number;
}

/** A comment, a quoted text or its lone opening mark, or a bracket. */
const TOKEN =
  /(?<=^|\s)#.*|(?<=(?:^|[:,[{-])[ \t]{0,80})(?:"(?:[^"\\\n]|\\.){0,4000}"|'(?:[^'\n]|''){0,4000}'(?!')|["'])|[[\]{}]/gm;

/** A bracket or a quotation mark that has not been closed yet. */
interface OpenMark {
  readonly mark: string;
  readonly offset: number;
  /** Set if a value after the mark starts with #, which turns the rest of its line into a comment. */
  hash?: Mistake;
}

/** The common mistake that made the parser stop at `stop`, if one can be found. */
export function likelyMistake(text: string, stop: number): Mistake | undefined {
  const lineSoFar = text.slice(text.lastIndexOf('\n', stop - 1) + 1, stop);
  if (text[stop] === '\t' && /^[\s?:-]*$/.test(lineSoFar)) return { advice: READING.tabs(), offset: stop };
  const inner = openMarks(text.slice(0, stop)).at(-1);
  if (inner?.hash) return inner.hash;
  // While a mark is open, the parser reads on until the text ends or a line is indented too little.
  const ranOut = stop === text.trimEnd().length || lineSoFar.trim() === '';
  if (inner && ranOut && staysOpen(inner, text, stop))
    return { advice: READING.unclosed({ mark: inner.mark }), offset: inner.offset };
  return missingQuotes(text, stop);
}

function staysOpen({ mark, offset }: OpenMark, text: string, stop: number): boolean {
  if (mark === '[' || mark === '{') return openMarks(text).some((each) => each.offset === offset);
  // A quoted text may run over several lines. Two single quotes, or a backslash, keep a mark from closing it.
  const quoted = text.slice(offset + 1, stop).replace(mark === '"' ? /\\./g : /''/g, '');
  return !quoted.includes(mark);
}

/** The marks that are still open at the end of a text, outermost first. */
function openMarks(text: string): OpenMark[] {
  const open: OpenMark[] = [];
  for (const { 0: token, index: offset } of text.matchAll(TOKEN)) {
    const inner = open.at(-1);
    const before = text.slice(Math.max(0, offset - 80), offset);
    if (token.startsWith('#')) {
      const word = quotable(/^#[^\s,\]}]*/.exec(token)?.[0]);
      const isValue = word.length > 1 && (/:[ \t]+$/.test(before) || /[\]}]/.test(token));
      if (inner && isValue) inner.hash ??= { advice: READING.hash({ word }), offset };
    } else if (/^[\]}]$/.test(token)) open.pop();
    // Outside brackets, a bracket or quotation mark in the middle of a text is an ordinary character.
    else if (token.length === 1 && (inner || /(^|[\n:-])[ \t]*$/.test(before))) open.push({ mark: token, offset });
  }
  return open;
}

function missingQuotes(text: string, offset: number): Mistake | undefined {
  const start = text.lastIndexOf('\n', offset - 1) + 1;
  const line = /.*/.exec(text.slice(start, start + 1000))?.[0].trim() ?? '';
  const value = /^(?:- +)*(?:[\w-]+: +)?(.*)/.exec(line)?.[1] ?? '';
  if (/^[^"'[{][^#]*:(\s|$)/.test(value) && /^(- +)*[\w-]+: /.test(line))
    return { advice: READING.colon({ text: quotable(value) }), offset };
  if (/[{,]\s*[\w-]+: +[^\s,"'[\]{}][^,"'[\]{}]*: /.test(line)) return { advice: READING.colonInBrackets(), offset };
  const startsWithMark = /^[@`%]|^(["'[]).*["'\]] +[^\s#:,"'\]}][^"'\]}]*$/.test(value);
  return startsWithMark ? { advice: READING.leadingMark({ mark: value.charAt(0) }), offset } : undefined;
}
