import type { Text } from '../language/language.ts';
import { joined } from '../language/messages.ts';
import { CREDIT } from './credit-words.ts';

/** Who made a deck, and what others may do with it. Both are plain text. */
export interface Credit {
  readonly author?: string;
  readonly licence?: string;
}

/** The credit as it is printed and shown. Undefined for a deck that names neither an author nor a licence. */
export function creditText({ author, licence }: Credit = {}, separator = ' · '): Text | undefined {
  if (!author && !licence) return undefined;
  return joined(separator, [author && CREDIT.author({ author }), licence && CREDIT.licence({ licence })]);
}
