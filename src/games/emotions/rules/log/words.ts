import { messages } from '../../../../engine/language/messages.ts';

export const EMOTIONS_SCORE = messages('emotions-score', {
  name: 'Emotions',
  opening: 'Opening',
  off: 'off the board',
  bothStarts: '"opening" and "start" are both given => keep one',
  doubtfulSlip: '{player} is under no letter, but the slip counts => remove it if it is a mistake',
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
  leavesTower: 'moves from the tower → {to}',
  stays: 'stays on {at}',
  'green-up': 'green {n}',
  'red-up': 'red {n}',
  'green-down': 'green {n}, going down',
  'red-down': 'red {n}, going down',
  tower: 'the tower',
  slip: 'a slip of the tongue',
  laundress: 'the laundress sends them back to {to}',
  letter: 'from now on, only words that begin with {letter}',
  'marker-taken': 'takes marker 13',
  'marker-returned': 'is past 13, and gives the marker back',
});

/** Errors for a log that records something that the rules do not allow. */
export const EMOTIONS_IMPOSSIBLE = messages('emotions-impossible', {
  'tied-opening': 'the opening vote is tied => settle it, and name the first lead in opening.lead',
  'no-opening':
    'the game has not begun, since nobody has voted in the opening => give the votes in opening.votes, or name the first lead in opening.lead',
  'own-card': '{player} votes for their own card => change or remove that vote',
  'own-vote': '{player} votes for themselves => change or remove that vote',
  'lead-votes':
    '{player} leads this round, and the lead does not vote => remove that vote, or look for a round that is missing',
  'off-track': '{player} is already at the finish or past it => give a lower position',
  'marker-passed': '{player} cannot hold marker 13 there => its holder is on the board and has not passed 13',
  'enthusiasts-only': '{what} is not for Novices => set the level to enthusiast, or leave it out',
});

/** What only Enthusiasts play with. */
export const ADVANCED = messages('advanced', {
  long: 'the long game',
  red: 'the red path',
  marker: 'marker 13',
  kaleidoscope: 'the kaleidoscope',
});

/** Words that only the terminal uses. They have their own section so that the score page need not include them. */
export const EMOTIONS_REPORT = messages('emotions-report', {
  position: 'position',
  next: '{player} leads next.',
});
