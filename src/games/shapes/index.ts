import { assets } from '../../engine/assets.ts';
import { subfolder } from '../../engine/files.ts';
import { several, word, words } from '../../engine/formats/fields.ts';
import type { Game } from '../../engine/game.ts';
import { vocabulary } from '../../engine/language/vocabulary.ts';
import { printedLanguage } from '../../engine/print/options.ts';
import type { ShapesDeck } from './deck/deck.ts';
import { CARD_EXTENSIONS } from './deck/readers/formats.ts';
import { looksLikeCards } from './deck/readers/likeness.ts';
import { settingFields, shapesSettings } from './deck/settings.ts';
import type { ScenesRequest } from './edit/editor/scene-choices.ts';
import { ANSWER_CHANGES } from './report/answer-changes.ts';
import { DIFFICULTIES } from './rules/difficulty.ts';
import { DIFFICULTY_NAMES } from './rules/words.ts';

const difficultyWord = vocabulary(DIFFICULTY_NAMES);

export const shapes: Game<ShapesDeck> = {
  id: 'shapes',
  builtIn: () => subfolder(assets().files, 'data/shapes'),
  otherDecks: ['shapes-junior'],
  settings: settingFields,
  flags: {
    cards: {
      field: () => several(words),
      help: 'only these picture cards, to reprint/; with --parts, a whole game of them',
      choosesCards: true,
    },
    difficulty: {
      field: (languages) => several(word(DIFFICULTIES, (typed) => difficultyWord(typed, languages))),
      help: 'only easy, medium or hard picture cards, to reprint/',
      values: DIFFICULTIES,
      choosesCards: true,
    },
    category: {
      field: () => several(words),
      help: 'only the picture cards of these categories, to reprint/',
      choosesCards: true,
    },
  },
  cardFiles: { extensions: CARD_EXTENSIONS, looksLikeCards },
  load: async (source, settings) => (await import('./deck/deck.ts')).readShapesDeck(source, shapesSettings(settings)),
  parts: async (deck, options, flags) => (await import('./print/job.ts')).shapesJob(deck, options, flags),
  review: async (deck, { fair }) => (await import('./report/review.ts')).review(deck, fair),
  starter: async (title, settings, lang) =>
    (await import('./edit/starter/index.ts')).starter(title, shapesSettings(settings), lang),
  texts: ({ cards, settings }) => ({
    names: [
      ...Object.values(settings.names.colours).flatMap(({ name, everyday }) => (name && !everyday ? [name] : [])),
      ...settings.categories.map(({ name }) => name),
      ...cards.map(({ name }) => name),
    ],
  }),
  printedFiles: async (deck) => (await import('./deck/deck.ts')).printedFiles(deck),
  async forSharing(deck, written) {
    const { settings } = deck;
    const { withTextProblems } = await import('./print/text-problems.ts');
    // A card whose name or artist cannot be printed has an error like any other.
    const checked = { ...deck, cards: withTextProblems(deck, printedLanguage(settings, settings.print.lang)).cards };
    // `only` asks for a reprint, and does not say which cards make the game.
    const chosen = (await import('./print/job.ts')).choose(checked, { ...settings.print, only: undefined });
    return (await import('./edit/share/index.ts')).forSharing(checked, chosen, written);
  },
  remix: async (deck, seed, progress) => (await import('./edit/remix/index.ts')).remixDeck(deck, seed, progress),
  suggest: async (request, settings, lang) =>
    (await import('./edit/editor/scene-choices.ts')).sceneChoices(
      request as ScenesRequest,
      shapesSettings(settings),
      lang,
    ),
  answers: ANSWER_CHANGES,
  scoring: async () => (await import('./report/score/index.ts')).shapesScoring,
  forPlayPage: async (deck, art, options) => (await import('./report/play-deck.ts')).packForPlay(deck, art, options),
  gallery: async () => (await import('./report/gallery/reader.ts')).galleryReader(),
  // On a virtual table, picture cards start face up, because their backs show the answers.
  virtualTable: { picture: 'face-up', choice: 'face-up' },
};
