import { messages } from '../../../../engine/language/messages.ts';

export const GAME_HINTS = messages('game-hints', {
  perception: 'Which is there most of?',
  missing: 'Which is not there?',
  unique: 'Which is there once?',
  category: 'Where does it belong?',
});

export const ENTRY_NAMES = messages('entry-names', {
  picks: 'Every choice',
  winners: 'Just who won',
  final: 'Final piles',
});

export const SHAPES_PAGE = messages('shapes-page', {
  otherColours: 'This game began in other colours than the deck has now. Enter just who won, or start a new game.',
  whichCard: 'Which picture is it?',
  search: 'Search by name',
  noMatch: 'No picture has that name.',
  more: 'Show more ({count})',
  played: 'played',
  gone: 'out of play',
  otherCard: '{card}. Change the picture',
  whichChoice: '{player}: which card?',
  noPick: 'No card',
  swap: 'To swap two cards, tap one player and then the other’s card.',
  whoWon: 'Who won the picture?',
  places: 'Who was first and second?',
  ties: 'Several may be first. Players who tie for second keep nothing.',
  first: '1st',
  second: '2nd',
  nobody: 'Nobody',
  piles: 'Count the piles',
  oneMore: '{what}: one more',
  oneFewer: '{what}: one fewer',
  takes: 'The picture goes to {player}',
  take: 'A picture each for {players}',
  unwon: 'Nobody wins this one',
  pictures: '{count} {count|picture|pictures}',
  choices: '{count} choice {count|card|cards}',
  points: '{count|point|points}',
  inBox: 'In the box: {count}.',
  onTable: 'Choice cards: {count}, and the game ends at {last}.',
  most: 'When the box is empty, most pictures wins.',
  target: 'The first to {count} pictures wins.',
  entry: 'What will you enter?',
  box: 'Picture cards in the box',
  wholeBox: 'All {count}',
  shortBox: 'Only {count}',
  shortBoxWhy:
    'House rule: with {players} or more players a game can run long, so put only about {count} cards in the box.',
});

export const PILE_DOUBTS = messages('pile-doubts', {
  box: 'the piles hold {won} pictures, but the box had only {box} => count the piles again',
  target: 'the game ends as soon as one player has {count} pictures => count the piles again',
  twoPlayers: 'with two players nobody keeps a choice card => count the piles again',
  seconds:
    'a choice card is kept only when another player wins a picture, and too few were won => count the piles again',
});
