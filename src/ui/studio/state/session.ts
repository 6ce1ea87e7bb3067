import { asBytes } from '../../../engine/core/bytes.ts';
import type { Text } from '../../../engine/language/language.ts';
import {
  type Contents,
  edited,
  editsBetween,
  type FileEdit,
  ONLY_NAMED,
  sameFile,
} from '../../../engine/studio/contents.ts';
import type { FolderFault } from '../../../engine/studio/page.ts';
import type { Changes } from '../contract.ts';
import { KEEPING } from '../words.ts';
import { type Store, type Stored, StoreFault } from './store.ts';

const NO_FILES: Contents = new Map();

/** The edits that undo these edits. */
const reversed = (edits: readonly FileEdit[]): FileEdit[] =>
  edits.map(({ path, was, now }) => ({ path, was: now, now: was }));

/** Drops the last step that touches a file of these edits, and all the steps that can be reached only through it. */
function dropStepsUpTo(steps: (readonly FileEdit[])[], edits: readonly FileEdit[]): void {
  const paths = new Set(edits.map(({ path }) => path));
  steps.splice(0, 1 + steps.findLastIndex((step) => step.some(({ path }) => paths.has(path))));
}

/**
 * Holds an open deck's files and their undo history, and saves them to a store. The store changes a file only if it is
 * still as this session last saw it, so the work of another tab or program is never overwritten. Such work becomes a
 * step of the history, so that it cannot destroy the user's own either.
 */
export class Session {
  files = NO_FILES;
  /** True until the store has answered for the first time. */
  loading: boolean;
  /** Why the deck cannot be read or saved just now. */
  fault?: Text;
  /** Why some files are missing. */
  unread: readonly FolderFault[] = [];
  /** Files that were changed both here and elsewhere. Nothing is saved until the user has chosen. */
  conflicts: readonly string[] = [];
  /** The files that were changed elsewhere, if that was the last change. */
  changedElsewhere: readonly string[] = [];
  downloaded = false;
  /** How many changes the user has made since the deck was new or last downloaded. */
  changesAtRisk = 0;

  /** The files as the store had them when it last answered. */
  private stored = NO_FILES;
  private readonly done: (readonly FileEdit[])[] = [];
  private undone: (readonly FileEdit[])[] = [];
  /** The undo group of the last step. If the next change has the same group, it joins that step. */
  private undoGroup?: string;
  private mustRead: boolean;
  /** Whether the deck was deleted from the store. It is saved again only if the user changes it or asks to retry. */
  private deleted = false;
  private deferrals = 0;
  /** Whether a change from elsewhere is waiting for every `deferOutsideChanges` to end. */
  private hasDeferredChange = false;
  private syncing?: Promise<void>;
  private readonly listeners = new Set<() => void>();

  /** With `fresh` files, it is a new deck. Without a store, it is never saved. */
  constructor(
    private readonly store?: Store,
    fresh?: Contents,
  ) {
    this.files = fresh ?? NO_FILES;
    this.loading = this.mustRead = !fresh;
    store?.follow(() => this.refresh());
    void this.sync();
  }

  get unsaved(): boolean {
    return this.store !== undefined && editsBetween(this.stored, this.files).length > 0;
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Tells `listener` of every change, and gives a function that stops this. */
  follow(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  change(changes: Changes, undoGroup?: string): void {
    const edits = Object.entries(changes)
      .map(([path, now]) => ({ path, was: this.files.get(path), now: now === null ? undefined : asBytes(now) }))
      .filter(({ was, now }) => !sameFile(was, now));
    if (edits.length === 0) return;
    const earlier = (undoGroup !== undefined && undoGroup === this.undoGroup && this.done.pop()) || [];
    this.done.push(editsBetween(edited(this.files, reversed(earlier)), edited(this.files, edits)));
    this.undone = [];
    this.apply(edits);
    this.undoGroup = undoGroup;
  }

  undo(): void {
    const step = this.done.pop();
    if (!step) return;
    this.undone.push(step);
    this.apply(reversed(step));
  }

  redo(): void {
    const step = this.undone.pop();
    if (!step) return;
    this.done.push(step);
    this.apply(step);
  }

  /**
   * Delays changes from other tabs and programs until the returned function is called. If the user changes the same
   * file meanwhile, the store refuses the save, and the user is asked which version to keep.
   */
  hold(): () => void {
    this.deferrals++;
    return () => {
      if (--this.deferrals === 0 && this.hasDeferredChange) this.refresh();
    };
  }

  /** Keeps one version of the conflicting files. The other is put in the history, so that Undo brings it back. */
  settle(keep: 'mine' | 'theirs'): void {
    const toTheirs = this.conflicts.map((path) => ({ path, was: this.files.get(path), now: this.stored.get(path) }));
    this.conflicts = [];
    this.done.push(keep === 'mine' ? reversed(toTheirs) : toTheirs);
    this.undone = [];
    this.apply(keep === 'mine' ? [] : toTheirs);
  }

  retry(): void {
    this.deleted = false;
    this.refresh(this.stored.size > 0 || this.loading);
  }

  /** Notes that the user now has a zip of these files. */
  async markDownloaded(files: Contents = this.files): Promise<void> {
    await this.syncing;
    if (files !== this.files || this.unsaved) return;
    await this.store?.markDownloaded?.().catch(() => undefined);
    this.downloaded = true;
    this.changesAtRisk = 0;
    this.notify();
  }

  /** Resolves once nothing is on its way to or from the store. */
  async settled(): Promise<void> {
    await this.syncing;
  }

  private refresh(mustRead = true): void {
    this.mustRead = mustRead;
    void this.sync();
  }

  private apply(edits: readonly FileEdit[]): void {
    this.files = edited(this.files, edits);
    this.undoGroup = undefined;
    this.changedElsewhere = [];
    this.downloaded = this.deleted = false;
    this.changesAtRisk++;
    this.notify();
    void this.sync();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }

  /** Reads and writes go one after another, so that a session never takes its own save for another's. */
  private sync(): Promise<void> | undefined {
    const { store } = this;
    if (store)
      this.syncing ??= this.exchange(store).then(() => {
        this.syncing = undefined;
        this.notify();
        if (!this.fault && this.hasWork()) return this.sync();
      });
    return this.syncing;
  }

  private hasWork(): boolean {
    return this.mustRead || (this.unsaved && !this.deleted && this.conflicts.length === 0);
  }

  private async exchange(store: Store): Promise<void> {
    try {
      while (this.hasWork()) {
        if (this.mustRead) await this.read(store);
        else {
          const { files, stored } = this;
          if (await store.write(editsBetween(stored, files), files, this.changesAtRisk)) this.stored = files;
          else if (!(await this.read(store))) throw new StoreFault(KEEPING.inTheWay);
        }
      }
      this.fault = this.deleted && this.files.size > 0 ? KEEPING.deleted : undefined;
    } catch (thrown) {
      this.fault = thrown instanceof StoreFault ? thrown.words : KEEPING.refused({ reason: String(thrown) });
    }
    this.loading = false;
  }

  /** Takes in what has changed elsewhere, and gives whether anything has. */
  private async read(store: Store): Promise<boolean> {
    this.mustRead = false;
    const now = await store.read().catch((thrown) => {
      this.mustRead = true;
      throw thrown;
    });
    if (now) return this.merge(now);
    // A new deck that could not be saved has never been there.
    const wasThere = this.stored.size > 0;
    this.deleted ||= wasThere;
    this.stored = NO_FILES;
    return wasThere;
  }

  private merge({ files, faults = [], downloaded = false, changesAtRisk = 0 }: Stored): boolean {
    const isUntouched = ({ path, was }: FileEdit): boolean => sameFile(this.files.get(path), was);
    const all = editsBetween(this.stored, files);
    const theirs = all.filter((edit) => this.deferrals === 0 || !isUntouched(edit));
    const paths = theirs.map(({ path }) => path);
    const taken = theirs.filter(isUntouched);
    this.hasDeferredChange = theirs.length < all.length;
    this.stored = edited(this.stored, theirs);
    if (taken.length > 0) this.takeIn(taken);
    this.conflicts = [...new Set([...this.conflicts, ...paths])].filter(
      (path) => !sameFile(this.files.get(path), files.get(path)),
    );
    if (theirs.length > 0) this.undoGroup = undefined;
    this.unread = faults;
    this.deleted = false;
    this.downloaded = downloaded && !this.unsaved;
    if (!this.unsaved) this.changesAtRisk = changesAtRisk;
    return theirs.length > 0;
  }

  /** Makes edits from elsewhere, as one step that can be undone. */
  private takeIn(edits: readonly FileEdit[]): void {
    const isFirstReading = this.files.size === 0;
    this.files = edited(this.files, edits);
    if (isFirstReading) return;
    // A file whose contents the studio never had cannot be brought back, so it is part of no step.
    const isWhole = ({ was, now }: FileEdit): boolean => was !== ONLY_NAMED && now !== ONLY_NAMED;
    const step = edits.filter(isWhole);
    const withoutContents = edits.filter((edit) => !isWhole(edit));
    dropStepsUpTo(this.done, withoutContents);
    // Redoing a step on one of these files would overwrite the change.
    dropStepsUpTo(this.undone, edits);
    if (step.length === 0) return;
    this.done.push(step);
    this.changedElsewhere = step.map(({ path }) => path);
  }
}
