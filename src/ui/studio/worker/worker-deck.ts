import { memoize } from '../../../engine/core/list.ts';
import { fail } from '../../../engine/core/problem.ts';
import { problemsIn } from '../../../engine/core/problem-report.ts';
import type { Flags } from '../../../engine/deck/flags.ts';
import { readDeck } from '../../../engine/deck/load.ts';
import { readSettings, type Settings } from '../../../engine/deck/settings.ts';
import type { Deck, Game } from '../../../engine/game.ts';
import type { Language } from '../../../engine/language/language.ts';
import { type Gallery, type Image, sidesOf, tilesOf } from '../../../engine/preview/gallery.ts';
import { type GalleryView, galleryView, type SectionView } from '../../../engine/preview/view.ts';
import { PREVIEW } from '../../../engine/preview/words.ts';
import { withDefaults } from '../../../engine/print/options.ts';
import { type Contents, edited, type FileEdit } from '../../../engine/studio/contents.ts';
import { GAMES } from '../../../games/index.ts';
import { type DeckOrigin, sourceOf } from './protocol.ts';

/** What a task works with. */
export interface TaskContext {
  readonly deck: WorkerDeck;
  /** The language of the page, which may differ from that of the cards. */
  readonly lang: Language;
  progress(done: number, total: number): void;
}

/** How many files `firstTiles` reads. Their tiles are enough to fill a large screen. */
const FIRST_FILES = 18;

/** The worker's copy of a deck, and what it remembers from one reading to the next. */
export class WorkerDeck {
  /** Grows with each change. */
  version = 0;
  private files: Contents = new Map();
  private readonly versions = new Map<string, number>();
  private deck?: Promise<Deck>;
  private last?: { readonly game: Game; readonly gallery: Gallery };
  private images = new Map<string, Image>();
  /** The queue of reads. A game's reader keeps a cache between reads, so two must not run at once. */
  private reading: Promise<unknown> = Promise.resolve();
  /** Each game has its own reader, because an edit of deck.yaml may change the deck's game. */
  private readonly readerOf = memoize(
    (game: Game) => game.gallery?.() ?? fail('usage', PREVIEW.noGallery({ game: game.id })),
  );

  constructor(private readonly origin: DeckOrigin) {}

  edit(edits: readonly FileEdit[]): void {
    if (edits.length === 0) return;
    this.version++;
    this.files = edited(this.files, edits);
    for (const { path } of edits) this.versions.set(path, this.version);
    this.deck = undefined;
  }

  loaded(): Promise<Deck> {
    this.deck ??= this.readAgain();
    return this.deck;
  }

  /** The deck as the command reads it. The one that `loaded` gives may have the gallery's own problems too. */
  readAgain(): Promise<Deck> {
    return readDeck(sourceOf(this.origin, this.files), GAMES);
  }

  /** The deck's settings, without reading its cards. */
  settings(): Settings {
    return readSettings(sourceOf(this.origin, this.files), GAMES);
  }

  gallery(flags: Flags, lang: Language): Promise<GalleryView> {
    return this.inTurn(() => this.read(flags, lang));
  }

  /** The tiles of a large deck's first files, to show while it is read for the first time. */
  firstTiles(flags: Flags, lang: Language): Promise<SectionView[]> {
    return this.inTurn(async () => {
      const files = this.last ? [] : sourceOf(this.origin, this.files).files();
      if (files.length <= FIRST_FILES) return [];
      const { sections } = await this.read(flags, lang, files.slice(0, FIRST_FILES));
      return sections.slice(0, 1).map((section) => ({ ...section, count: undefined }));
    });
  }

  /** The URL of a tile's image, or undefined if the gallery no longer has an image with this key. */
  addressOf(key: string): string | undefined {
    return this.images.get(key)?.address();
  }

  private inTurn<Result>(read: () => Promise<Result>): Promise<Result> {
    const result = this.reading.then(read);
    this.reading = result.catch(() => undefined);
    return result;
  }

  /**
   * Reads the deck and makes its gallery. With `only`, it reads just those files, and does not cache the incomplete
   * deck or gallery.
   */
  private async read(flags: Flags, lang: Language, only?: readonly string[]): Promise<GalleryView> {
    const { version } = this;
    const versions = new Map(this.versions);
    try {
      const source = sourceOf(this.origin, this.files);
      const settings = readSettings(source, GAMES);
      const { game } = settings;
      const { deck, gallery } = await (await this.readerOf(game))({
        source: only ? { ...source, files: () => only } : source,
        settings,
        lang,
        options: withDefaults(flags, settings),
        last: this.last?.game === game ? this.last.gallery : undefined,
        versionOf: (file) => versions.get(file),
      });
      if (!only && version === this.version) this.deck = Promise.resolve(deck);
      if (!only) this.last = { game, gallery };
      this.images = new Map(tilesOf(gallery).flatMap((tile) => sidesOf(tile).map((image) => [image.key, image])));
      return galleryView(gallery, undefined, lang);
    } catch (thrown) {
      return galleryView(this.last?.gallery, problemsIn(thrown), lang);
    }
  }
}
