// The parser stops where it can no longer go on, which may be far below the slip, and words it for programmers.

import type { Advice } from '../core/problem.ts';
import { quotable } from '../language/suggest.ts';
import { READING } from './words.ts';

interface Slip {
  readonly advice: Advice;
  readonly offset: number;
}

/** A comment, a quoted text or its lone opening mark, or a bracket. */
const TOKEN =
  /(?<=^|\s)#.*|(?<=(?:^|[:,[{-])[ \t]{0,80})(?:"(?:[^"\\\n]|\\.){0,4000}"|'(?:[^'\n]|''){0,4000}'|["'])|[[\]{}]/gm;
const ENDS_TOO_SOON = /deficient indentation|unexpected end/;

/** The everyday slip that made the parser stop at `stop`, if there is one. */
export function slipBehind(text: string, stop: number, reason: string): Slip | undefined {
  return unclosed(text.slice(0, stop), reason) ?? unquoted(text, stop);
}

function unclosed(text: string, reason: string): Slip | undefined {
  const open: { readonly mark: string; readonly offset: number; hash?: Slip }[] = [];
  for (const { 0: token, index: offset } of text.matchAll(TOKEN)) {
    const inner = open.at(-1);
    const before = text.slice(Math.max(0, offset - 80), offset);
    if (token.startsWith('#')) {
      const word = quotable(/^#[^\s,\]}]*/.exec(token)?.[0]);
      const isValue = word.length > 1 && (/:[ \t]+$/.test(before) || /[\]}]/.test(token));
      if (inner && isValue) inner.hash ??= { advice: READING.hash({ word }), offset };
    } else if (/^[\]}]$/.test(token)) open.pop();
    // Outside brackets, one in the middle of a text is only a letter.
    else if (token.length === 1 && (inner || /(^|[\n:-])[ \t]*$/.test(before))) open.push({ mark: token, offset });
  }
  const inner = open.at(-1);
  if (!inner || inner.hash || !ENDS_TOO_SOON.test(reason)) return inner?.hash;
  return { advice: READING.unclosed({ mark: inner.mark }), offset: inner.offset };
}

function unquoted(text: string, offset: number): Slip | undefined {
  const start = text.lastIndexOf('\n', offset - 1) + 1;
  const line = /.*/.exec(text.slice(start, start + 1000))?.[0].trim() ?? '';
  const value = /^(?:- +)*(?:[\w-]+: +)?(.*)/.exec(line)?.[1] ?? '';
  if (/^[^"'[{][^#]*:(\s|$)/.test(value) && /^(- +)*[\w-]+: /.test(line))
    return { advice: READING.colon({ text: quotable(value) }), offset };
  if (/[{,]\s*[\w-]+: +[^\s,"'[\]{}][^,"'[\]{}]*: /.test(line)) return { advice: READING.colonInBrackets(), offset };
  const startsWithMark = /^[@`%]|^(["'[]).*["'\]] +[^\s#:,"'\]}][^"'\]}]*$/.test(value);
  return startsWithMark ? { advice: READING.leadingMark({ mark: value.charAt(0) }), offset } : undefined;
}
