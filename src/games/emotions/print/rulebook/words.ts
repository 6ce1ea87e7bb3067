import { messages } from '../../../../engine/language/messages.ts';

/** The score sheet. */
export const EMOTIONS_SHEET = messages('emotions-sheet', {
  rounds: "In each round, ring the lead. Write each player's points above the slash, and their house below it.",
  scoring: '**The lead:** 1 for each right vote. **Others:** 1 for voting right, and 1 for each vote on their card.',
  path: 'path',
  opening: 'opening votes',
  letter: 'letter, marker',
});

/** The rulebook, the player aid and the start-here page. **Stars** make words bold. */
export const EMOTIONS_RULEBOOK = messages('emotions-rulebook', {
  tagline: 'Show it, guess it, feel it!',
  intro:
    'Can you say “the kettle is on” with delight? With envy? While doing squats? One player acts an emotion, and the rest slip in look-alike cards and try to spot the true one. Good acting, good guessing and good bluffing all take you up the town, house by house, and **the first to the top of the tower wins.**',
  'modes-explained':
    'Some houses show a sign. That is a **mode:** a funny way in which you must act while you stand there, such as singing.',
  length: 'A game takes **about an hour,** and is best with six or seven.',
  players:
    'The game is for {least} to {most} players, from about age 8. Younger children can join in if someone reads their cards to them.',
  'pieces-heading': 'The pieces',
  'piece-emotions': '**{count} emotion {count|card|cards},** each with a face to copy',
  'piece-actions': '**3 mini-games and 2 jokers,** mixed in with the emotions',
  'piece-clap': '**The mini-game Clap,** mixed in with the emotions',
  'piece-phrases': '**{count} phrase {count|card|cards}** to say in any mood; some rhyme',
  'piece-coolness': '**The {coolness} and {silliness} card,** for the opening',
  'piece-sets': '**{most} player sets:** a figure, and tokens 1 to {most}',
  'piece-board': '**The board,** which stands on its tray',
  'piece-flat-board': '**The board,** which lies on the table',
  'piece-mask-alone': '**The mask,** for the mode of that name',
  'piece-mask': '**The mask** and the black **marker 13**',
  'piece-ribbon': '**The ribbon,** passed from winner to winner',
  'levels-heading': 'Choose a level',
  'novice-rule':
    'Everyone takes the **green path.** A house with a star, a letter or the 13 is a plain house to you. Clap is the one mini-game: take out the other two and both jokers.',
  'novice-kit-rule':
    'Everyone takes the **green path.** A house with a star, a letter or the 13 is a plain house to you. Clap is the one mini-game.',
  'novice-pages': '**Pages 1 to {last} are all that you need.**',
  'enthusiast-rule': '**Both paths** are open, with every mode, mini-game, joker and special house.',
  'enthusiast-unprinted': 'Its pieces and rules are not in this Novice kit.',
  'enthusiast-house': 'Each player picks a path for the whole game.',
  'setup-heading': 'Setting up',
  'setup-gadgets': '**Put your gadgets away.**',
  'setup-board':
    '**Stand the board up** where all can see it. A green and a red path climb from their STARTs to one finish, the top of the tower.',
  'setup-flat-board':
    '**Lay the board** where all can see it. A green and a red path climb from their STARTs to one finish, the top of the tower.',
  'setup-sets':
    '**Take a figure each,** which clips to the edge of the board, and as many of its tokens as there are players: with five of you, 1 to 5.',
  'setup-deal':
    '**Shuffle the emotions** with your level’s mini-games and jokers, and deal **{hand} cards each.** The rest are the deck. Lay the phrases face down beside it.',
  'setup-end':
    'Cards will be laid in a row and voted for by their places. **Agree now which end** of a row is number 1.',
  'setup-trial': 'New to the game? Play **a trial round** as Novices first.',
  'setup-house':
    'You may keep one gadget, to count the points. START counts as {start}, the houses run from 1 to {houses}, and the finish is {tower}.',
  'opening-heading': 'The opening: who leads first?',
  'opening-row': '**Lay the figures in a row.** Their places are their numbers for the vote.',
  'opening-say':
    '**Turn up one phrase card,** and lay the {coolness} card beside it. In any order, each of you says that phrase **as coolly as you can, with a gesture.** Remember the gestures. In the next game, turn the card to {silliness} and be as silly as you can.',
  'opening-vote':
    '**Everyone votes** for the best, all at once, by showing a token. The player with most votes goes on START and leads first. Settle a tie by rock, paper, scissors or arm wrestling. Anyone else with **{votes} votes or more** goes on START too.',
  'opening-off':
    'The others play and vote from **off the board.** When they first score, they go on START and no further, however many points they won.',
  'opening-director': 'Is a theatre’s artistic director playing? Then they lead first, of course.',
  'opening-house':
    'The published rules ask for more than {votes} votes, but we let exactly {votes} do. Nobody votes for themselves. The first lead always goes on START, but whoever loses the tie for the lead needs {votes} votes like anyone else. Players off the board lead in their turn, with no mode.',
  'opening-leads': 'START, leads first',
  'opening-out': 'off the board',
  'round-heading': 'A round',
  'round-intro': 'One player is the **lead,** who acts. Everyone else guesses, and bluffs.',
  'flow-draw':
    '**Draw.** Everyone holds {hand} cards. A neighbour pulls one from the lead’s hand, blind. Only the lead looks.',
  'flow-ask': 'Mini-game?',
  'flow-yes': 'yes',
  'flow-no': 'no',
  'flow-mini': '**Play it** as its card says. The lead scores 1 point whatever happens, and the round is over.',
  'flow-act':
    '**Act.** The lead shows the emotion with voice, face and body. On the green path they read out the top phrase card, and on the red path they speak Babble. If their house has a mode, they act in that mode. Everyone applauds!',
  'flow-add':
    '**Add cards.** The lead lays the card face down, and each other player adds, face down, the card of theirs that fits the act best. The lead shuffles them and turns them up one by one in a row, with a straight face.',
  'flow-vote':
    '**Vote.** All but the lead show a token at once: the place in the row of the card that they think was acted. Never vote for your own card!',
  'flow-score':
    '**Score,** from the lead clockwise. The lead gets 1 point for each right vote. The others get 1 for voting right, and 1 for each vote on the card that they added. Move your figure up one house for each point. If a figure is there already, clip yours to it.',
  'flow-refill':
    '**Refill** your hands to {hand} cards from the deck. You may shuffle the played cards back into it. The player on the lead’s left leads next.',
  'aside-babble': '**Babble** is a language that you make up. It may sound like a real one.',
  'aside-mini':
    '**You may add a mini-game** as your card. When it turns up in the row, play it, then vote. It keeps its place.',
  'winning-heading': 'Who wins',
  'winning-rule':
    '**The first to reach the finish** wins, and wears the ribbon until the next game. Points to spare do no harm.',
  'winning-host': 'If these rules leave something open, whoever brought the game decides.',
  'winning-house':
    'If several would finish in one round, the first in the counting order of step 5 wins. Everyone still moves, as far as the finish at most.',
  'card-heading': 'An emotion card',
  'card-face': '**The name and the face** show what to act. Copy the face if it helps.',
  'card-bubble':
    '**The speech bubble** helps you to get into the mood. Say it only in your head, because it would give your card away.',
  'card-bars':
    '**The bars** show how strong the emotion is: one is mild, and three is strong. Act it just that strongly. The bars do not change the points.',
  'card-family':
    '**The word beside the bars** is its family. Emotions of one family look alike, so they make good cards to add.',
  'example-heading': 'A round, scored',
  'example-intro':
    '**{lead}** leads, and acts the card **{emotion}.** The others add a card each, and vote. Under each card are the tokens shown for it, then its owner and their points.',
  'example-none': 'no votes',
  'example-lead': 'lead: {count} right {count|vote|votes}',
  'example-right': 'voted right: 1',
  'example-wrong': 'voted wrong: 0',
  'example-fooled': 'votes on card: {count}',
  'modes-heading': 'The usual modes',
  'modes-intro':
    'When you lead from a house with one of these signs, act your emotion like this. Novices ignore any sign that has a star.',
  'mode-squats': 'Keep doing squats while you act.',
  'mode-singing': 'Sing your words. A rhyming phrase helps.',
  'mode-paper-plane': 'Fold a paper plane as you speak.',
  'mode-closed-mouth':
    'Instead of a phrase, mumble the emotion’s name once, with mouth shut and teeth clenched. No gestures, no faces.',
  'mode-drum-shop': 'Stress the wrong syllable in every word.',
  'mode-walking': 'Walk about while you act.',
  'mode-shuffling': 'Shuffle the deck as you speak.',
  'mode-tapping': 'Tap on the table as you speak.',
  'mode-touching': 'Touch a partner while you act, in a way that they agree to.',
  'mode-mask': 'Put on the mask before you look at the drawn card.',
  'tip-squats': 'The tempo tells your emotion.',
  'tip-singing': 'Use a tune that you know, or make one up.',
  'tip-paper-plane': 'How you fold it and how it flies are clues too.',
  'tip-drum-shop': '“Good morning, teacher” becomes “good mor-NING, tea-CHER”.',
  'tip-walking': 'Walking on the spot will do, if everyone can see all of you.',
  'tip-tapping':
    'The tempo and the touch tell your emotion: use a fist for anger and fingertips for tenderness, and tap fast for impatience.',
  'tip-touching': 'It may be a handshake, a poke or a hug.',
  'tip-mask': 'Then act with your eyes.',
  'modes-house':
    'The published rules do not say which level the five modes on the right belong to, so we give them to Novices too. Which house shows which mode is our own choice.',
  'clap-heading': 'The mini-game Clap',
  'clap-rule':
    'As soon as this card turns up, **everyone slaps it,** including whoever played it. The player whose hand comes last fails, and **wears a paper clip in their hair.**',
  'clap-house': 'How Clap is played is our own rule. The clip stays on until the next round ends, and costs no points.',
  'babble-heading': 'For Enthusiasts: Babble',
  'babble-rule':
    'On the red path you read no phrase card. You act in **Babble,** a language that you make up as you go, such as “Bolla mikki taraboo, fenna lop!” It may sound like a real language, but only your voice, face and body can tell the emotion.',
  'starred-heading': 'The starred modes',
  'mode-card-house':
    'Build a house of cards while you act. This simple one will do: lean two pairs together, lay a card across them, and stand a third pair on top.',
  'mode-crazy-hands':
    'This is an act for four hands. A partner who does not know the emotion does the speaking, with their hands behind their back: a phrase on green, or Babble on red. You stand behind them, and your arms make their gestures. **Your aim is that your partner catches the emotion from your gestures,** and speaks with that emotion. Afterwards they add a card and vote as usual.',
  'mode-kaleidoscope':
    'Before the draw, put any mini-games from your hand aside. Keep as many cards as there are players (a joker counts as one, and stays), and put the rest back into the deck. Your neighbour draws one from your hand: look at it, and remember it. **Act each of your other cards in turn.** Then shuffle all the kept cards, the drawn one too, and lay them out. Nobody adds a card: they vote for the one that you did **not** act.',
  'kaleidoscope-house': 'Each right vote gives 1 to the voter and 1 to the lead.',
  'actions-heading': 'Mini-games and jokers',
  'mini-games-heading': 'For Enthusiasts: three mini-games',
  'mini-games-intro':
    'When the lead draws a mini-game, they lay it down suddenly and everyone plays it. The lead scores 1 point, and the round is over. A mini-game that someone has added to the row is played before the vote. **Whoever fails wears a paper clip in their hair.**',
  'jokers-heading': 'Two jokers',
  'jokers-intro': 'A joker is laid out, voted on and scored like any other card.',
  'jokers-added':
    '**You may add a joker as a decoy** when someone else leads. You score for each vote that it gets, as you would with an emotion.',
  'action-clap': 'Everyone slaps the card. The last hand fails.',
  'action-gesture': 'Repeat your left neighbour’s gesture from the opening. If you can’t, you fail.',
  'action-word': 'Take turns to name a new emotion within three seconds. The first who can’t, fails.',
  'action-colour-joker': 'The lead acts any emotion they like.',
  'action-black-joker': 'The lead shows no emotion at all.',
  'actions-house':
    'The published rules only name these five cards, so how each works is ours. The clip stays on until the next round ends, and costs no points.',
  'specials-heading': 'For Enthusiasts: special houses',
  'specials-intro': 'A special house acts on you only if your move **ends** there.',
  'specials-house':
    'Your points in a round, plus and minus, make one move. Players move one by one, in counting order. Only a move forwards sets a house off, and a move backwards stops at START. Special houses have no mode.',
  'where-green': 'green {number}',
  'where-red': 'red {number}',
  'special-laundress': 'Go back {back} houses.',
  'special-letter': 'For the rest of the game, say only words that begin with {letter}.',
  'special-thirteen':
    'Take the black marker if it is free. Votes on your card count against you until you are past 13. Then the next to land there takes it.',
  'letters-slip': 'The others may try to trip you up: each slip sends you back a house.',
  'letters-house': 'The letter {letter} is on house {number}.',
  'letters-phrase':
    'You can make any word begin with your letter by putting the letter in front of it. When you lead, read your phrase or speak your Babble in that way.',
  'thirteen-shared': 'Both paths have a 13, and share one marker.',
  'thirteen-votes':
    '**From the next round,** each vote on the holder’s card counts −1 instead of +1, whether they lead or not. So does each right vote in their kaleidoscope. Their own right vote and a mini-game’s point are still +1.',
  'thirteen-freed':
    '**Falling below 13 does not free them.** They put the marker back as soon as they end a move past that 13. A player who lands on 13 later in the same round can take it, but one who was already standing there does not.',
  'teams-heading': 'Pairs and teams',
  'teams-rule':
    'More than {most} of you? Play in pairs or teams, each with one figure. Every act is then in **crazy hands,** but both partners know the emotion.',
  'long-heading': 'The long game',
  'long-rule':
    'Climb from your START, cross the tower, and come down the other path, from its house {houses} to its house 1. Its START is your finish. Here is the way of a player who sets out on green:',
  'long-house':
    'This is for Enthusiasts. The tower is a plain house. On the way down you take that path’s language, modes and special houses. “Back” always means the way that you came: going down, the laundress sends you from house {from} back up to {to}.',
  'families-heading': 'What a face tells you',
  'families-intro':
    'The psychologist Paul Ekman described **seven basic emotions,** and the signs that give each away.',
  'signs-joy': 'A smile that reaches the eyes.',
  'signs-anger': 'Brows knitted, a hard stare, jaw out, mouth open, fists.',
  'signs-surprise': 'Brows up, mouth open.',
  'signs-sadness': 'Brows, gaze and the corners of the mouth all sink.',
  'signs-fear': 'Leaning away, hands held out, lips just parted.',
  'signs-contempt': 'Half a smile, and a closed posture.',
  'signs-disgust': 'The nose wrinkles, and a crease forms between the brows.',
  plutchik: '**Robert Plutchik’s wheel** (1980) has eight: it leaves out contempt, and adds trust and anticipation.',
  strength:
    'Each basic emotion heads **a family,** whose members differ in kind and in strength, as irritation does from fury. Some feelings are a blend of two families.',
  'reading-heading': 'Reading other people',
  'reading-body': '**Voice and body** say much that words do not.',
  'reading-gestures':
    '**Read gestures together,** and think of where you are. Allan Pease compares them to words, which make sense only in a sentence.',
  'reading-cause': '**A face shows an emotion, but never its cause.** To learn that, you have to ask.',
  'purpose-heading': 'What emotions are for',
  'purpose-useful':
    '**No emotion is bad.** Each one is useful when it fits what has happened. Fear makes you careful, and anger helps you to stand up for yourself.',
  'purpose-autopilot':
    '**An emotion starts before you think,** like an autopilot. All through life we collect triggers that set it off. Joseph LeDoux traced this to a small part of the brain, the amygdala.',
  'purpose-minds':
    '**We have one mind that thinks and one that feels,** as Daniel Goleman puts it. While an emotion is strong, we stop hearing whatever does not fit it.',
  'intelligence-heading': 'Emotional intelligence',
  'intelligence-intro': 'Mayer and Salovey described it in 1990. It is taught in five parts:',
  'intelligence-know': 'knowing your emotions',
  'intelligence-manage': 'managing them',
  'intelligence-motivate': 'motivating yourself',
  'intelligence-empathise': 'feeling with others',
  'intelligence-relate': 'keeping up relationships',
  'calling-heading': 'To practise: call up an emotion',
  'calling-remember': '**Remember** a time when you felt it.',
  'calling-imagine': '**Imagine** a scene in which you would.',
  'calling-copy': '**Copy the face** on the card.',
  'calling-gesture': '**Make its gesture.** Clenched fists, for example, help to call up anger.',
  'calling-exclaim': '**Say the words in its speech bubble.**',
  'screen-heading': 'Try it on a screen',
  'screen-tip':
    'Open the shapedeck studio, and tap **Play** under this game. You can guess faces and act emotions on a phone, on a tablet or on the classroom wall, with nothing printed.',
  credit:
    'This game follows the rules of the Russian party game «Эмоциональный интеллект». shapedeck is not affiliated with its authors or publisher, and these pictures and texts are its own.',
  'aid-draw':
    'A neighbour **draws** one of the lead’s cards. A mini-game? Play it: 1 point to the lead, and the round is over.',
  'aid-act-novice': 'The lead **acts** it, reading a phrase, in their house’s mode.',
  'aid-act-enthusiast': 'The lead **acts** it in their house’s mode: a phrase on green, Babble on red.',
  'aid-add': 'The others each **add** a card. Shuffle, and turn them up in a row.',
  'aid-vote': 'All but the lead **vote,** never for their own card.',
  'aid-score': '**Score and move,** from the lead clockwise.',
  'aid-refill': '**Refill** to {hand}. The lead passes to the left.',
  'aid-points': 'Points',
  'aid-point-lead': 'to the lead, for each right vote',
  'aid-point-right': 'to you, for voting right',
  'aid-point-fooled': 'to you, for each vote on the card that you added',
  'aid-off': 'Off the board? Your first points just put you on START.',
  'aid-modes': 'Modes',
  'aid-specials': 'Special houses',
  'aid-clip': 'Whoever fails wears a clip in their hair until the next round ends.',
  'aid-mini-game': 'The mini-game',
  'aid-card-house': 'Build one while you act.',
  'aid-crazy-hands': 'A partner speaks, and your arms gesture.',
  'aid-kaleidoscope': 'Keep a card for each player, and act all but the drawn one.',
  'aid-letter': 'Only words that begin with {letter}. Each slip costs a house.',
  'aid-thirteen': 'Take the marker if free: votes on your card are −1 until you pass 13.',
  'make-the-board':
    '**Join the board and give it its stand,** following the drawings on the tray’s page of instructions. Cut solid lines, and fold dashed ones over a ruler.',
  'make-the-flat-board':
    '**Cut out the board,** and glue its sheets together if it has several. It lies flat on the table.',
  'make-the-props':
    '**Make the figures, the mask and the ribbon,** following the drawings on their page of instructions.',
  'supply-clips': '**{count} paper {count|clip|clips}**',
  'supply-tape': 'sticky tape',
  'supply-punch': 'a hole punch',
  'supply-string': '150 cm of string',
  'make-the-box': '**Make the box,** and keep the cards, tokens and figures in it.',
  'make-play-novice': '**Read pages 1 to {last} of the rulebook,** lay the player aid on the table, and play.',
  'make-play-no-aid': '**Read pages 1 to {last} of the rulebook,** and play.',
  'make-play-enthusiast':
    '**Read pages 1 to {last} of the rulebook** for a first game as Novices. The rest can wait for the second.',
});
