import { messages } from '../language/messages.ts';

export const GAME_NAMES = messages('game-names', {
  perception: 'Perception',
  missing: 'Missing',
  unique: 'Unique',
  category: 'Category',
  emotions: 'Emotions',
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
  wins: '{player} wins!',
  share: '{players} share the win!',
});

export const EMOTIONS_EVENTS = messages('emotions-events', {
  openingVotes: '{count} {count|vote|votes}',
  leadsFirst: 'leads first',
  toStart: 'goes on START',
  offBoard: 'stays off the board',
  'right-vote': 'voted right',
  'mini-game': 'mini-game',
  guessed: '{count} right {count|vote|votes}',
  decoyed: '{count} {count|vote|votes} on their card',
  marked: 'marker 13',
  nothing: 'no points',
  moves: 'moves {from} → {to}',
  stays: 'stays on {at}',
  slip: 'a slip of the tongue',
  laundress: 'the laundress sends them back to {to}',
  letter: 'from now on, only words that begin with {letter}',
  'marker-taken': 'takes marker 13',
  'marker-returned': 'is past 13, and gives the marker back',
});

export const SCORE = messages('score', {
  round: 'Round {n}',
  opening: 'Opening',
  inRound: 'round {n}: {what}',
  atStart: 'at the start: {what}',
  player: 'player',
  pictures: 'pictures',
  choices: 'choice cards',
  points: 'points',
  position: 'position',
  off: 'off the board',
  next: '{player} leads next.',
  goesOn: 'The game goes on, with {count} {count|card|cards} in the box.',
});

/** What cannot have happened at the table. */
export const FOULS = messages('fouls', {
  'after-end': 'the game was already over => remove this round, or correct an earlier one',
  'tied-opening': 'the opening vote is tied => settle it, and name the first lead in opening.lead',
  'second-alone': 'there is a second place but no winner => name the winner',
  'one-winner': 'only one card is right in this game => name one winner at most, and no second place',
  'no-second': 'a choice card left play, but nobody was second => name who was',
  'unknown-player': '"{player}" is not playing => {hint}',
  'named-twice': '{player} is named twice => remove one',
  'own-card': '{player} votes for their own card => change or remove that vote',
  'own-vote': '{player} votes for themselves => change or remove that vote',
  'lead-votes':
    '{player} leads this round, and the lead does not vote => remove that vote, or look for a round that is missing',
  'off-track': '{player} is already at the finish or past it => give a lower position',
  'marker-passed': '{player} cannot hold marker 13 there => its holder is on the board and has not passed 13',
  'pick-twice': 'two players picked {pick} => only the lowest hand has it, so change or remove the other pick',
  'pick-gone': '{pick} has left play => pick a card that is still on the table, or correct an earlier round',
  'pick-absent': '{pick} is not on the table in this game => pick one of its 9 cards',
  'enthusiasts-only': '{what} is not for Novices => set the level to enthusiast, or leave it out',
});

export const ADVANCED = messages('advanced', {
  long: 'the long game',
  red: 'the red path',
  marker: 'marker 13',
  kaleidoscope: 'the kaleidoscope',
});

/** What is odd, but counts. */
export const DOUBTS = messages('doubts', {
  'card-again': '"{card}" was played before => check the card, unless it was shuffled back in',
  'too-many-kept': '{kept} choice cards were kept, but a game gives out at most {most} => count the piles again',
  slip: '{player} is under no letter, but the slip counts => remove it if it is a mistake',
});

/** Faults in a log's file. */
export const LOG = messages('log', {
  notALog: 'this is not a game log => give a file that has "game", "players" and "rounds"',
  players: 'this game is for {least} to {most} players, not {count} => add or remove some',
  oneKind: 'a round must have exactly one of {keys} => keep the one that was played',
  bothStarts: '"opening" and "start" are both given => keep one',
  unplayable: 'the card "{card}" has no single answer => mend it, or give this round its "winners"',
  unknownCard: 'the deck has no card "{card}" => {hint}',
  tooLong: 'the log has more than {most} rounds => keep one game in a log',
  pile: 'cannot read "{typed}" => write NAME=PICTURES+CHOICES, such as Katka=5+2',
  oneFile: 'score takes one log => give its file, or the piles after --final',
});
