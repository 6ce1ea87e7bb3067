import { Failure } from '../../../engine/core/problem.ts';
import type { Flags } from '../../../engine/deck/flags.ts';
import { readDeck } from '../../../engine/deck/load.ts';
import { errorsFor, pageHtml } from '../../../engine/page/html.ts';
import { playPage } from '../../../engine/play/page.ts';
import { tryBuild } from '../../../engine/preview/trial.ts';
import { problemViews } from '../../../engine/preview/view.ts';
import { printedLanguage, withDefaults } from '../../../engine/print/options.ts';
import { tallyPage } from '../../../engine/score/page.ts';
import { packForSharing } from '../../../engine/studio/share/pack.ts';
import { GAMES } from '../../../games/index.ts';
import * as printing from './printing.ts';
import type { TaskContext } from './worker-deck.ts';

const DECK_PAGES = { score: tallyPage, play: playPage };

export type DeckPageName = keyof typeof DECK_PAGES;

/** All that the page may ask of its worker. Inputs and results are plain data. */
export const TASKS = {
  ...printing,

  gallery: ({ deck, lang }: TaskContext, flags: Flags) => deck.gallery(flags, lang),

  firstTiles: ({ deck, lang }: TaskContext, flags: Flags) => deck.firstTiles(flags, lang),

  image: ({ deck }: TaskContext, key: string) => deck.addressOf(key),

  async trial({ deck, lang }: TaskContext, flags: Flags) {
    const { problems, leftOut } = await tryBuild(await deck.loaded(), flags, GAMES);
    return { problems: problemViews(problems, lang), leftOut };
  },

  async remix({ deck, progress }: TaskContext, seed: number) {
    const loaded = await deck.loaded();
    return (await loaded.settings.game.remix?.(loaded, seed, (_, done, total) => progress(done, total)))?.files;
  },

  share: async ({ deck }: TaskContext, _: null) => packForSharing(await deck.readAgain(), GAMES),

  suggest({ deck }: TaskContext, { request, lang }: { request: object; lang: string }) {
    const settings = deck.settings();
    return settings.game.suggest?.(request, settings, printedLanguage(settings, lang));
  },

  /** The score page or the play page, of the open deck or of the built-in ones. */
  async deckPage({ deck, lang }: TaskContext, { name, allBuiltIn }: { name: DeckPageName; allBuiltIn: boolean }) {
    const page = DECK_PAGES[name];
    const decks = await Promise.all(
      allBuiltIn ? page.builtInDecks(GAMES).map((source) => readDeck(source, GAMES)) : [deck.loaded()],
    );
    const errors = decks.flatMap((each) => errorsFor(page, each)).filter(({ card }) => card === undefined);
    if (errors.length > 0) throw new Failure(errors);
    const patterns = decks.some(({ settings }) => withDefaults(settings.print, settings).patterns);
    return pageHtml(page, decks, { lang, langChosen: true, patterns });
  },
};
