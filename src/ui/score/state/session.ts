import { isSameData } from '../../../engine/core/list.ts';
import { unlessThrown } from '../../../engine/core/problem.ts';
import type { Text } from '../../../engine/language/language.ts';
import type { GameLog } from '../../../engine/score/log.ts';
import type { PageDeck } from '../../../engine/score/page-data.ts';
import { ownerOf } from '../../../engine/score/read-log.ts';
import { type GameState, replay } from '../../../engine/score/replay.ts';
import { SCORE } from '../../../engine/score/words.ts';
import type { Screens } from '../contract.ts';
import type { Draft } from './draft.ts';
import {
  afterNewAction,
  afterUndoOrRedo,
  applyStep,
  type Direction,
  type History,
  type HostAction,
  NO_HISTORY,
} from './history.ts';
import { readSave, SAVE_VERSION, type Save } from './save.ts';
import * as storage from './storage.ts';
import { markTab, tabMark } from './tab.ts';
import { begunDraft, correctedRound, spliced, type Work, withDraft, withoutDraft } from './work.ts';

export type NewGame = Omit<Save, 'version' | 'saved'>;

/** The game that this tab has open. Each change is one step of its history, and both are saved at once. */
export class Session {
  save?: Save;
  history: History = NO_HISTORY;
  /** What to announce until the next change: an undo, a redo, or a correction, removal or insertion of a round. */
  news?: HostAction & { readonly verb: Direction | 'saved' };
  trouble?: storage.StorageFault = storage.isBlocked() ? 'blocked' : undefined;
  preferences = storage.readPreferences();
  /** All the stored games but the open one. */
  others: readonly storage.Stored[] = [];
  /** The open game's key in the browser's storage. */
  key = '';
  onChange = (): void => {};

  /** What this tab last knew to be stored under `key`. */
  private known?: string;
  private replayed?: { log: GameLog; states: GameState[] };

  constructor(
    private readonly decks: readonly PageDeck[],
    readonly games: readonly Screens[],
  ) {
    this.others = storage.storedGames(this.games);
    const playable = this.others.filter(({ save }) => save && this.deckFor(save));
    const last =
      playable.find(({ key }) => key === tabMark().game) ??
      playable.find(({ save }) => decks.some(({ name }) => name === save?.deck));
    if (last) this.open(last);
    addEventListener('storage', ({ key }) => this.follow(key));
  }

  screensOf({ game }: GameLog): Screens {
    return ownerOf(game, this.games);
  }

  /** Such as "Round 3", or at 0 what the open game calls its start. */
  roundName(at: number): Text {
    return at > 0 || !this.save ? SCORE.round({ n: at }) : this.screensOf(this.save.log).drafts.startName;
  }

  /** The game's own deck, or else another for the same game. */
  deckFor({ deck, log }: Pick<Save, 'deck' | 'log'>): PageDeck | undefined {
    const fitting = this.decks.filter(({ game }) => game === this.screensOf(log).id);
    return fitting.find(({ name }) => name === deck) ?? fitting[0];
  }

  /** Whether the open game's start has yet to be entered, or is impossible and has to be corrected. */
  get needsStart(): boolean {
    const log = this.save?.log;
    return !!log && (this.screensOf(log).drafts.needsStart(log) || this.statesOf(log).length === 0);
  }

  /**
   * The drafts that can be entered now. Any other has been set aside, or is for a round that the game has not reached.
   */
  get openDrafts(): readonly Draft[] {
    if (!this.save) return [];
    const { log, drafts } = this.save;
    if (this.needsStart) return [begunDraft(this.save, { at: 0 }) ?? this.screensOf(log).drafts.reopen(log, 0)];
    return drafts.filter(({ at, aside }) => !aside && (at === 0 || this.statesOf(log)[at - 1]?.finished === false));
  }

  /** The draft that is on the screen. */
  get draft(): Draft | undefined {
    return this.openDrafts.at(-1);
  }

  /** Whether a draft changes what has been played. Such a draft is applied only when the host saves it. */
  isCorrection({ at }: Draft): boolean {
    return at === 0 ? !this.needsStart : at <= (this.save?.log.rounds.length ?? 0);
  }

  open({ key, text, save }: storage.Stored): void {
    this.useKey(key);
    this.known = text;
    this.save = save && this.withNotes(save);
    this.history = storage.readHistory(key, save?.saved);
    this.news = undefined;
    this.refresh();
  }

  start(game: NewGame): void {
    this.useKey(storage.newKey());
    this.news = undefined;
    this.store(this.withNotes({ ...game, version: SAVE_VERSION, saved: '' }), NO_HISTORY);
    storage.askToPersist();
  }

  /** Opens a round. If some of it is entered already, it goes on from there. */
  begin(draft: Draft): void {
    this.change('begin', draft.at, (work) =>
      withDraft(work, { ...(begunDraft(work, draft) ?? draft), aside: undefined }),
    );
  }

  /** Stores a draft after a tap has changed it. */
  enter<Own extends Draft>(draft: Own): void {
    this.change('tap', draft.at, (work) => withDraft(work, draft));
  }

  setAside(draft: Draft): void {
    this.change('leave', draft.at, (work) => withDraft(work, { ...draft, aside: true }));
  }

  cancel(draft: Draft): void {
    this.change('leave', draft.at, (work) => withoutDraft(work, draft));
  }

  /** Puts a draft's round into the log. */
  commit(draft: Draft, round: object): void {
    if (!this.save || !begunDraft(this.save, draft)) return;
    const replaces = correctedRound(this.save.log, draft) ? 1 : 0;
    this.change(replaces ? 'correct' : 'score', draft.at, (work) =>
      spliced(withoutDraft(work, draft), draft.at, replaces, round),
    );
  }

  /** Records the start of the game, which `log` already includes, and drops its draft. */
  commitStart<Log extends GameLog>(log: Log): void {
    this.change(this.needsStart ? 'score' : 'correct', 0, (work) => ({ ...withoutDraft(work, { at: 0 }), log }));
  }

  /** Corrects something that was chosen in "New game", which `log` already includes. */
  correctSetup<Log extends GameLog>(log: Log): void {
    this.change('correct', 0, ({ drafts }) => ({ log, drafts }));
  }

  /** Adds a round that takes only one tap, and so needs no draft. It goes in before a round that is half entered. */
  add(round: object): void {
    const at = (this.save?.log.rounds.length ?? 0) + 1;
    this.change('score', at, (work) => spliced(work, at, 0, round));
  }

  remove(at: number): void {
    this.change('remove', at, (work) => spliced(withoutDraft(work, { at }), at, 1));
  }

  retrace(direction: Direction): void {
    const { save, history } = this;
    const step = history[direction].at(-1);
    if (!save || !step) return;
    // A step may come from the browser's storage, so its result is validated like a save.
    const after = unlessThrown(() => readSave(JSON.stringify({ ...save, ...applyStep(save, step) }), this.games));
    this.news = after && { verb: direction, did: step.did, at: step.at };
    this.store(after ?? save, after ? afterUndoOrRedo(history, direction, save, after, step) : NO_HISTORY);
  }

  prefer(changed: storage.Preferences): void {
    this.preferences = { ...this.preferences, ...changed };
    storage.writePreferences(changed);
    this.onChange();
  }

  /** Erases a stored game, which may make room for the open one. */
  erase(key: string): void {
    storage.eraseGame(key);
    if (this.save && this.trouble) this.store(this.save, this.history);
    this.refresh();
  }

  private statesOf(log: GameLog): GameState[] {
    if (this.replayed?.log !== log)
      this.replayed = { log, states: replay(this.screensOf(log).referee, log).turns.map(({ state }) => state) };
    return this.replayed.states;
  }

  private withNotes(save: Save): Save {
    const deck = this.deckFor(save);
    return { ...save, noted: save.noted ?? (deck && this.screensOf(save.log).notes?.take(save.log, deck)) };
  }

  private change(did: HostAction['did'], at: number, changed: (work: Work) => Work): void {
    const { save } = this;
    if (!save) return;
    const after = { ...save, ...changed(save) };
    if (isSameData(save, after)) return;
    // The screen shows a round's result only if no later round is played or being entered.
    const isEarlier =
      did === 'score' && (at < after.log.rounds.length || after.drafts.some((draft) => draft.at > at && !draft.aside));
    this.news = did === 'correct' || did === 'remove' || isEarlier ? { verb: 'saved', did, at } : undefined;
    this.store(after, afterNewAction(this.history, save, after, { did, at }));
  }

  private useKey(key: string): void {
    this.key = key;
    this.known = undefined;
    markTab({ game: key });
  }

  private store(save: Save, history: History): void {
    const stored = storage.read(this.key);
    // Another tab has changed the game without this one noticing. This tab takes a new key, so that both versions are
    // kept.
    if (stored !== undefined && stored !== this.known) this.useKey(storage.newKey());
    const isNew = this.known === undefined;
    this.save = { ...save, saved: new Date().toISOString() };
    this.history = history;
    const text = JSON.stringify(this.save);
    this.trouble = storage.writeGame(this.key, text);
    if (!this.trouble) {
      this.known = text;
      storage.writeHistory(this.key, this.save.saved, history);
    }
    if (isNew) this.refresh();
    else this.onChange();
  }

  /** Handles a change that another tab made to the storage, so that two tabs show the same language and game. */
  private follow(key: string | null): void {
    if (key === storage.PREFERENCES) this.preferences = { ...this.preferences, lang: storage.readPreferences().lang };
    const isOwn = key === this.key || key === storage.historyKey(this.key);
    const text = isOwn && !this.trouble ? storage.read(this.key) : undefined;
    const save = text === undefined ? undefined : readSave(text, this.games);
    if (text && save) this.open({ key: this.key, text, save });
    else this.refresh();
  }

  private refresh(): void {
    this.others = storage.storedGames(this.games).filter(({ key }) => key !== this.key);
    this.onChange();
  }
}
