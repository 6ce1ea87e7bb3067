import { unlessThrown } from '../../../engine/core/problem.ts';
import type { PageDeck } from '../../../engine/score/page-data.ts';
import * as storage from '../../score/state/storage.ts';
import type { PlayScreens, Way } from '../contract.ts';
import { type Preferences, readPreferences, writePreferences } from './preferences.ts';
import { readSitting, type Sitting, saveLog, sittingText } from './sitting.ts';

/**
 * A deck's sitting is stored under this prefix twice. The tab's own storage has the open one, for a reload, and the
 * browser's has the latest one, which the menu offers to go on with.
 */
const SITTING = 'shapedeck.sitting.';

/** What this tab has chosen and is playing. Each change is saved at once. */
export class Session {
  deck: PageDeck;
  /** The open game. Without one, the page shows its menu. */
  sitting?: Sitting;
  /** Counts the games that have begun, so that each gets fresh screens. */
  begun = 0;
  preferences = readPreferences();
  /** The language that was picked, here or on the score page. */
  lang = storage.readPreferences().lang;
  trouble?: storage.StorageFault;
  /** Set when the game that this tab had open no longer fits the deck, until another begins. */
  hasLostGame: boolean;
  onChange = (): void => {};

  /** The game that was left last. It can be gone on with even if the browser saves nothing. */
  private left?: Sitting;

  constructor(
    readonly decks: readonly PageDeck[],
    private readonly games: readonly PlayScreens[],
  ) {
    const openText = (deck: PageDeck): string | undefined =>
      unlessThrown(() => sessionStorage.getItem(SITTING + this.keyOf(deck))) ?? undefined;
    this.deck =
      decks.find(openText) ??
      decks.find((deck) => this.keyOf(deck) === this.preferences.deck) ??
      (decks[0] as PageDeck);
    this.sitting = readSitting(openText(this.deck), this.deck, this.screens.ways);
    this.hasLostGame = !this.sitting && openText(this.deck) !== undefined;
  }

  screensOf({ game }: PageDeck): PlayScreens {
    return this.games.find(({ id }) => id === game) as PlayScreens;
  }

  get screens(): PlayScreens {
    return this.screensOf(this.deck);
  }

  get choices(): unknown {
    return this.screens.choicesFrom(this.preferences.choices[this.keyOf(this.deck)], this.deck);
  }

  /** The deck's latest game, if it is not over. */
  get unfinished(): Sitting | undefined {
    const latest = this.left ?? readSitting(storage.read(this.sittingKey), this.deck, this.screens.ways);
    return latest && !latest.way.isOver(latest.progress) ? latest : undefined;
  }

  chooseDeck(deck: PageDeck): void {
    this.deck = deck;
    this.left = undefined;
    this.prefer({ deck: this.keyOf(deck) });
  }

  choose(choices: unknown): void {
    this.prefer({ choices: { ...this.preferences.choices, [this.keyOf(this.deck)]: choices } });
  }

  chooseLanguage(lang: string): void {
    this.lang = lang;
    storage.writePreferences({ lang });
    this.onChange();
  }

  prefer(changed: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changed };
    writePreferences(changed);
    this.onChange();
  }

  begin(way: Way, players: readonly string[] = []): void {
    const { deck, choices } = this;
    this.open({ way, players, progress: way.begin({ deck, choices, players, random: Math.random }) });
  }

  /** Begins a new game in the same way, with the same players. */
  playAgain(): void {
    if (this.sitting && !this.screens.obstacle(this.deck, this.choices))
      this.begin(this.sitting.way, this.sitting.players);
    else this.close();
  }

  open(sitting: Sitting): void {
    this.begun++;
    this.hasLostGame = false;
    this.store(sitting);
  }

  change(move: (progress: unknown) => unknown): void {
    const { sitting } = this;
    if (!sitting) return;
    const progress = move(sitting.progress);
    if (progress === sitting.progress) return;
    const log = sitting.way.logOf?.(progress);
    const hasNewLog = log && log !== sitting.way.logOf?.(sitting.progress);
    const { savedGame = sitting.savedGame, fault } = hasNewLog ? saveLog(log, this.deck, sitting.savedGame) : {};
    this.store({ ...sitting, progress, savedGame }, fault);
  }

  close(): void {
    this.left = this.sitting;
    this.sitting = undefined;
    unlessThrown(() => sessionStorage.removeItem(this.sittingKey));
    this.onChange();
  }

  /** What a deck's things are stored under. Decks of one game and one name are told apart by their order. */
  private keyOf(deck: PageDeck): string {
    const namesakes = this.decks.filter(({ game, name }) => game === deck.game && name === deck.name);
    return `${deck.game}.${deck.name}.${namesakes.indexOf(deck)}`;
  }

  private get sittingKey(): string {
    return SITTING + this.keyOf(this.deck);
  }

  private store(sitting: Sitting, logFault?: storage.StorageFault): void {
    const text = sittingText(sitting);
    this.sitting = sitting;
    this.trouble = storage.writeGame(this.sittingKey, text) ?? logFault;
    unlessThrown(() => sessionStorage.setItem(this.sittingKey, text));
    this.onChange();
  }
}
