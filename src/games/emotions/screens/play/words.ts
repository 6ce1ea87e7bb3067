import { messages } from '../../../../engine/language/messages.ts';

export const EMOTIONS_PLAY = messages('emotions-play', {
  guess: 'Which feeling?',
  guessHint: 'Ten faces for one child',
  act: 'Act it',
  actHint: 'Pass one phone round',
  difficulty: 'How hard?',
  nonePlayable: 'This deck has no emotion that can be played yet.',
  whichFeeling: 'Which feeling is this?',
  aFace: 'A face.',
  aPhoto: 'A photo.',
  named: '{feeling}. “{exclamation}”',
  yourPick: 'You chose “{feeling}”.',
  whoActs: 'Who acts first? Look at your card in secret.',
  passOn: 'Pass it on! The next one looks at their card in secret.',
  hold: 'Hold to see your card',
  holdKey: 'or hold the space bar',
  ready: 'Ready? Say the words with that feeling.',
  startActing: 'Start acting',
  whichActed: 'Act it! The others choose the face.',
  lookAgain: 'Look at the card again',
});

export const PLAY_DIFFICULTIES = messages('emotions-play-difficulties', {
  pictures: 'With pictures',
  names: 'Names only',
  alike: 'Look-alikes',
});
