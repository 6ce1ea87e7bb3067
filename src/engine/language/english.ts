import { assets } from '../assets.ts';
import { memoize } from '../core/list.ts';
import { readText } from '../files.ts';

/** One call of `messages`, as the compiler found it in the source. */
export interface EnglishSection {
  readonly section: string;
  readonly english: Readonly<Record<string, string>>;
  /** Set if only one game uses the section. */
  readonly game?: string;
  /** Whether only the authors of decks see these messages. They are neither printed nor shown to players. */
  readonly forAuthors: boolean;
}

export const englishSections: () => readonly EnglishSection[] = memoize(() =>
  JSON.parse(readText(assets().files, 'dist/english.json')),
) as () => readonly EnglishSection[];
