import { messages } from '../../../engine/language/messages.ts';

/** Faults in the files of an Emotions deck. */
export const EMOTIONS_DECK = messages('emotions-deck', {
  repeatedName: 'the name "{name}" is already used on line {line} => rename one of the two',
  reservedName: '"{name}" is the id of a mini-game or a joker => give this emotion another id or name',
  repeatedPhrase: 'this phrase is already on line {line} => change or remove one',
  splitRhyme:
    'this rhyme is printed in {count} {count|line|lines}, since in brackets every comma starts a new one, as after "{after}" => put each line in quotes, or on a line of its own after "- "',
  splitPhrase:
    '"{text}" is printed as two phrases, since in brackets every comma starts a new one => put each phrase in quotes, or on a line of its own after "- "',
  sameFace: '"{name}" has the same face as the emotion on line {line} => change one of its parts',
  tooFew: '{cards} cards are too few to deal {players} hands of {hand} => add {more} more {more|emotion|emotions}',
  tooFewForTaster: 'the taster needs {least} emotions, but has only {count} => add or choose more',
  fewPlayers:
    '{cards} cards are enough for {seated} players, but not for {players} => to play with {players}, add {more} more {more|emotion|emotions}',
  noPhoto:
    'there is no photo "{file}" in the deck => check the spelling, and give the path from the deck’s folder, such as photos/happy.jpg',
  smallPhoto:
    'the photo is only {pixels} pixels across, so it will print blurred => use one that is {best} pixels across',
  noFace:
    'this emotion has neither a face nor a photo => add "face" with the parts to draw, or "photo" with a picture file',
  mode: 'mode',
  repeatedHouse: 'house {house} is also given on line {line} => keep one mode for it',
  noHouse: 'there is no house "{house}" => use a number from 1 to 20',
  specialHouse: 'house {house} is a special house ({special}), which has no mode => move the mode to another house',
  otherFamily: 'a family other than its own',
  listOfEmotions: 'the file is not a list of emotions => start each emotion with "- name:"',
});

export const EMOTIONS_CHECK = messages('emotions-check', {
  family: 'family',
  strength: 'strength {n}',
  blends: 'blends',
  phrases: 'phrases in {lang}: {count}, of which {rhymes} rhyme',
  summary: '{count} {count|emotion|emotions}: {tally}',
});

export const FLASH_CARDS = messages('flash-cards', {
  instead:
    '{hint}, or print the emotions that you have as flash cards (on the studio’s Print screen, or with build --parts flash-cards)',
});

/** One more name that `only` may give a built-in emotion, besides its id and its printed name. */
export const EMOTION_SPELLINGS = messages('emotion-spellings', {
  loathing: 'loathing',
});

/** What board.yaml may call a mode, besides its id and its printed name. */
export const MODE_SPELLINGS = messages('mode-spellings', {
  'drum-shop': 'drum shop',
});
