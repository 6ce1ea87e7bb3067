import { messages } from '../../../../engine/language/messages.ts';

/** **Stars** make words bold. */
export const EMOTIONS_TASTER = messages('emotions-taster', {
  intro:
    'One of you, the **lead,** acts a feeling. The others slip in cards that look like it, and try to spot the true one. It is for **three or four players** who can read, and takes about 15 minutes. Print on one side of plain paper. You need scissors, and a different coin or button for each player.',
  'ready-cut':
    '**Cut out the cards** along the lines. Leave the sheet with the path whole, and put your coins on START.',
  'ready-deal':
    '**Shuffle, and deal {hand} cards each.** Hold yours away from the light, or they will show through. The rest form a pile, face down. The oldest leads first.',
  draw: '**Draw.** A neighbour pulls one card from the lead’s hand without looking, and gives it to the lead. Only the lead sees it.',
  act: '**Act.** The lead picks a phrase from under the path, and says it with that card’s feeling, using voice, face and body. They may repeat it, but never say the words on the card.',
  add: '**Add cards.** The lead lays that card face down. Each other player adds, face down, their own card that fits the act best. With three players, add the top card of the pile too. The lead shuffles **all four,** and lays them face up at the numbers above the path.',
  vote: '**Vote.** Which card did the lead act? Count to three, and all but the lead show its number **on their fingers.** You may not vote for your own card.',
  score:
    '**Score.** Say whose card was which. From the lead clockwise, move your coin one house for each point. Coins may share a house.',
  'score-lead': 'The lead gets **1 for each right vote.**',
  'score-others': 'Each other player gets **1 for voting right,** and **1 for each vote on their own card.**',
  next: '**Pass the lead** to the left. Shuffle the played cards into the pile, and take one new card each.',
  example:
    '**For example,** Anna leads. Ben and Clara vote for her card, and David votes for Ben’s. Anna moves 2 houses, Ben 2, Clara 1, and David stays.',
  win: '**The first to reach the FINISH wins.** Points to spare do no harm.',
  row: 'Lay the cards of a round along this edge.',
  modes: 'If the lead stands on a house with a task, they do that task as they act.',
  'mode-squats': 'Do squats',
  'mode-singing': 'Sing the phrase',
  'mode-tapping': 'Tap on the table',
  'mode-walking': 'Walk about',
  phrases: 'Phrases: pick any one',
  'no-phrases': 'Say any short sentence, such as “It is Tuesday today.”',
  credit:
    'After the rules of the Russian party game «Эмоциональный интеллект». shapedeck is not affiliated with its authors or publisher.',
});
