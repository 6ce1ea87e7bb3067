import { messages } from '../../../../engine/language/messages.ts';

/** Words on the board of Emotions. */
export const BOARD = messages('board', {
  part: 'board',
  starred: 'For Enthusiasts only',
});

export const PATH_SPEECH = messages('path-speech', {
  green: 'Read a phrase card.',
  red: 'Speak Babble, a made-up language.',
});

export const SPECIAL_RULES = messages('special-rules', {
  laundress: 'Go back 3 houses.',
  'letter-p': 'From now on, say only words that begin with P.',
  'letter-k': 'From now on, say only words that begin with K.',
  thirteen: 'Take the marker, if it is free: votes on your card count against you.',
});
