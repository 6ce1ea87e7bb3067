import { messages } from '../language/messages.ts';

/** The fixed words of the gallery. */
export const PREVIEW_WORDS = messages('preview-words', {
  preview: 'Live preview',
  problems: 'Problems',
  noProblems: 'No problems',
  unfinished: 'Not finished yet',
  unfinishedCount: '{count} {count|card is|cards are} not finished yet',
  unfinishedHint: 'It is printed once it is finished.',
  stillNeeds: 'What it still needs',
  onlyProblems: 'Only cards with problems',
  toMend: 'Cards to look at',
  balance: 'Balance',
  families: 'Families',
  strength: 'Strength',
  categories: 'Categories',
  combination: 'combination',
  counts: 'How many of each shape',
  front: 'front',
  back: 'back',
  backs: 'Back of these cards',
  lastGood: 'Last good version',
  frozen: 'The cards below are the last good version. They follow your files again once this is mended.',

  justSaved: 'Just saved',
  show: 'Go to it',
});

export const PREVIEW = messages('preview', {
  at: 'The preview of {deck} is at {address}',
  follows: 'It follows every save. Ctrl+C stops it.',
  builtIn: 'A built-in deck does not change: “shapedeck init” starts one of your own. Ctrl+C stops the preview.',
  gone: '{path} is no longer there => put it back, or start the preview where the deck is now',
  noGallery: 'the game {game} has no preview => run "shapedeck build", and look at the PDFs',
  unwatched: 'some files cannot be watched ({reason}) => reload this page after you save',
  fairShare: 'On how many cards each combination is the answer. The shaded band, {least} to {most}, is even.',
});
