import { builtInNamed } from '../../../engine/deck/built-in.ts';
import { deckIn } from '../../../engine/deck/folder.ts';
import type { DeckSource } from '../../../engine/deck/source.ts';
import { filesInMemory } from '../../../engine/files.ts';
import type { ProblemView } from '../../../engine/preview/view.ts';
import type { Contents, FileEdit } from '../../../engine/studio/contents.ts';
import type { ServedFolder } from '../../../engine/studio/page.ts';
import { GAMES } from '../../../games/index.ts';

/** All that is needed, besides its files, to read a deck. */
export interface DeckOrigin extends Partial<ServedFolder> {
  /** Identifies the deck in the page. For a built-in deck, it is the deck's name. */
  readonly id: string;
  readonly name: string;
  readonly builtIn?: boolean;
  /** It came in a link or in this page. Like a built-in deck, it is neither changed nor stored. */
  readonly received?: boolean;
}

export function sourceOf({ id, name, builtIn, folderName, only }: DeckOrigin, files: Contents): DeckSource {
  const shipped = builtIn && builtInNamed(GAMES, id);
  if (shipped) return shipped.source();
  const source = deckIn(filesInMemory(files), name, { folderName });
  return only === undefined ? source : { ...source, files: () => [only], folder: undefined };
}

export interface Request {
  readonly id: number;
  readonly task: string;
  readonly input: unknown;
  /** The code of the page's language. */
  readonly lang: string;
  readonly origin: DeckOrigin;
  /** The changes to the deck's files since the last request about it. */
  readonly edits: readonly FileEdit[];
}

export type Reply = { readonly id: number } & (
  | { readonly progress: readonly [done: number, total: number] }
  | { readonly result: unknown }
  | { readonly problems: readonly ProblemView[] }
);
