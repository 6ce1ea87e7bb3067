// What the studio and a game's screens know of each other. A game gives its screens as `screens` in
// src/games/<id>/screens/studio/index.tsx, and every style sheet in and below that folder joins the page's.
// The engine's assets are provided, so a screen may read, check and draw a card itself, with no wait.

import { type ComponentType, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Flags } from '../../engine/deck/flags.ts';
import type { Settings } from '../../engine/deck/settings.ts';
import type { DeckSource } from '../../engine/deck/source.ts';
import type { FileContents, Files } from '../../engine/files.ts';
import type { Language, Text } from '../../engine/language/language.ts';
import type { TaskOutcome } from './worker/client.ts';

/** New contents by path. Null removes a file, and text is written as UTF-8. */
export type Changes = Readonly<Record<string, string | Uint8Array | null>>;

/** The open deck at one moment. Each change, undo and save by another program gives a new one. */
export interface OpenDeck {
  /** `read` returns the same array for as long as a file is unchanged. */
  readonly files: Files;
  readonly source: DeckSource;
  /** No game's screen is shown while deck.yaml cannot be read. */
  readonly settings: Settings;
  /** The language that its cards are printed in. */
  readonly lang: Language;
}

/** A tile of the gallery. */
export interface CardRef {
  /** The card's id in the deck. */
  readonly id: string;
  /** Absent if the card comes from the built-in deck. */
  readonly file?: string;
  /** The id of its section of the gallery. */
  readonly section?: string;
}

export interface Question {
  readonly title: Text;
  readonly detail: Text;
  /** The button that agrees. */
  readonly yes: Text;
}

/** What every screen may use. */
export interface Studio {
  /** The page's own language. */
  readonly lang: Language;
  say(text: Text): string;
  /** Resolves to whether the user agreed. */
  ask(question: Question): Promise<boolean>;
  /** Shows a note for a few seconds, unless it is undefined. A screen reader says it too. */
  tell(note: Text | undefined): void;
  /**
   * Delays changes from other tabs and programs until the returned function is called. Screens use
   * `useDeferOutsideChanges`.
   */
  deferOutsideChanges(): () => void;
  /** Keeps a new deck in the browser, and opens it on its gallery or on Print. */
  create(name: string, files: FileContents, screen?: 'print'): void;
}

/** What the screens of an open deck may also use. The studio itself provides Undo and Redo, with their shortcuts. */
export interface DeckTools {
  readonly deck: OpenDeck;
  /**
   * Changes files as one step, which is saved and can be undone. Steps in a row that have the same `undoGroup`, such as
   * the presses of an arrow key, are undone together. Keep a drag in the screen's own state, and call this at its
   * end.
   */
  change(changes: Changes, undoGroup?: string): void;
  /** Opens a card in the editor that accepts it. With no card, it opens the gallery. */
  open(card?: CardRef): void;
  /** Opens Print, with only the card of this id chosen. */
  print(card: string): void;
  /** Has the worker make the files of the game's `remix`, or say why it cannot. */
  remix(progress: (done: number, total: number) => void): Promise<TaskOutcome<FileContents | undefined>>;
}

export interface Editor {
  readonly id: string;
  /** An editor with a title gets its own tab beside Deck and Print, which opens it with no card. */
  readonly title?: Text;
  /** Whether a tap on this tile of the gallery leads here. */
  takes(card: CardRef): boolean;
  /** The screen fills the page's `main`, a column as high as the window allows, and must have its own `h1`. */
  readonly Screen: ComponentType<{ readonly card?: CardRef }>;
}

export interface StudioScreens {
  readonly game: string;
  readonly editors: readonly Editor[];
  /** A way to start a deck with some of the built-in cards. */
  readonly cardChooser?: CardChooser;
  /** The game's own fields of deck.yaml, below the title and the cards' size. */
  readonly Settings?: ComponentType;
  /** Buttons above the gallery, such as one that adds a card. */
  readonly DeckActions?: ComponentType;
  /** Buttons on each tile that can be opened in an editor. */
  readonly CardActions?: ComponentType<{ readonly card: CardRef; readonly name: string }>;
  /** These two show the game's own data of the gallery: a tile's `facts`, and the balance's `own`. */
  readonly Facts?: ComponentType<{ readonly data: unknown }>;
  readonly Balance?: ComponentType<{ readonly data: unknown }>;
  /** The folders to offer for a card file that is being added, if it matters which folder the file is in. */
  foldersFor?(name: string, deck: OpenDeck): { legend: Text; options: [folder: string, label: Text][] } | undefined;
  /** The game's own flags of `build`, as choices under "More". */
  printChoices?(deck: OpenDeck): PrintChoice[];
  /** Buttons above Download, such as one that chooses the cards to print. */
  readonly PrintActions?: ComponentType<PrintActionsProps>;
}

export interface CardChooser {
  readonly label: Text;
  readonly Dialog: ComponentType<CardChooserProps>;
}

export interface CardChooserProps {
  /** The files of the new deck, which has no cards yet. */
  readonly files: FileContents;
  /** The name of the built-in deck that the user has come from. */
  readonly from?: string;
  /** Takes those files together with the chosen cards. */
  onFiles(files: FileContents): void;
  onClose(): void;
}

export interface PrintActionsProps {
  readonly flags: Flags;
  /** Takes flags that choose cards, in place of all earlier ones that do. */
  onChoose(flags: Flags): void;
}

export interface PrintChoice {
  /** The flag's name, in camel case. */
  readonly flag: string;
  readonly label: Text;
  /** Each value as it would be typed, with its label. The default is the first, or all of them if `several` is set. */
  readonly options: readonly (readonly [value: string, label: Text])[];
  readonly several?: boolean;
  /** With `several`: the values that are chosen by default, if not all of them are. */
  readonly usual?: readonly string[];
  /** Whether `PrintActions` chooses its values, so that it has no options and no control of its own. */
  readonly isOpenEnded?: boolean;
}

export const StudioContext = createContext<Studio | undefined>(undefined);
export const DeckContext = createContext<DeckTools | undefined>(undefined);

export function useStudio(): Studio {
  return useContext(StudioContext) as Studio;
}

export function useDeck(): DeckTools {
  return useContext(DeckContext) as DeckTools;
}
