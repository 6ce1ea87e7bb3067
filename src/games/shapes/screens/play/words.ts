import { messages } from '../../../../engine/language/messages.ts';

export const SHAPES_PLAY = messages('shapes-play', {
  alone: 'Alone',
  aloneHint: 'Ten pictures for one child',
  together: 'Together',
  togetherHint: 'Round one screen, all at once',
  colours: 'Colours',
  plain: 'Plain',
  withPatterns: 'With patterns',
  difficulties: 'Only these difficulties',
  categories: 'Only these categories',
  pictures: 'Only these pictures',
  chosen: 'Pictures chosen: {count} of {all}',
  useAll: 'Use all',
  noneChosen: 'No picture fits what is chosen in the settings.',
  nonePlayable: 'This deck has no picture that can be played yet.',
  skipProof: 'Skip the proof',
  proofAgain: 'Show the proof again',
  inBox: 'Pictures in the box: {count}',
  gone: 'out of play',
  heldBy: '{player} has it',
  ready: 'Ready for the next picture',
  keys: 'The keys that move across, move down and take a card:',
});

export const QUESTIONS = messages('shapes-questions', {
  perception: 'Which shape and colour are there most of?',
  missing: 'Which one is not in the picture?',
  unique: 'Which one is there only once?',
  category: 'Where does it belong?',
});

/** A `choice` is given in the form that a dictionary has, so no word may need to agree with it. */
export const PROOFS = messages('shapes-proofs', {
  perception: 'The best card is {choice}, with {points} {points|point|points}.',
  missing: 'There is no {choice}.',
  unique: 'There is only one {choice}.',
  category: '{card} goes with {choice}.',
  fewerPoints: 'Yours gets {points}.',
  otherCount: 'You chose {choice}, and the picture has {count}.',
  points: '{points} {points|point|points}',
});
