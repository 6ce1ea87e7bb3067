import { messages } from '../../../../engine/language/messages.ts';

export const GAME_NAMES = messages('game-names', {
  perception: 'Perception',
  missing: 'Missing',
  unique: 'Unique',
  category: 'Category',
});

export const OUTCOMES = messages('outcomes', {
  first: 'first, takes the picture',
  'tied-first': 'tied for first, takes a picture',
  second: 'second, keeps the card',
  'second-of-two': 'second, the card leaves play',
  'tied-second': 'tied for second, keeps nothing',
  behind: 'puts the card back',
  right: 'right, takes the picture',
  wrong: 'wrong',
});

export const ENDINGS = messages('endings', {
  choices: 'Only 6 choice cards remain.',
  box: 'The box is empty.',
  target: 'That makes 5 pictures.',
});

export const SHAPES_EVENTS = messages('shapes-events', {
  aside: 'Nobody wins the picture, and it is put aside.',
  answer: 'The answer was {answer}.',
  boxShort: 'The box is {count} {count|card|cards} short, but every winner is credited with one.',
  byCards: 'Points are level, so most cards decides.',
});

export const PILE_NAMES = messages('pile-names', {
  pictures: 'pictures',
  choices: 'choice cards',
  points: 'points',
});

/** What cannot have happened at the table. */
export const SHAPES_IMPOSSIBLE = messages('shapes-impossible', {
  'second-alone': 'there is a second place but no winner => name the winner',
  'one-winner': 'only one card is right in this game => name one winner at most, and no second place',
  'no-second': 'a choice card left play, but nobody was second => name who was',
  'pick-twice': 'two players picked {pick} => only the lowest hand has it, so change or remove the other pick',
  'pick-gone': '{pick} has left play => pick a card that is still on the table, or correct an earlier round',
  'pick-absent': '{pick} is not on the table in this game => pick one of its cards',
});

/** Warnings about a log that is unusual, but is still scored. */
export const DOUBTS = messages('doubts', {
  'card-again': '"{card}" was played before => check the card, unless it was shuffled back in',
  'too-many-kept': '{kept} choice cards were kept, but a game gives out at most {most} => count the piles again',
});

/** Faults in a log's file. */
export const SHAPES_LOG = messages('shapes-log', {
  unplayable: 'the card "{card}" has no single answer => mend it, or give this round its "winners"',
  otherColours:
    'the deck has other colours than this log, so it cannot give the answers of "{card}" => name the right deck with --deck',
  unknownCard: 'the deck has no card "{card}" => {hint}',
});

/** For the terminal only, so the score page does not carry them. */
export const SHAPES_REPORT = messages('shapes-report', {
  goesOn: 'The game goes on, with {count} {count|card|cards} in the box.',
  pile: 'cannot read "{typed}" => write NAME=PICTURES+CHOICES, such as Katka=5+2',
});
