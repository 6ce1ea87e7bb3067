import type { Text } from '../core/text.ts';
import { text } from './message.ts';

export const FAMILY_NAMES = {
  joy: text('joy', 'radost', 'радость'),
  anger: text('anger', 'hněv', 'гнев'),
  surprise: text('surprise', 'překvapení', 'удивление'),
  sadness: text('sadness', 'smutek', 'печаль'),
  fear: text('fear', 'strach', 'страх'),
  contempt: text('contempt', 'pohrdání', 'презрение'),
  disgust: text('disgust', 'znechucení', 'отвращение'),
  trust: text('trust', 'důvěra', 'доверие'),
  anticipation: text('anticipation', 'očekávání', 'ожидание'),
} as const;

export const MODE_NAMES = {
  squats: text('Squats', 'Dřepy', 'Приседания'),
  singing: text('Singing', 'Zpěv', 'Пение'),
  'paper-plane': text('Paper plane', 'Vlaštovka', 'Самолётик'),
  'closed-mouth': text('Closed mouth', 'Zavřená pusa', 'Рот на замке'),
  'drum-shop': text('Drum shop', 'Obchod s bubny', 'Барабанная лавка'),
  walking: text('Walking', 'Chůze', 'Ходьба'),
  shuffling: text('Shuffling', 'Míchání karet', 'Тасовка'),
  tapping: text('Tapping', 'Ťukání', 'Стук по столу'),
  touching: text('Touching', 'Dotek', 'Касание'),
  mask: text('Mask', 'Maska', 'Маска'),
  'card-house': text('Card house', 'Domeček z karet', 'Карточный домик'),
  'crazy-hands': text('Crazy hands', 'Bláznivé ruce', 'Шальные руки'),
  kaleidoscope: text('Kaleidoscope', 'Kaleidoskop', 'Калейдоскоп'),
} as const;

export const SPECIAL_NAMES = {
  laundress: text('The laundress', 'Pradlena', 'Прачка'),
  'letter-p': text('Letter P', 'Písmeno P', 'Буква П'),
  'letter-k': text('Letter K', 'Písmeno K', 'Буква К'),
  thirteen: text('Thirteen', 'Třináctka', 'Тринадцать'),
} as const;

export const LETTERS = { 'letter-p': text('P', 'P', 'П'), 'letter-k': text('K', 'K', 'К') } as const;

/** A letter of a game log, as each language writes it. */
export function letterName(letter: 'P' | 'K'): Text {
  return LETTERS[letter === 'P' ? 'letter-p' : 'letter-k'];
}

export const ACTION_NAMES = {
  clap: text('Clap', 'Plácnutí', 'Хлопок'),
  gesture: text('Gesture', 'Gesto', 'Жест'),
  word: text('Word', 'Slovo', 'Слово'),
  'colour-joker': text('Colour joker', 'Barevný žolík', 'Цветной джокер'),
  'black-joker': text('Black joker', 'Černý žolík', 'Чёрный джокер'),
} as const;

export const LEVEL_NAMES = {
  novice: text('Novice', 'Začátečník', 'Новичок'),
  enthusiast: text('Enthusiast', 'Nadšenec', 'Энтузиаст'),
} as const;

export const PATH_NAMES = {
  green: text('green path', 'zelená cesta', 'зелёная дорожка'),
  red: text('red path', 'červená cesta', 'красная дорожка'),
} as const;

export const EMOTIONS_TERMS = {
  start: text('START', 'START', 'СТАРТ'),
  finish: text('FINISH', 'CÍL', 'ФИНИШ'),
  lead: text('lead', 'herec', 'ведущий'),
  babble: text('Babble', 'hatmatilka', 'тарабарщина'),
  miniGame: text('mini-game', 'minihra', 'мини-игра'),
  coolness: text('Coolness', 'Frajeřina', 'Крутость'),
  silliness: text('Silliness', 'Ztřeštěnost', 'Дурашливость'),
} as const;
