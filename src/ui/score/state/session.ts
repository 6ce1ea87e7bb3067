import type { GameLog } from '../../../engine/score/log.ts';
import type { PageDeck } from '../../../engine/score/page-data.ts';
import { ownerOf } from '../../../engine/score/read-log.ts';
import type { Screens } from '../screens.ts';
import { type Draft, withRound } from './draft.ts';
import { readSave, SAVE_VERSION, type Save } from './save.ts';
import * as storage from './storage.ts';

export type NewGame = Omit<Save, 'version' | 'saved'>;

/** The game that this tab has open. Each change is saved at once, and can be undone. */
export class Session {
  save?: Save;
  trouble?: storage.Trouble = storage.isBlocked() ? 'blocked' : undefined;
  preferences = storage.readPreferences();
  /** All the stored games but the open one. */
  others: readonly storage.Stored[] = [];
  onChange = (): void => {};

  private key = '';
  /** What this tab last knew to be stored under `key`. */
  private known?: string;
  private past: Save[] = [];

  constructor(
    private readonly decks: readonly PageDeck[],
    readonly games: readonly Screens[],
  ) {
    this.others = storage.storedGames(this.games);
    const playable = this.others.filter(({ save }) => save && this.deckFor(save));
    // A tab's history survives a reload, so that each tab comes back to its own game.
    const last =
      playable.find(({ key }) => key === history.state) ??
      playable.find(({ save }) => decks.some(({ name }) => name === save?.deck));
    if (last) this.open(last);
    addEventListener('storage', ({ key }) => this.follow(key));
  }

  screensOf({ game }: GameLog): Screens {
    return ownerOf(game, this.games);
  }

  /** Whether the open game's start is still to be entered. */
  get needsStart(): boolean {
    return !!this.save && this.screensOf(this.save.log).drafts.needsStart(this.save.log);
  }

  isCorrection({ at }: Draft): boolean {
    return at === 0 ? !this.needsStart : at <= (this.save?.log.rounds.length ?? 0);
  }

  /** The game's own deck, or else another for the same game. */
  deckFor({ deck, log }: Pick<Save, 'deck' | 'log'>): PageDeck | undefined {
    const fitting = this.decks.filter(({ game }) => game === this.screensOf(log).id);
    return fitting.find(({ name }) => name === deck) ?? fitting[0];
  }

  open({ key, text, save }: storage.Stored): void {
    this.useKey(key);
    this.known = text;
    this.save = save;
    this.past = [];
    this.refresh();
  }

  start(game: NewGame): void {
    this.useKey(storage.newKey());
    this.past = [];
    this.store({ version: SAVE_VERSION, saved: '', ...game });
  }

  /** Goes on with a round, or with none gives it up. */
  enter<Own extends Draft>(draft?: Own): void {
    if (this.save) this.change(this.save.log, draft);
  }

  /** Puts a round into the log, or with none takes one out. */
  commit(at: number, round?: object): void {
    if (this.save) this.change(withRound(this.save.log, at, round));
  }

  change<Log extends GameLog>(log: Log, draft?: Draft): void {
    if (!this.save) return;
    this.past.push(this.save);
    this.store({ ...this.save, log, draft });
  }

  get canUndo(): boolean {
    return this.past.length > 0 || this.stepBack() !== undefined;
  }

  undo(): void {
    const before = this.past.pop() ?? this.stepBack();
    if (before) this.store(before);
  }

  prefer(changed: storage.Preferences): void {
    this.preferences = { ...this.preferences, ...changed };
    storage.writePreferences(changed);
    this.onChange();
  }

  /** That may make room for the open game. */
  erase(key: string): void {
    storage.erase(key);
    if (this.save && this.trouble) this.store(this.save);
    this.refresh();
  }

  /** After a reload the taps are forgotten. Undo then opens the last round again, and next gives it up. */
  private stepBack(): Save | undefined {
    if (!this.save || this.needsStart) return undefined;
    const { log, draft } = this.save;
    if (draft) return { ...this.save, draft: undefined };
    const last = log.rounds.length;
    return last > 0
      ? { ...this.save, log: withRound(log, last), draft: this.screensOf(log).drafts.reopen(log, last) }
      : undefined;
  }

  private useKey(key: string): void {
    this.key = key;
    this.known = undefined;
    history.replaceState(key, '');
  }

  private store(save: Save): void {
    const stored = storage.read(this.key);
    // Another tab has played on while this one slept. Both games are kept.
    if (stored !== undefined && stored !== this.known) this.useKey(storage.newKey());
    const isNew = this.known === undefined;
    this.save = { ...save, saved: new Date().toISOString() };
    const text = JSON.stringify(this.save);
    this.trouble = storage.write(this.key, text);
    if (!this.trouble) this.known = text;
    if (isNew) this.refresh();
    else this.onChange();
  }

  /** Two tabs with the same game show the same. */
  private follow(key: string | null): void {
    const text = key === this.key && !this.trouble ? storage.read(key) : undefined;
    const save = text === undefined ? undefined : readSave(text, this.games);
    if (text && save) this.open({ key: this.key, text, save });
    else this.refresh();
  }

  private refresh(): void {
    this.others = storage.storedGames(this.games).filter(({ key }) => key !== this.key);
    this.onChange();
  }
}
