import { messages } from '../../../../engine/language/messages.ts';

/** The studio's screens for an Emotions deck. */
export const EMOTIONS_STUDIO = messages('emotions-studio', {
  summary: 'Act a feeling with your face and voice, and bluff your way up the town.',
  ages: 'ages 8+',
  juniorSummary: 'Happy, sad, angry, shy: 24 feelings in a child’s words, with flash cards and worksheets.',
  level: 'Level',
  add: 'Add an emotion',
  newName: 'New emotion',
  newExclamation: 'Oh!',
  copy: 'Copy {card}',
  copyName: '{card} (copy)',
  remove: 'Delete {card}',
  removed: '{card} is deleted. Undo brings it back.',
  card: 'The card as it is printed',
  name: 'Name',
  exclamation: 'Speech bubble',
  family: 'Family',
  blend: 'Blended with',
  noBlend: 'nothing',
  familyIs: 'The family is the basic feeling that this one belongs to. A mixed feeling can have a second.',
  strength: 'Strength',
  strength1: 'Mild',
  strength2: 'Clear',
  strength3: 'Strong',
  face: 'Build the face',
  degrees: '{count}°',
  phrases: 'Phrases',
  phrasesAre: 'Whoever acts an emotion says one of these aloud, so each should suit any mood.',
  plain: 'Phrases ({count})',
  rhymes: 'Rhymes to sing ({count})',
  phrase: 'Phrase {n}',
  rhyme: 'Rhyme {n}',
  newPhrase: 'A new phrase',
  newRhyme: 'A new rhyme, line by line',
  addPhrase: 'Add',
  board: 'Board',
  boardIs:
    'Tap a house to choose its mode: a task, such as singing, for whoever acts there. A mode with a star is for Enthusiasts only.',
  house: '{path}, house {n}',
  houseWith: '{house}: {mode}',
  special: 'This is a special house ({special}), which has no mode.',
  noMode: 'No mode',
  starred: '{mode} (Enthusiasts only)',
});

/** Choosing flash cards and worksheets on the Print screen. */
export const LESSONS = messages('emotion-lessons', {
  title: 'Flash cards and worksheets',
  emotions: 'Emotions',
  all: 'All emotions',
  choose: 'Use {count} {count|emotion|emotions}',
});
