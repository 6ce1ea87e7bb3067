import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { LIMITS, pastLimit } from '../core/limits.ts';
import type { Advice } from '../core/problem.ts';
import { READING } from './words.ts';
import { likelyMistake } from './yaml-slips.ts';

/**
 * Each nested group takes two levels, a map and its list. The other six allow for the keys above and below the groups.
 */
export const MOST_DEPTH = 2 * LIMITS.nesting + 6;
/** The parser counts a few more levels than the tree has. Its own limit only keeps it from running out of stack. */
const PARSER_DEPTH = MOST_DEPTH + 4;

/** Ends the reading with a problem at an offset into the text. */
export type Refuse = (code: string, advice: Advice, offset: number) => never;

/**
 * Parses a text into js-yaml's events. Its errors have no codes, so the cause is worked out from where the parser
 * stopped.
 */
export function eventsOf(text: string, refuse: Refuse): Event[] {
  const result = eventsOrError(text, PARSER_DEPTH);
  if (!(result instanceof YAMLException)) return result;
  const stop = Math.min(result.mark?.position ?? 0, text.trimEnd().length);
  // If the parser gets further when it may go deeper, the depth was what stopped it.
  const deeper = eventsOrError(text, 2 * PARSER_DEPTH);
  if (!(deeper instanceof YAMLException) || deeper.mark?.position !== result.mark?.position)
    return refuse('limit', pastLimit('nesting'), stop);
  const mistake = likelyMistake(text, stop);
  return refuse('syntax', mistake?.advice ?? READING.syntax({ reason: result.reason }), mistake?.offset ?? stop);
}

function eventsOrError(text: string, maxDepth: number): Event[] | YAMLException {
  try {
    return parseEvents(text, { maxDepth });
  } catch (thrown) {
    if (thrown instanceof YAMLException) return thrown;
    throw thrown;
  }
}
