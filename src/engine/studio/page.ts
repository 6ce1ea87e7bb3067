import type { Problem } from '../core/problem.ts';
import type { Flags } from '../deck/flags.ts';

export const STUDIO_PAGE = 'studio.html';

/** The id of the deck that the server has. */
export const FOLDER = 'folder';

/** The id of the deck that the page holds. */
export const SHARED = 'shared';

/** What the command tells the page. */
export interface StudioData {
  /** The deck that the server has. Without one, decks are kept in the browser. */
  readonly folder?: ServedFolder;
  /** The code of a deck that was shared in this page. */
  readonly shared?: string;
  /** The id of the built-in deck to start with. */
  readonly builtIn?: string;
  /** Shows that one deck alone, and changes nothing. */
  readonly preview?: boolean;
  /** The command's flags, which override those in deck.yaml. */
  readonly flags?: Flags;
  /** The page has a service worker and the score page beside it. */
  readonly site?: boolean;
}

export interface ServedFolder {
  readonly name: string;
  readonly path: string;
  readonly folderName: string;
  /** For a deck that is one card file. */
  readonly only?: string;
}

/** The answer to GET /files. */
export interface FolderState {
  /** Every POST must send this token. It is new each time the server starts. */
  readonly token: string;
  /** Send this as `since`, with the token, so that the server leaves out the contents of unchanged files. */
  readonly version: number;
  /** Each path with its bytes in base 64, or with null if they are as before. Absent if the folder cannot be read. */
  readonly files?: readonly (readonly [path: string, content: string | null])[];
  /** The files that are listed as empty because the deck needs only their names, such as unused photographs. */
  readonly onlyNamed: readonly string[];
  /** Why the folder, or some file in it, cannot be read or is not sent. */
  readonly faults: readonly FolderFault[];
}

export interface FolderFault extends Pick<Problem, 'severity' | 'code'> {
  readonly message: string;
}

/** POST /files takes a list of these, with bytes in base 64. It answers 409 if a file is no longer as it `was`. */
export interface SentEdit {
  readonly path: string;
  readonly was?: string;
  readonly now?: string;
}

export const TOKEN_HEADER = 'x-shapedeck-token';
