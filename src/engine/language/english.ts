import { assets } from '../assets.ts';
import { memoize } from '../core/list.ts';
import { readText } from '../files.ts';

/** One call of `messages`, as the compiler found it in the source. */
export interface EnglishSection {
  readonly section: string;
  readonly english: Readonly<Record<string, string>>;
  /** The game that alone says it. */
  readonly game?: string;
  /** It is neither printed nor shown to players. */
  readonly forAuthors: boolean;
}

export const englishSections: () => readonly EnglishSection[] = memoize(() =>
  JSON.parse(readText(assets().files, 'dist/english.json')),
) as () => readonly EnglishSection[];
