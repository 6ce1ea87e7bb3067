import type { Progress } from './core/pause.ts';
import type { Problem } from './core/problem.ts';
import type { Flags } from './deck/flags.ts';
import type { Settings } from './deck/settings.ts';
import type { DeckSource } from './deck/source.ts';
import type { FileContents, Files } from './files.ts';
import type { Field } from './formats/fields.ts';
import type { Catalogue, DeckLanguages, Language, Name, Text } from './language/language.ts';
import type { Named } from './language/named.ts';
import type { GalleryReader } from './preview/gallery.ts';
import type { PrintOptions } from './print/options.ts';
import type { Answers, Part, PieceKind } from './print/piece.ts';
import type { PageDeck } from './score/page-data.ts';
import type { PageOptions, Scoring } from './score/scoring.ts';
import type { Packed } from './score/sprites.ts';
import type { Style } from './terminal/style.ts';

/** All that the rest of the program knows of a game. Its heavy code is imported by the method that needs it. */
export interface Game<Own extends Deck = Deck> {
  /** What deck.yaml's `game` says, and the name of the main built-in deck. */
  readonly id: string;
  /** The files of the main built-in deck. Its deck.yaml supplies the settings that other decks leave out. */
  builtIn(): Files;
  /** The names of the game's other built-in decks. Each is a folder in data/. */
  readonly otherDecks?: readonly string[];
  /** The game's own keys of deck.yaml. */
  settings?(languages: DeckLanguages): Readonly<Record<string, Field<unknown>>>;
  /** The game's own flags of `build`, named in camel case. */
  readonly flags?: Readonly<Record<string, GameFlag>>;
  /**
   * The YAML files beside deck.yaml, without their extension. If deck.yaml names no game, a folder that has the first
   * of them is taken for a deck of this game.
   */
  readonly deckFiles?: readonly string[];
  /** Set for a game whose cards are separate files. One such file can be given in place of a deck. */
  readonly cardFiles?: {
    readonly extensions: readonly string[];
    /** Whether this file makes a folder a deck, although it has no deck.yaml. */
    looksLikeCards(folder: Files, name: string): boolean;
  };

  /** Reads and checks a whole deck. It fails only if a limit is passed. */
  load(source: DeckSource, settings: Settings): Promise<Own>;
  parts(deck: Own, options: PrintOptions, flags: Flags): Promise<Job>;
  /** What `check` shows. With `fair`, it also warns of what is playable but hard to judge. */
  review(deck: Own, options: { readonly fair?: boolean }): Promise<Review>;

  /** What `translate` lists of a deck, beside its title: names, and sections of a language's file such as phrases. */
  texts?(deck: Own, code: string): { readonly names: readonly Name[]; readonly lists?: Catalogue };
  /**
   * The files that hold the cards which a deck prints, and those that it prints as pictures. Only these are passed on
   * through a link that leads out of the deck.
   */
  printedFiles?(deck: Own): Promise<PrintedFiles>;
  /**
   * What Share sends of a deck. `written` is its deck.yaml as plain data. A card with an error is either left out or
   * makes this fail.
   */
  forSharing?(deck: Own, written: Readonly<Record<string, unknown>>): Promise<Sharing>;
  /** A small deck for `init` to write. */
  starter?(title: string, settings: Settings, lang: Language): Promise<FileContents>;
  /** A new deck with the same cards and other answers. It fails if the deck has errors. */
  remix?(deck: Own, seed: number, progress?: Progress): Promise<Remixed>;
  /**
   * Works out suggestions for one of the game's editors, in the studio's worker. The request and the result are plain
   * data of the game's own, and `lang` is the language that the deck is printed in.
   */
  suggest?(request: object, settings: Settings, lang: Language): Promise<unknown>;
  /** For a game whose backs give answers: what `diff` compares of them, and how it words a change. */
  readonly answers?: {
    onBack(answers: Answers): Answers;
    changed(key: string, from: unknown, to: unknown): Text;
  };
  /** A game without this method has no score page, and `score` does not accept its logs. */
  scoring?(): Promise<Scoring>;
  /**
   * What the play page needs of a deck, for the screens in the game's screens/play. The ids of its drawings start with
   * `art`. A game without this method is played only on paper.
   */
  forPlayPage?(deck: Own, art: string, options: PageOptions): Promise<Packed<PageDeck>>;
  /** What `preview` shows. Each call gives a reader for one deck. */
  gallery?(): Promise<GalleryReader>;
  /**
   * How each kind of piece lies in Tabletop Simulator. Other cards lie face down, and other nets are left out. A net
   * that is `standing` is printed as two faces, one above the other, of which the lower is upright.
   */
  readonly virtualTable?: Readonly<Record<PieceKind, 'face-up' | 'board' | 'standing'>>;
}

export interface PrintedFiles {
  readonly cards: readonly string[];
  readonly pictures: readonly string[];
}

export interface Sharing {
  /** New files that hold only what is printed. The engine adds deck.yaml, the fonts and the languages. */
  readonly files: FileContents;
  /** The keys of deck.yaml that must change to match those files. One that is undefined is removed. */
  readonly changedSettings?: Readonly<Record<string, unknown>>;
  /** How many photos are among the files. */
  readonly photos: number;
  readonly artists: readonly string[];
  /** The names of the cards that are not among the files. */
  readonly leftOut: readonly Name[];
}

export interface GameFlag {
  field(languages: DeckLanguages): Field<unknown>;
  readonly help: string;
  /** The default, as `--help` shows it. */
  readonly usual?: string;
  /** For the shell's completion. */
  readonly values?: readonly string[];
  /**
   * Set if the flag selects which cards to print. It then makes the build a reprint, and matches no card in a deck of
   * another game.
   */
  readonly choosesCards?: boolean;
}

export interface Deck {
  readonly source: DeckSource;
  readonly settings: Settings;
  readonly problems: readonly Problem[];
}

/** What a game makes of a deck: its parts, with the cards that the flags choose. */
export interface Job {
  readonly parts: readonly Part[];
  /** The name of the part that holds the deck's own cards. */
  readonly main: string;
  /** The problems that affect the chosen cards. If any is an error, nothing is printed without `--skip-invalid`. */
  readonly problems: readonly Problem[];
  /**
   * Set if the deck is not a playable game. It holds the error, which is not among `problems`, and the names of the
   * parts that can be printed anyway.
   */
  readonly unplayable?: { readonly problem: Problem; readonly printable: readonly string[] };
  /** The ids of the cards that are left out for their errors. */
  readonly skipped: readonly string[];
  /** All the main part's cards, chosen or not, with the names by which `--only` may ask for them too. */
  readonly names?: readonly Named[];
  /** For each flag that chooses cards, the values that some card of the whole deck has. */
  valuesInUse?(): Readonly<Record<string, ReadonlySet<string>>>;
  /** The id of a piece outside `names` that the user typed after `--only`, by a name other than its id. */
  idOf?(typed: string): string | undefined;
}

export interface Remixed {
  /** The files of the new deck. */
  readonly files: FileContents;
  readonly cards: number;
  /** The game's own keys of `remix --json`. */
  readonly report: object;
  readonly problems: readonly Problem[];
}

export interface Review {
  readonly problems: readonly Problem[];
  /** The game's own keys of `check --json`. */
  report(lang: Language): { readonly cards?: readonly object[] };
  /** The review's tables, as lines for a terminal. */
  lines(style: Style): string[];
  /** The last line, given the count of errors and warnings in words. */
  summary(tally: Text): Text;
}
