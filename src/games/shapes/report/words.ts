import { messages } from '../../../engine/language/messages.ts';

export const CARD_TABLE = messages('card-table', {
  card: 'card',
  category: 'category',
  shapes: 'shapes',
  difficulty: 'difficulty',
  total: 'total',
  points: 'points',
  choice: 'choice',
  missing: 'missing',
  unique: 'unique',
  dominant: 'dominant',
});

export const CHECK = messages('check', {
  balance: 'Balance: on how many cards each combination is the answer ({least} to {most} is even)',
  even: 'The answers are evenly spread.',
  uneven: 'The answers marked ! are unevenly spread: recolour a few cards, or try remix.',
  noGiveaway: 'No category gives an answer away.',
  giveaway: '{category} gives an answer away: {combination} ({role}) on {cards} of {of} cards.',
  summary: '{cards} {cards|card|cards}, {playable} playable: {tally}',
});
