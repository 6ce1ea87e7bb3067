import { Failure, isError } from '../../../engine/core/problem.ts';
import type { Flags } from '../../../engine/deck/flags.ts';
import { builtInDeck } from '../../../engine/deck/folder.ts';
import { readDeck } from '../../../engine/deck/load.ts';
import { imageOf } from '../../../engine/preview/gallery.ts';
import { tryBuild } from '../../../engine/preview/trial.ts';
import { problemViews } from '../../../engine/preview/view.ts';
import { withDefaults } from '../../../engine/print/options.ts';
import { tallyHtml } from '../../../engine/score/page.ts';
import { GAMES } from '../../../games/index.ts';
import * as printing from './printing.ts';
import type { TaskContext } from './worker-deck.ts';

/** Which cards the Home screen shows for a game, as positions in its deck from 0 to 1. */
const ON_COVER = [0.56, 0.04, 0.93];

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

  async cover({ deck }: TaskContext, flags: Flags) {
    const loaded = await deck.loaded();
    const options = withDefaults(flags, loaded.settings);
    const { parts, main } = await loaded.settings.game.parts(loaded, options, flags);
    const cards = parts.flatMap((part) => (part.name === main && part.form === 'cards' ? part.pieces() : []));
    return ON_COVER.flatMap((share) => cards[Math.floor(share * cards.length)] ?? []).map((card) => {
      const { address, ...image } = imageOf(card, 'front', options, card.id);
      return { ...image, address: address() };
    });
  },

  async remix({ deck, progress }: TaskContext, seed: number) {
    const loaded = await deck.loaded();
    return (await loaded.settings.game.remix?.(loaded, seed, (_, done, total) => progress(done, total)))?.files;
  },

  async scorePage({ deck, lang }: TaskContext, { allBuiltIn }: { allBuiltIn: boolean }) {
    const decks = await Promise.all(
      allBuiltIn ? GAMES.map((game) => readDeck(builtInDeck(game), GAMES)) : [deck.loaded()],
    );
    const errors = decks.flatMap(({ problems }) => problems).filter((each) => isError(each) && each.card === undefined);
    if (errors.length > 0) throw new Failure(errors);
    const patterns = decks.some(({ settings }) => withDefaults(settings.print, settings).patterns);
    return tallyHtml(decks, { lang, langChosen: true, patterns });
  },
};
