import { randomUUID } from 'node:crypto';
import { lstatSync, realpathSync, rmSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS, pastLimit } from '../../engine/core/limits.ts';
import { memoize } from '../../engine/core/list.ts';
import { collectingProblems, collectingProblemsAsync, fail, type Problem } from '../../engine/core/problem.ts';
import { deckIn, linkProblem, readLimited } from '../../engine/deck/folder.ts';
import { isPhoto, stemOf } from '../../engine/deck/source.ts';
import { type Files, headOf, type Link, pathIn } from '../../engine/files.ts';
import { roughText } from '../../engine/formats/unicode.ts';
import { PREVIEW } from '../../engine/preview/words.ts';
import {
  DECK_BYTES,
  type FileEdit,
  failAsTooLarge,
  isDeckFile,
  ONLY_NAMED,
  sameFile,
  staysInside,
} from '../../engine/studio/contents.ts';
import { STUDIO_COMMAND } from '../../engine/studio/words.ts';
import { GAMES } from '../../games/index.ts';
import { filesOnDisk, statOf, writeFailure } from '../disk/disk.ts';
import { targetOutside } from '../disk/links.ts';
import { writeTogether } from '../disk/output.ts';
import { printedThrough } from '../linked-files.ts';
import { isIgnored, type Watched } from './watch.ts';

/** Some editors empty or delete a file for a moment while saving. A read waits this long for it, up to ten times. */
const WAIT_MS = 8;
const ALWAYS_NEEDED = /^(deck\.|languages\/|icons\/|fonts\/|originals\/)/i;

const withForwardSlashes = (path: string): string => path.split(sep).join('/');

/** A file's bytes, and the folder's `version` when those bytes were first read. */
interface KnownFile {
  readonly bytes: Uint8Array;
  readonly version: number;
}

/** Thrown to cancel a save, when another program has changed one of its files. */
class ChangedElsewhere extends Error {}

/** A deck's folder, as the studio's page reads and changes it. */
export class Folder {
  readonly token = randomUUID();
  version = 0;
  private known = new Map<string, KnownFile>();
  /** The files whose contents a page has read or written. They are sent whole even if the deck stops needing them. */
  private readonly held = new Set<string>();
  private writing = Promise.resolve(true);

  constructor(private readonly deck: Watched) {}

  /** The files as they are now. One that cannot be read is left out, and its problem joins `problems`. */
  async read(problems: Problem[]): Promise<ReadonlyMap<string, KnownFile> | undefined> {
    const { root, path } = this.deck;
    const isMidSave = ([name, { bytes }]: [string, KnownFile]): boolean =>
      bytes.length > 0 && !statOf(join(root, name))?.size;
    for (let waits = 0; waits < 10 && [...this.known].some(isMidSave); waits++) await sleep(WAIT_MS);
    const onDisk = filesOnDisk(root);
    // `stat` is cached, because finding the cards, listing and reading all ask about the same files.
    const files = { ...onDisk, stat: memoize(onDisk.stat) };
    const names = await collectingProblemsAsync(problems, async () => {
      if (!statOf(path)) fail('io', PREVIEW.gone({ path }));
      const { inside, links } = this.list(files);
      problems.push(...links.map(linkProblem));
      return [...inside, ...(await printedThrough(links, path))];
    });
    if (!names) return undefined;
    return collectingProblems(problems, () => {
      const version = ++this.version;
      const found = new Map<string, KnownFile>();
      let size = 0;
      const isNeeded = this.needed(files);
      for (const name of names) {
        // A file that the deck does not need is sent empty, since the checks use only its name.
        if (isNeeded(name)) this.held.add(name);
        const bytes = this.held.has(name) ? collectingProblems(problems, () => readLimited(files, name)) : ONLY_NAMED;
        if (!bytes) continue;
        size += bytes.length;
        if (size > DECK_BYTES) failAsTooLarge();
        const old = this.known.get(name);
        const isSame =
          old && (old.bytes === ONLY_NAMED) === (bytes === ONLY_NAMED) && Buffer.compare(old.bytes, bytes) === 0;
        found.set(name, isSame ? old : { bytes, version });
      }
      this.known = found;
      return found;
    });
  }

  /** Makes all the edits, or none and gives false if another program has changed one of their files. */
  write(edits: readonly FileEdit[]): Promise<boolean> {
    // Writes are queued. Otherwise two pages could both find a file unchanged, and one would overwrite the other.
    const written = this.writing.then(() => this.writeNow(edits));
    this.writing = written.catch(() => false);
    return written;
  }

  private async writeNow(edits: readonly FileEdit[]): Promise<boolean> {
    const { root, path } = this.deck;
    if (!statOf(path)) fail('io', PREVIEW.gone({ path }));
    const files = filesOnDisk(root);
    const targets = edits.map((edit) => ({ ...edit, target: this.targetOf(edit.path) }));
    for (const edit of edits) this.held.add(edit.path);
    try {
      await writeTogether(root, { force: true }, async (output) => {
        for (const { target, now } of targets) if (now) await output.write(target, now);
        // This check comes last, so that other programs have as little time as possible to change a file before the
        // renames.
        if (!edits.every(({ path, was }) => sameFile(was, files.stat(path) && readLimited(files, path))))
          throw new ChangedElsewhere();
      });
      for (const edit of edits) if (!edit.now) rmSync(join(root, edit.path), { force: true });
      return true;
    } catch (thrown) {
      if (thrown instanceof ChangedElsewhere) return false;
      throw writeFailure(thrown, root);
    }
  }

  /** Returns a test of whether the deck may need a file, as opposed to others in its folder, such as photographs. */
  private needed(files: Files): (name: string) => boolean {
    const { root, path } = this.deck;
    const source = deckIn(files, '');
    const settings = roughText(headOf(files, source.settingsFile ?? '', LIMITS.yamlBytes));
    // A game's other files, such as emotions.yaml, may name photographs.
    const gameFiles = source
      .files()
      .filter(
        (name) => GAMES.some(({ deckFiles }) => deckFiles?.includes(stemOf(name).toLowerCase())) && !isPhoto(name),
      );
    const gameText = gameFiles.map((name) => roughText(headOf(files, name, LIMITS.yamlBytes))).join('\n');
    const cards = new Set(
      path === root ? [...files.list(''), ...source.files()] : [withForwardSlashes(relative(root, path))],
    );
    return (name) =>
      isDeckFile(name, GAMES) &&
      (ALWAYS_NEEDED.test(name) ||
        settings.includes(name) ||
        (isPhoto(name) ? gameText.includes(basename(name)) : cards.has(name)));
  }

  /** The files inside the deck, and the links that lead out of it, which are not followed. */
  private list(files: Files): { inside: string[]; links: Link[] } {
    const { root } = this.deck;
    const inside: string[] = [];
    const links: Link[] = [];
    const seen = new Set<string | undefined>();
    const visit = (folder: string, depth: number): void => {
      const identity = files.identity?.(folder);
      if (seen.has(identity) || depth > LIMITS.nesting + 2) return;
      seen.add(identity);
      for (const name of files.list(folder).map((each) => pathIn(folder, each))) {
        const stat = !isIgnored(this.deck, join(root, name)) && files.stat(name);
        if (!stat) continue;
        const target = targetOutside(root, name);
        if (target) links.push({ path: name, target });
        else if (stat.isFolder) visit(name, depth + 1);
        else if (inside.push(name) > 2 * LIMITS.cards) fail('limit', pastLimit('cards'));
      }
    };
    visit('', 0);
    return { inside, links };
  }

  /**
   * Resolves the symbolic links in a path, and returns it relative to the deck's folder. It fails unless the result is
   * inside the deck, and is a kind of file that a deck can have.
   */
  private targetOf(name: string): string {
    const refuse = (): never => fail('io', STUDIO_COMMAND.notDeckFile({ path: name }));
    const { root } = this.deck;
    const whole = join(root, name);
    if (!staysInside(name) || !isDeckFile(name, GAMES) || isIgnored(this.deck, whole)) refuse();
    // The path itself, or the nearest folder above it that is there already.
    let existing = whole;
    while (!statOf(dirname(existing))?.isDirectory() || !lstatSync(existing, { throwIfNoEntry: false }))
      existing = dirname(existing);
    if (!statOf(existing)) refuse();
    const inside = (path: string): string => withForwardSlashes(relative(realpathSync(root), path));
    const target = inside(join(realpathSync(existing), relative(existing, whole)));
    // The folder that holds the file must be inside the deck too. A link in an outside folder may point back into the
    // deck, and removing that link would change the outside folder.
    const holder = existing === whole ? inside(join(realpathSync(dirname(whole)), 'file')) : target;
    return staysInside(target) && staysInside(holder) && isDeckFile(target, GAMES) ? target : refuse();
  }
}
