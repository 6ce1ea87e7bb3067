import { assets } from '../../../engine/assets.ts';
import { builtInNames } from '../../../engine/deck/built-in.ts';
import type { FileContents } from '../../../engine/files.ts';
import { type Contents, contentsOf } from '../../../engine/studio/contents.ts';
import { FOLDER, SHARED, type StudioData } from '../../../engine/studio/page.ts';
import { filesInCode, isCode } from '../../../engine/studio/share/code.ts';
import { GAMES } from '../../../games/index.ts';
import type { EngineWorker } from '../worker/client.ts';
import type { DeckOrigin } from '../worker/protocol.ts';
import { browserStore, deleteKept, keptDecks } from './browser-store.ts';
import { folderStore } from './folder-store.ts';
import { Session } from './session.ts';
import { Workspace } from './workspace.ts';

/** Every deck stays open once it has been opened, so that neither its history nor an unsaved change is lost. */
export class Decks {
  readonly opened = new Map<string, Workspace>();
  readonly builtIn: readonly Workspace[];

  constructor(
    private readonly worker: EngineWorker,
    private readonly data: StudioData,
  ) {
    const { folder, preview } = data;
    this.builtIn = builtInNames(GAMES).map((id) =>
      this.add({ id, name: id, builtIn: true }, new Session(undefined, new Map()), false),
    );
    if (folder) this.add({ ...folder, id: FOLDER }, new Session(folderStore()), !preview);
  }

  /** It fails if `id` stands for a shared deck that cannot be read. */
  async open(id: string): Promise<Workspace | undefined> {
    const code = id === SHARED ? this.data.shared : isCode(id) ? id : undefined;
    if (code) return this.receive(id, code);
    const kept = this.opened.has(id) ? undefined : (await keptDecks()).find((deck) => deck.id === id);
    return this.opened.get(id) ?? (kept && this.inBrowser(id, kept.name));
  }

  create(name: string, files: FileContents): Workspace {
    // Ask for persistent storage, or a browser that is short of room may delete the decks by itself.
    void navigator.storage?.persist?.().catch(() => false);
    return this.inBrowser(crypto.getRandomValues(new Uint32Array(2)).join('-'), name, contentsOf(files));
  }

  async remove(id: string): Promise<void> {
    await this.opened.get(id)?.session.settled();
    await deleteKept(id);
    this.opened.delete(id);
  }

  /** The decks that have unsaved changes. */
  unsaved(): Workspace[] {
    return [...this.opened.values()].filter(({ session }) => session.unsaved);
  }

  private async receive(id: string, code: string): Promise<Workspace> {
    const files = this.opened.has(id) ? undefined : await filesInCode(code, GAMES);
    // Saved games find their deck by its name, so a stranger must not be able to choose it.
    const name = `${SHARED}-${assets().sha256(code).slice(0, 8)}`;
    return this.opened.get(id) ?? this.add({ id, name, received: true }, new Session(undefined, files), false);
  }

  private inBrowser(id: string, name: string, fresh?: Contents): Workspace {
    return this.add({ id, name }, new Session(browserStore(id, name), fresh), true);
  }

  private add(origin: DeckOrigin, session: Session, editable: boolean): Workspace {
    const workspace = new Workspace(this.worker, origin, session, editable);
    this.opened.set(origin.id, workspace);
    return workspace;
  }
}
