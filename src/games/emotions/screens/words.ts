import { messages } from '../../../engine/language/messages.ts';

export const EMOTIONS_SETUP = messages('emotions-setup', {
  hint: 'Act a feeling, and read faces',
  level: 'Level',
  length: 'Length',
  short: 'Up to the tower',
  long: 'Over it and down',
  paths: 'Paths',
  green: 'Green',
  red: 'Red',
});

export const EMOTIONS_PAGE = messages('emotions-page', {
  leads: '{player} leads',
  phrase: 'Reads a phrase card',
  babble: 'Speaks Babble',
  noMode: 'No mode',
  board: 'The board. The standings say where each figure is.',
  opening: 'Each says the same phrase in their coolest, or silliest, way. Then all vote for the best.',
  votesFor: '{player} votes for…',
  noVote: 'No vote',
  skipOpening: 'Skip: all on START',
  nameLead: 'Choose who leads first',
  whoLeads: 'Who leads first?',
  tied: 'The vote is tied. Settle it with rock, paper, scissors.',
  whoseCard: 'Whose card lies at {n}?',
  row: 'The row of cards',
  whichToken: '{player}: which token?',
  whoWasRight: 'Who found the card?',
  miniGame: '{player} scores 1',
  whoSlipped: 'Who slipped?',
  slip: 'Slip',
  letter: 'words with {letter}',
  votes: 'Votes',
  miniGameName: 'Mini-game',
});
