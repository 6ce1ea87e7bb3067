import { messages } from '../../../engine/language/messages.ts';

export const FAMILY_NAMES = messages('family-names', {
  joy: 'joy',
  anger: 'anger',
  surprise: 'surprise',
  sadness: 'sadness',
  fear: 'fear',
  contempt: 'contempt',
  disgust: 'disgust',
  trust: 'trust',
  anticipation: 'anticipation',
});

export const MODE_NAMES = messages('mode-names', {
  squats: 'Squats',
  singing: 'Singing',
  'paper-plane': 'Paper plane',
  'closed-mouth': 'Closed mouth',
  'drum-shop': 'Wrong stress',
  walking: 'Walking',
  shuffling: 'Shuffling',
  tapping: 'Tapping',
  touching: 'Touching',
  mask: 'Mask',
  'card-house': 'Card house',
  'crazy-hands': 'Crazy hands',
  kaleidoscope: 'Kaleidoscope',
});

export const SPECIAL_NAMES = messages('special-names', {
  laundress: 'The laundress',
  'letter-p': 'Letter P',
  'letter-k': 'Letter K',
  thirteen: 'Thirteen',
});

export const LETTERS = messages('letters', {
  'letter-p': 'P',
  'letter-k': 'K',
});

export const ACTION_NAMES = messages('action-names', {
  clap: 'Clap',
  gesture: 'Gesture',
  word: 'Word',
  'colour-joker': 'Colour joker',
  'black-joker': 'Black joker',
});

export const LEVEL_NAMES = messages('level-names', {
  novice: 'Novice',
  enthusiast: 'Enthusiast',
});

export const PATH_NAMES = messages('path-names', {
  green: 'green path',
  red: 'red path',
});

export const EMOTIONS_TERMS = messages('emotions-terms', {
  start: 'START',
  finish: 'FINISH',
  lead: 'lead',
  babble: 'Babble',
  miniGame: 'mini-game',
  coolness: 'Coolness',
  silliness: 'Silliness',
});
