import { messages } from '../../../../engine/language/messages.ts';

/** The score sheet. */
export const SHAPES_SHEET = messages('shapes-sheet', {
  perception: 'At the end, count your two piles. A picture is worth {picture} points, and a choice card {choice}.',
  sum: 'pictures × 2 + choice cards',
  race: 'Colour a star for each picture that you win. The first with {cards} wins.',
  shortRace: 'Colour a star for each picture that you win. When the pictures run out, most stars wins.',
});

/** The rulebook and the start-here page. **Stars** make words bold. */
export const SHAPES_RULEBOOK = messages('shapes-rulebook', {
  tagline: 'Look, count, slap!',
  intro:
    'Every picture is built from triangles, circles and squares in three colours: {colours}. Which are there most of? Which is not there at all? Be the first to slap the right card, then turn the picture over and see.',
  'intro-mono':
    'Every picture is built from triangles, circles and squares with three fills: {colours}. Which are there most of? Which is not there at all? Be the first to slap the right card, then turn the picture over and see.',
  'fills-mono': '**A fill stands for a colour.** Where these rules say colour, look at the fill.',
  'fills-patterns': '**Each colour has its own fill,** so you can play without telling the colours apart.',
  contents: '**Four games, from age {age},** with {count} picture {count|card|cards}, 15 choice cards and a box.',
  'contents-three':
    '**Three games, from age {age},** with {count} picture {count|card|cards}, 15 choice cards and a box.',
  'contents-no-box': '**Four games, from age {age},** with {count} picture {count|card|cards} and 15 choice cards.',
  'contents-three-no-box':
    '**Three games, from age {age},** with {count} picture {count|card|cards} and 15 choice cards.',
  players: 'For {least} to {most} players.',
  'card-heading': 'A picture card',
  front: '**Front.** The fingerprint is not part of the picture.',
  back: '**Back.** All the answers.',
  covered: 'A shape still counts if it is tilted or partly covered.',
  'key-points':
    '**Points** for the big game, Perception. They are not counts: the most frequent shape and colour score most.',
  'key-missing': '**Missing,** at the left: this shape in this colour is nowhere in the picture.',
  'key-unique': '**Only one,** at the right: this one is there exactly once, so it is unique.',
  'key-category': '**Category:** the little drawing in the middle and all over the background.',
  'round-heading': 'Every round goes like this',
  setup:
    'Shuffle the picture cards and put them in the box, pictures up, so that the fingerprint shows in its window. Choose a game, and spread out its **choice cards** (the small ones) where all can reach. The leader, who plays too, is the oldest, whoever you like, or each in turn. Keep the cards that you win picture down.',
  'setup-no-box':
    'Shuffle the picture cards into a pile, pictures up, and cover it with a sheet of paper. Choose a game, and spread out its **choice cards** (the small ones) where all can reach. The leader, who plays too, is the oldest, whoever you like, or each in turn. Keep the cards that you win picture down.',
  'round-1-no-box': 'The leader **slides the top card** from under the paper and lays it picture up.',
  'round-1': 'The leader **slides a card** out of the box and lays it picture up.',
  'round-2': 'Everyone races to **slap one choice card,** and keeps a hand on it.',
  'round-3': 'When everyone holds a card, **turn the picture over** to see who is right.',
  'round-same':
    'If two of you slap the same card, **the hand underneath has it, and the other player takes another card.** Once a card is yours, you may not change your mind.',
  'quick-heading': 'Three quick games',
  'quick-intro':
    'Use just the 9 choice cards that show one shape in one colour. In each round, exactly one of them is right.',
  'category-title': 'Category',
  'category-rule': 'Turn the 9 cards over, so that the drawings show. Slap the group that the picture belongs to.',
  'category-few':
    'Turn the 9 cards over, and use the {count} that show a drawing. Slap the group that the picture belongs to. If no card is left for you, wait for the next picture.',
  'category-one': 'All these pictures belong to one group, so leave this game out.',
  'category-example': 'This one belongs to **{answer}.**',
  'missing-title': 'Missing',
  'missing-rule': 'Eight of the nine are somewhere in the picture. Slap the one that is not.',
  'missing-example': 'There is no **{answer}** in this picture.',
  'unique-title': 'Unique',
  'unique-rule': 'One shape in one colour is in the picture exactly once. Slap it. Size does not matter.',
  'unique-example': 'Here there is just one **{answer}**{where}.',
  'winning-heading': 'Who wins a quick game',
  'quick-right': 'Whoever has the right card takes the picture card.',
  'quick-nobody': 'If nobody has it, nobody wins the round. Either way, all the choice cards go back on the table.',
  'quick-win': 'The first to collect **{cards} picture cards** wins.',
  'quick-most': 'Play until the pictures run out. Whoever has **most picture cards** wins.',
  'quick-house':
    'Put aside a picture that nobody wins. If the pictures run out, whoever has most cards wins, and a tie is shared.',
  'perception-title': 'The big game: Perception',
  'perception-rule':
    'Lay out **all 15 choice cards.** Each stands for two things: a colour and a shape, two shapes, or two colours. **The two score separately:** a card with one triangle scores for all triangles, and for all shapes in its colour. Slap the card whose two things you see most of. You will seldom have time to count them all, so trust your eyes!',
  'points-heading': 'Where the points come from',
  'points-rule':
    'Shapes are ranked by **how many** there are, however big or small, and so are colours. The back shows the points for each. Your choice card scores its two things added together.',
  'points-house': 'From most to fewest, shapes score **{shapes}** and colours **{colours}.**',
  'rank-most': 'most',
  'rank-next': 'next',
  'rank-least': 'fewest',
  'takes-heading': 'Who takes what',
  'takes-first': '**The highest sum** takes the picture card.',
  'takes-second': '**Second place** keeps the choice card that they slapped, for the final score.',
  'takes-rest': 'All other choice cards go back on the table.',
  'player-1': 'Katka',
  'player-2': 'Petra',
  'player-3': 'Monika',
  'outcome-first': '**Takes the picture.**',
  'outcome-box': '**Draws the next picture.**',
  'outcome-second': '**Keeps this card.**',
  'outcome-back': 'Puts this card back.',
  'ties-heading': 'Ties, and two players',
  'tie-first':
    '**A tie for first:** each of them takes a picture card. One gets the card on the table, and the others draw the next ones.',
  'tie-second': '**A tie for second:** none of them keeps a card.',
  'two-players': "**With two players,** second place's choice card leaves the game, but nobody gets it.",
  'tie-short': 'If too few pictures are left for all the tied winners, those who get none still count one at the end.',
  'tie-next':
    'After a tie for first, whoever has the next highest sum is still second. If everyone ties, nobody is second.',
  'end-heading': 'The end and the final score',
  'end-rule': 'The game ends when only **{last} choice cards** are left on the table.',
  'end-score':
    'Each picture card is worth **{picture} points,** and each choice card that you kept **{choice}.** Most points wins.',
  'end-tie': 'On equal points, whoever has more cards, of both kinds, wins. If those are equal too, the win is shared.',
  'end-house': 'The game also ends when the pictures run out.',
  'end-short':
    'With {players} or more players, ties for second make the game drag: start with only about **{cards} picture cards.**',
  'more-heading': 'More ways to play',
  'young-title': 'For little ones',
  'young-tip': 'Start with Category, and name the shapes together. Leave the hard pictures for later.',
  'young-tip-one': 'Start with Unique, and name the shapes together. Leave the hard pictures for later.',
  simplest:
    '**These are your simplest pictures,** beginning with the easiest. They have the fewest shapes, and it is plain which shape and colour there are most of. Pick them out for the first games.',
  'screen-title': 'Try it on a screen',
  'screen-tip':
    'Open the shapedeck studio and tap **Play.** A child can play alone on a phone, four can play round a tablet, and a class can play on the wall.',
  'remix-title': 'Know them by heart?',
  'remix-tip': 'The shapedeck studio can remix the deck: the same pictures in other colours, with other answers.',
  'own-title': 'Draw your own',
  'own-tip': 'Draw a picture in the studio. It works out the back, and prints the card for you.',
  credit:
    'This game follows the rules of Tvarohrátky by Andrey Kolupaev (Granna, 2019). shapedeck is not affiliated with its author or publisher, and these pictures and texts are its own.',
  'make-the-box':
    '**Make the box,** following the drawings on its page of instructions. Cut the solid lines, and fold the dashed ones over a ruler.',
  'make-fill':
    '**Shuffle the picture cards into it,** pictures up, with every fingerprint at the window. The choice cards are put away on its lid.',
  'make-play': '**Read the first two pages of the rulebook,** and you are ready for a first game.',
});
