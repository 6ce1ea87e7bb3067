import { messages } from '../../../../engine/language/messages.ts';

/** Words on the cards of Emotions. */
export const CARD_WORDS = messages('card-words', {
  emotionCards: 'emotion cards',
  phraseCards: 'phrase cards',
  phrase: 'Phrase',
  singable: 'Good to sing',
  joker: 'wild card',
});

export const ACTION_RULES = messages('action-rules', {
  clap: '**Everyone slaps this card!**\nThe last hand fails: that player wears a clip in their hair until the next round ends.',
  gesture:
    '**Repeat your left neighbour’s gesture from the opening.**\nWhoever can’t wears a clip in their hair until the next round ends.',
  word: '**In turn, name a new emotion within 3 seconds.**\nThe first who can’t wears a clip in their hair until the next round ends.',
  'colour-joker':
    '**The lead acts any emotion they like.**\nThen this card is laid out, voted on and scored like any other.',
  'black-joker':
    '**The lead shows no emotion at all.**\nThen this card is laid out, voted on and scored like any other.',
});

export const OPENING_RULES = messages('opening-rules', {
  coolness: 'Each say the same phrase **as coolly as you can**, with a gesture. Then vote!\nFlip me for the next game.',
  silliness:
    'Each say the same phrase **in your silliest way**, with a gesture. Then vote!\nFlip me for the next game.',
});

export const TEXT_ROLES = messages('text-roles', {
  name: 'the name',
  exclamation: 'the exclamation',
  phrase: 'the phrase',
});

export const FITTING = messages('fitting', {
  tooLong:
    '{role} "{text}" does not fit on its card at a readable size => it has {count} {count|letter|letters} and about {most} fit: shorten it, or set a larger card in deck.yaml',
  noRoom: 'the card is too small for {role} "{text}" to be read => set a larger card in deck.yaml',
});
