import { messages } from '../../../../../engine/language/messages.ts';

export const CARD_PICKER = messages('card-picker', {
  start: 'Ready-made cards of Shapes, chosen by their pictures',
  startTitle: 'Tick the cards to start with',
  startYes: 'Start with {count} {count|card|cards}',
  add: 'Add ready-made cards',
  addTitle: 'Tick the cards to add',
  addYes: 'Add {count} {count|card|cards}',
  added: 'Cards added: {count}.',
  print: 'Choose cards by their pictures',
  printTitle: 'Tick the cards to print',
  printYes: 'Use {count} {count|card|cards}',
  chosen: 'Chosen picture cards',
  alone: 'Only these cards, without the rest of the game',
  mixed: 'You have ticked cards of another deck, so your choice will be kept as a deck of your own.',
  mixedTitle: 'My choice of cards',
  noneYet: 'No card ticked',
  untickAll: 'Untick all',
  decks: 'Deck',
  present: 'Already in the deck',
  overlap: 'A picture may fit two categories, as a cow fits Farm and Mammals. The one on its back counts.',
});
