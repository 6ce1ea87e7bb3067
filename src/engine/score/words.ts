import { messages } from '../language/messages.ts';

export const SCORE = messages('score', {
  round: 'Round {n}',
  inRound: 'round {n}: {what}',
  atStart: 'at the start: {what}',
  wins: '{player} wins!',
  share: '{players} share the win!',
});

/** What cannot have happened at the table, in any game. */
export const IMPOSSIBLE = messages('impossible', {
  'after-end': 'the game was already over => remove this round, or correct an earlier one',
  'unknown-player': '"{player}" is not playing => {hint}',
  'named-twice': '{player} is named twice => remove one',
});

/** Faults in a log's file. */
export const LOG = messages('log', {
  notALog: 'this is not a game log => give a file that has "game", "players" and "rounds"',
  players: 'this game is for {least} to {most} players, not {count} => add or remove some',
  oneKind: 'a round must have exactly one of {keys} => keep the one that was played',
  tooLong: 'the log has more than {most} rounds => keep one game in a log',
});

export const SCORE_PAGE = messages('score-page', {
  title: 'Score keeper',
  noScript:
    'This page needs JavaScript. If a phone only previews the file, open it in a browser, or run "shapedeck tally --serve".',
});

/** For the terminal only, so the score page does not carry them. */
export const SCORE_COMMAND = messages('score-command', {
  player: 'player',
  oneFile: 'score takes one log => give its file, or the piles after --final',
  unscored: 'the game of {deck} keeps no score => name a deck of another game',
});
