import { join, resolve } from 'node:path';
import { memoize } from '../../engine/core/list.ts';
import { error, Failure, fail, type Problem } from '../../engine/core/problem.ts';
import { PROBLEMS } from '../../engine/core/words.ts';
import type { DeckSource } from '../../engine/deck/source.ts';
import type { Game } from '../../engine/game.ts';
import type { GalleryReader, Reading } from '../../engine/preview/gallery.ts';
import { PREVIEW } from '../../engine/preview/words.ts';
import type { PrintFlags } from '../../engine/print/options.ts';
import { withDefaults } from '../../engine/print/options.ts';
import { statOf } from '../disk/disk.ts';
import { loadSettings } from '../load.ts';
import { locateDeck } from '../locate.ts';

export type PreviewFlags = Partial<Pick<PrintFlags, 'lang' | 'ink' | 'patterns'>>;

export function problemsOf(thrown: unknown): readonly Problem[] {
  if (thrown instanceof Failure) return thrown.problems;
  if (process.env.SHAPEDECK_DEBUG) console.error(thrown);
  return [error('internal', PROBLEMS.bug({ reason: String(thrown) }))];
}

export function galleryReaderOf(game: Game): Promise<GalleryReader> {
  return game.gallery?.() ?? fail('usage', PREVIEW.noGallery({ game: game.id }));
}

/** Reads one deck again and again, and notes which of its files have changed. */
export class Reader {
  private readonly root: string;
  /** One for each game, since a save of deck.yaml may name another. */
  private readonly readerOf = memoize(galleryReaderOf);
  /** Each file that has been read, with a number that changes when its bytes do. */
  private readonly files = new Map<string, { readonly bytes: Uint8Array; readonly version: number }>();
  private count = 0;
  private last: Reading;

  constructor(
    private readonly first: DeckSource,
    /** The deck's folder, or its one card file, as an absolute path. */
    private readonly path: string,
    private readonly flags: PreviewFlags,
  ) {
    this.root = resolve(first.root);
    this.last = { options: withDefaults(flags), changed: [] };
  }

  /** Whether a file is suddenly empty or gone, as it is for a moment while some editors save. */
  looksMidSave(): boolean {
    return this.vanished().length > 0;
  }

  private vanished(): string[] {
    return [...this.files].flatMap(([name, { bytes }]) =>
      bytes.length > 0 && !statOf(join(this.root, name))?.size ? name : [],
    );
  }

  async read(): Promise<Reading> {
    const changed: string[] = [];
    try {
      const source = this.tracked(changed);
      const settings = loadSettings(source);
      const options = withDefaults({ ...settings.print, ...this.flags });
      const last = this.last.deck?.settings.game === settings.game ? this.last.gallery : undefined;
      const read = await this.readerOf(settings.game);
      const versionOf = (file: string): number | undefined => this.files.get(file)?.version;
      const { deck, gallery } = await read({ source, settings, options, last, versionOf });
      this.last = { options, deck, gallery, changed };
    } catch (thrown) {
      this.last = { ...this.last, failure: problemsOf(thrown), changed };
    }
    return this.last;
  }

  /** The deck's files as they are now. Each one that is read and has changed joins `changed`. */
  private tracked(changed: string[]): DeckSource {
    if (this.first.builtIn) return this.first;
    for (const name of this.vanished()) this.files.delete(name);
    if (!statOf(this.path)) fail('io', PREVIEW.gone({ path: this.path }));
    const source = locateDeck(this.path);
    return {
      ...source,
      read: (name) => {
        const file = source.read(name);
        const known = this.files.get(name);
        if (!known || Buffer.compare(known.bytes, file.bytes) !== 0) {
          this.files.set(name, { bytes: file.bytes, version: ++this.count });
          changed.push(name);
        }
        return file;
      },
    };
  }
}
