import { fileNamer } from '../../../engine/core/file-names.ts';
import { attempt } from '../../../engine/core/problem.ts';
import { readSettings, type Settings } from '../../../engine/deck/settings.ts';
import type { DeckSource } from '../../../engine/deck/source.ts';
import { type FileContents, type Files, filesInMemory } from '../../../engine/files.ts';
import type { Language, Name } from '../../../engine/language/language.ts';
import { type Contents, contentsOf } from '../../../engine/studio/contents.ts';
import type { StudioData } from '../../../engine/studio/page.ts';
import { zipOf } from '../../../engine/studio/zip.ts';
import { GAMES } from '../../../games/index.ts';
import { type DeckOrigin, sourceOf } from '../worker/protocol.ts';
import { browserStore, deleteKept, keptDecks } from './browser-store.ts';
import { download } from './files.ts';
import { folderStore } from './folder-store.ts';
import { Session } from './session.ts';

export const FOLDER = 'folder';

/** A deck that this page has opened. */
export interface Entry {
  readonly origin: DeckOrigin;
  readonly session: Session;
  readonly editable: boolean;
  /** On disk, for a deck that the server has. */
  readonly path?: string;
  /** What the Print screen was last told, as typed. */
  choices?: Readonly<Record<string, unknown>>;
}

/** A deck at one moment. It has no settings while deck.yaml cannot be read. */
export interface Moment {
  readonly files: Files;
  readonly source: DeckSource;
  readonly settings?: Settings;
  readonly title: Name;
}

const moments = new WeakMap<Contents, Moment>();

export function momentOf({ origin, session }: Entry): Moment {
  const known = moments.get(session.files);
  if (known) return known;
  const source = sourceOf(origin, session.files);
  const settings = attempt([], () => readSettings(source, GAMES));
  const title = settings?.own.file.title ?? origin.name;
  const moment = { files: source.folder ?? filesInMemory(session.files), source, settings, title };
  if (!session.loading) moments.set(session.files, moment);
  return moment;
}

/** A safe name for a download, from the deck's title. */
export function fileStemOf(entry: Entry, lang: Language): string {
  return fileNamer()(lang.say(momentOf(entry).title).trim().replace(/\s+/g, '-'));
}

export async function downloadZip(entry: Entry, lang: Language): Promise<void> {
  const { session } = entry;
  if (session.loading) await session.settled();
  const { files } = session;
  download(`${fileStemOf(entry, lang)}.zip`, new Blob([zipOf(files) as BlobPart], { type: 'application/zip' }));
  await session.markDownloaded(files);
}

/** Every deck stays open once it has been opened, so that neither its history nor an unsaved change is lost. */
export class Decks {
  private readonly entries = new Map<string, Entry>();

  constructor({ folder, preview }: StudioData) {
    for (const { id } of GAMES)
      this.add({
        origin: { id, name: id, builtIn: true },
        session: new Session(undefined, new Map()),
        editable: false,
      });
    if (folder) {
      const { path, ...origin } = folder;
      this.add({ origin: { ...origin, id: FOLDER }, session: new Session(folderStore()), editable: !preview, path });
    }
  }

  all(): Entry[] {
    return [...this.entries.values()];
  }

  known(id: string): Entry | undefined {
    return this.entries.get(id);
  }

  async open(id: string): Promise<Entry | undefined> {
    const kept = this.entries.has(id) ? undefined : (await keptDecks().catch(() => [])).find((deck) => deck.id === id);
    return this.entries.get(id) ?? (kept && this.inBrowser(id, kept.name));
  }

  create(name: string, files: FileContents): Entry {
    // Or else a browser that is short of room may clear the store by itself.
    void navigator.storage?.persist?.().catch(() => false);
    return this.inBrowser(crypto.getRandomValues(new Uint32Array(2)).join('-'), name, contentsOf(files));
  }

  async remove(id: string): Promise<void> {
    await this.entries.get(id)?.session.settled();
    await deleteKept(id);
    this.entries.delete(id);
  }

  private inBrowser(id: string, name: string, fresh?: Contents): Entry {
    return this.add({ origin: { id, name }, session: new Session(browserStore(id, name), fresh), editable: true });
  }

  private add(entry: Entry): Entry {
    this.entries.set(entry.origin.id, entry);
    return entry;
  }
}
