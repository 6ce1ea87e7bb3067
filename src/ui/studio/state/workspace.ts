import { fileNamer } from '../../../engine/core/file-names.ts';
import { collectingProblems } from '../../../engine/core/problem.ts';
import { readSettings, type Settings } from '../../../engine/deck/settings.ts';
import type { DeckSource } from '../../../engine/deck/source.ts';
import { type Files, filesInMemory } from '../../../engine/files.ts';
import type { Language, Name } from '../../../engine/language/language.ts';
import { type Contents, editsBetween, ONLY_NAMED } from '../../../engine/studio/contents.ts';
import { deckZip } from '../../../engine/studio/zip.ts';
import { GAMES } from '../../../games/index.ts';
import { download } from '../../user-files.ts';
import type { EngineWorker, InputOf, ResultOf, TaskName, TaskOutcome } from '../worker/client.ts';
import { type DeckOrigin, sourceOf } from '../worker/protocol.ts';
import { keepPrinted, lastPrinted } from './browser-store.ts';
import type { Session } from './session.ts';

/** A deck at one moment. It has no settings while deck.yaml cannot be read. */
interface Snapshot {
  readonly files: Files;
  readonly source: DeckSource;
  readonly settings?: Settings;
  readonly title: Name;
}

/** All that the page holds of one deck that it has opened. */
export class Workspace {
  /** The flags that the user has chosen on the Print screen, as they were typed, and the deck's own value at that time. */
  readonly printChoices = new Map<string, { readonly typed: unknown; readonly over: unknown }>();
  /** The id of the tile that was opened, for the gallery to come back to. */
  openedTile?: string;
  private last?: { readonly of: Contents; readonly snapshot: Snapshot };
  /** The files as the worker has them. */
  private sent: Contents = new Map();

  constructor(
    private readonly worker: EngineWorker,
    readonly origin: DeckOrigin,
    readonly session: Session,
    readonly editable: boolean,
  ) {}

  /** The same object until a file changes. */
  get snapshot(): Snapshot {
    const { files } = this.session;
    if (this.last?.of === files) return this.last.snapshot;
    const source = sourceOf(this.origin, files);
    const settings = collectingProblems([], () => readSettings(source, GAMES));
    const title = settings?.own.file.title ?? this.origin.name;
    this.last = { of: files, snapshot: { files: source.folder ?? filesInMemory(files), source, settings, title } };
    return this.last.snapshot;
  }

  /** Runs a task on the deck as it is now. */
  run<Name extends TaskName>(
    task: Name,
    input: InputOf<Name>,
    progress?: (done: number, total: number) => void,
  ): Promise<TaskOutcome<ResultOf<Name>>> {
    const { files } = this.session;
    const edits = editsBetween(this.sent, files).map(({ path, now }) => ({ path, now }));
    this.sent = files;
    return this.worker.run({ task, input, origin: this.origin, edits }, progress);
  }

  /** A safe name for a download, from the deck's title. */
  fileStem(lang: Language): string {
    return fileNamer()(lang.say(this.snapshot.title).trim().replace(/\s+/g, '-'));
  }

  /** The manifest of the deck's last PDF. */
  lastPrinted(): Promise<string | undefined> {
    return lastPrinted(this.origin.path ?? this.origin.id);
  }

  keepPrinted(manifest: string): Promise<void> {
    return keepPrinted(this.origin.path ?? this.origin.id, manifest);
  }

  async downloadZip(lang: Language): Promise<void> {
    const { session } = this;
    if (session.loading) await session.settled();
    const { files } = session;
    const whole = new Map([...files].filter(([, bytes]) => bytes !== ONLY_NAMED));
    download(`${this.fileStem(lang)}.zip`, deckZip(whole, await this.lastPrinted()));
    await session.markDownloaded(files);
  }
}
