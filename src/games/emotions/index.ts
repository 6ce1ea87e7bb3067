import { assets } from '../../engine/assets.ts';
import { subfolder } from '../../engine/files.ts';
import { word } from '../../engine/formats/fields.ts';
import type { Game } from '../../engine/game.ts';
import { vocabulary } from '../../engine/language/vocabulary.ts';
import { type EmotionsDeck, phraseSections } from './deck/deck.ts';
import { SETTING_FIELDS } from './deck/settings.ts';
import { LEVELS } from './rules/board.ts';
import { LEVEL_NAMES } from './rules/words.ts';

const levelWord = vocabulary(LEVEL_NAMES);

export const emotions: Game<EmotionsDeck> = {
  id: 'emotions',
  builtIn: () => subfolder(assets().files, 'data/emotions'),
  otherDecks: ['emotions-junior'],
  settings: () => SETTING_FIELDS,
  flags: {
    level: {
      field: (languages) => word(LEVELS, (typed) => levelWord(typed, languages)),
      help: 'novice leaves out what only the higher level of Emotions uses',
      usual: 'enthusiast',
      values: LEVELS,
    },
  },
  deckFiles: ['emotions', 'phrases', 'board'],
  async load(source, settings) {
    const deck = (await import('./deck/reader.ts')).readEmotionsDeck(source, settings);
    return (await import('./deck/photos.ts')).withPhotos(deck);
  },
  parts: async (deck, options, flags) => (await import('./print/job.ts')).emotionsJob(deck, options, flags),
  review: async (deck) => (await import('./report/review.ts')).review(deck),
  texts: (deck, code) => ({
    names: deck.emotions.flatMap(({ name, exclamation }) => [name, exclamation]),
    lists: phraseSections(deck, code),
  }),
  printedFiles: async ({ emotions, phrases }) => ({
    cards: [...emotions, ...Object.values(phrases).flat()].flatMap(({ place }) => place.file ?? []),
    pictures: emotions.flatMap(({ photo }) => photo?.file ?? []),
  }),
  forSharing: async (deck) => (await import('./edit/share.ts')).forSharing(deck),
  scoring: async () => (await import('./report/score/index.ts')).emotionsScoring,
  forPlayPage: async (deck, art, options) => (await import('./report/play-deck.ts')).packForPlay(deck, art, options),
  gallery: async () => (await import('./report/gallery.ts')).galleryReader,
  virtualTable: { board: 'board', figure: 'standing', marker: 'standing' },
};
