import { join, resolve } from 'node:path';
import { error, Failure, fail, type Problem } from '../../engine/core/problem.ts';
import { PROBLEMS } from '../../engine/core/words.ts';
import type { DeckSource } from '../../engine/deck/source.ts';
import type { Deck } from '../../engine/game.ts';
import { PREVIEW } from '../../engine/preview/words.ts';
import type { PrintFlags } from '../../engine/print/options.ts';
import { type PrintOptions, withDefaults } from '../../engine/print/options.ts';
import type { EmotionsDeck } from '../../games/emotions/deck/deck.ts';
import { pictureProblems } from '../../games/shapes/deck/card-problems.ts';
import type { Draft } from '../../games/shapes/deck/card-reader.ts';
import type { ShapesDeck } from '../../games/shapes/deck/deck.ts';
import { readShapesDeck, type Steps } from '../../games/shapes/deck/deck.ts';
import { holdsManyCards } from '../../games/shapes/deck/formats.ts';
import type { ShapesSettings } from '../../games/shapes/deck/settings.ts';
import { shapesSettings } from '../../games/shapes/deck/settings.ts';
import { shapes } from '../../games/shapes/index.ts';
import type { Picture } from '../../games/shapes/picture/picture.ts';
import { statOf } from '../disk/disk.ts';
import { loadDeck, loadSettings } from '../load.ts';
import { locateDeck } from '../locate.ts';
import { digest, type Gallery } from './gallery.ts';
import { Memory } from './memory.ts';

export type PreviewFlags = Partial<Pick<PrintFlags, 'lang' | 'ink' | 'patterns'>>;

/** A deck at one moment. */
export interface Reading {
  readonly options: PrintOptions;
  /** These two are the last good ones if there is a `failure`, and absent if there never were any. */
  readonly deck?: Deck;
  readonly gallery?: Gallery;
  /** Why the deck as a whole cannot be read. */
  readonly failure?: readonly Problem[];
  /** The files that differ from the reading before. */
  readonly changed: readonly string[];
}

/** These formats give the same cards whatever deck.yaml says. */
const SELF_CONTAINED = /\.(ya?ml|json)$/i;

export function problemsOf(thrown: unknown): readonly Problem[] {
  if (thrown instanceof Failure) return thrown.problems;
  if (process.env.SHAPEDECK_DEBUG) console.error(thrown);
  return [error('internal', PROBLEMS.bug({ reason: String(thrown) }))];
}

/** Reads one deck again and again, and each time parses and checks only what has changed. */
export class Reader {
  private readonly root: string;
  private readonly drafts = new Memory<readonly Draft[]>();
  private readonly checks = new Memory<Problem[]>();
  private readonly checked = new WeakMap<Picture, string>();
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
      const deck = await this.load(this.tracked(changed));
      const options = withDefaults({ ...deck.settings.print, ...this.flags });
      const before = this.last.deck?.settings.game === deck.settings.game ? this.last.gallery : undefined;
      const gallery =
        deck.settings.game === shapes
          ? (await import('../../games/shapes/gallery/index.ts')).shapesGallery(deck as ShapesDeck, options, before)
          : (await import('../../games/emotions/gallery.ts')).emotionsGallery(deck as EmotionsDeck, options, before);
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

  private async load(source: DeckSource): Promise<Deck> {
    const common = loadSettings(source);
    if (common.game !== shapes) return loadDeck(source);
    const settings = shapesSettings(common);
    this.drafts.nextReading();
    this.checks.nextReading();
    return readShapesDeck(source, settings, source.files(), this.steps(settings));
  }

  private steps(settings: ShapesSettings): Steps {
    const [ofTables, ofDrawings] = [digest(settings.categories), digest(settings.palette)];
    const setting = (name: string): string =>
      SELF_CONTAINED.test(name) ? '' : holdsManyCards(name) ? ofTables : ofDrawings;
    return {
      drafts: ({ name }, read) => this.drafts.recall(`${this.files.get(name)?.version} ${setting(name)} ${name}`, read),
      pictureProblems: (picture, counts, place) => {
        // By content, so that one changed row of a large table has only its own card checked again.
        const key =
          this.checked.get(picture) ??
          digest([place, picture.map(({ origin: { colourAt: _, ...origin }, ...shape }) => [origin, shape])]);
        this.checked.set(picture, key);
        return this.checks.recall(key, () => pictureProblems(picture, counts, place));
      },
    };
  }
}
