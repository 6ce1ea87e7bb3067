import { asBytes } from '../../../../engine/core/bytes.ts';
import { fail } from '../../../../engine/core/problem.ts';
import { type DeckSource, extensionOf } from '../../../../engine/deck/source.ts';
import type { Text } from '../../../../engine/language/language.ts';
import type { PictureCard } from '../../deck/deck.ts';
import type { ShapesSettings } from '../../deck/settings.ts';
import { conversionOf } from '../editor/convert.ts';
import { SCENERY } from './words.ts';

/** New contents by path. Null removes a file. */
export type DeckChanges = ReadonlyMap<string, Uint8Array | null>;

export function fileOf({ place }: PictureCard): string {
  return place.file ?? '';
}

export function hasCardFile(card: PictureCard): boolean {
  return ['yaml', 'yml', 'json'].includes(extensionOf(fileOf(card)));
}

/** A deck with changes that are not written yet. Several cards may come from one table, so each builds on the last. */
export class DeckDraft {
  changes: DeckChanges = new Map();
  /** Where each table or drawing goes if it is moved. */
  private readonly keptAs = new Map<string, string>();
  /** For each table or drawing, the deck as it was when that file was last there. */
  private readonly lastSeen = new Map<string, DeckSource>();

  constructor(
    private readonly original: DeckSource,
    readonly settings: ShapesSettings,
  ) {}

  apply(changes: DeckChanges): void {
    this.changes = new Map([...this.changes, ...changes]);
  }

  /** The deck after its changes, and after some `further` ones. */
  source(further: DeckChanges = new Map()): DeckSource {
    const { original } = this;
    const changes = new Map([...this.changes, ...further]);
    const has = (name: string): boolean => (changes.has(name) ? changes.get(name) !== null : original.has(name));
    const cardFiles = [...changes.keys()].filter((name) => extensionOf(name) === 'yaml');
    return {
      ...original,
      has,
      files: () => [...new Set([...original.files(), ...cardFiles])].filter(has),
      read(name) {
        const bytes = changes.get(name);
        if (!bytes) return original.read(name);
        return original.has(name) ? { ...original.read(name), bytes } : { name, bytes };
      },
    };
  }

  /** Where a table or a drawing now lies, if the changes have moved it. */
  newPlaceOf(file: string): string | undefined {
    return this.changes.get(file) === null ? this.keptAs.get(file) : undefined;
  }

  /** A card's own file, with the changes that make it if the card is in a table or a drawing. */
  async cardFileOf(card: PictureCard): Promise<{ file: string; changes: DeckChanges; notice?: Text }> {
    const from = fileOf(card);
    if (hasCardFile(card)) return { file: from, changes: new Map() };
    const now = this.source();
    if (now.has(from)) this.lastSeen.set(from, now);
    const holding = this.lastSeen.get(from) ?? now;
    const { file, changes, notice, kept } = await conversionOf(holding, from, card.id, this.settings);
    // An earlier card of the same table has already made a file of every card in it.
    if (!now.has(from)) return { file, changes: new Map(), notice };
    const taken = Object.keys(changes).find((name) => name !== from && now.has(name));
    if (taken) fail('no-scenery', SCENERY.inTheWay({ file: taken }), card.place);
    if (kept) this.keptAs.set(from, kept);
    // Earlier cards may have taken their rows out of the table, which is kept as the user saved it.
    const whole = kept ? { [kept]: this.original.read(from).bytes } : {};
    const entries = Object.entries({ ...changes, ...whole }).map(
      ([name, content]) => [name, content === null ? null : asBytes(content)] as const,
    );
    return { file, changes: new Map(entries), notice };
  }
}
