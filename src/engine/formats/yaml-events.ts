import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { LIMITS, pastLimit } from '../core/limits.ts';
import type { Advice } from '../core/problem.ts';
import { READING } from './words.ts';
import { slipBehind } from './yaml-slips.ts';

/** A group of entries is a map that holds a list. The rest is room for the keys above and below the groups. */
export const MOST_DEPTH = 2 * LIMITS.nesting + 6;
/** The parser counts a few more levels than the tree has. Its own limit only keeps it from running out of stack. */
const PARSER_DEPTH = MOST_DEPTH + 4;

/** Ends the reading with a problem at an offset into the text. */
export type Refuse = (code: string, advice: Advice, offset: number) => never;

/** What js-yaml's parser finds in a text. Its errors have no codes, so their cause is told from where it stopped. */
export function eventsOf(text: string, refuse: Refuse): Event[] {
  const result = eventsOrError(text, PARSER_DEPTH);
  if (!(result instanceof YAMLException)) return result;
  const stop = Math.min(result.mark?.position ?? 0, text.trimEnd().length);
  // If the parser gets further when it may go deeper, the depth was what stopped it.
  const deeper = eventsOrError(text, 2 * PARSER_DEPTH);
  if (!(deeper instanceof YAMLException) || deeper.mark?.position !== result.mark?.position)
    return refuse('limit', pastLimit('nesting'), stop);
  const slip = slipBehind(text, stop);
  return refuse('syntax', slip?.advice ?? READING.syntax({ reason: result.reason }), slip?.offset ?? stop);
}

function eventsOrError(text: string, maxDepth: number): Event[] | YAMLException {
  try {
    return parseEvents(text, { maxDepth });
  } catch (thrown) {
    if (thrown instanceof YAMLException) return thrown;
    throw thrown;
  }
}
