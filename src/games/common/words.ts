import { messages } from '../../engine/language/messages.ts';

/** The key to the lines of a net. */
export const ASSEMBLY = messages('assembly', {
  cut: '**Cut**',
  fold: '**Score** along a ruler and **fold**, with the print outside',
  glue: '**Glue** the tab behind the edge that has the same letter',
});

/** Words that the booklets of the games share. */
export const BOOKLET = messages('booklet', {
  rulebook: 'rulebook',
  playerAid: 'player aid',
  houseRule: 'House rule',
  houseRuleKey: 'Notes like this are our own additions to the rules. Change them as you please.',
  absent: '**The game also needs parts that are not in this print:** {parts}.',
  page: 'page {n} of {m}',
});

export const START_HERE = messages('start-here', {
  title: 'Start here',
  print: 'Print these files',
  make: 'Then, in this order',
  need: 'You need **{card} {card|sheet|sheets} of stiff paper** (160 gsm or 60 lb cover) and **{plain} of plain paper** ({paper}), scissors, a ruler and glue.',
  needNoGlue:
    'You need **{card} {card|sheet|sheets} of stiff paper** (160 gsm or 60 lb cover) and **{plain} of plain paper** ({paper}), scissors and a ruler.',
  needPlain: 'You need **{plain} {plain|sheet|sheets} of plain paper** ({paper}).',
  alsoNeed: 'You also need {supplies}.',
  actualSize:
    'Print at **100%** ("actual size"), never "fit to page". The bar at the edge of each sheet must measure 50 mm.',
  actualSizeNoBar: 'Print at **100%** ("actual size"), never "fit to page".',
  card: 'stiff paper',
  plain: 'plain paper',
  bothSides: 'both sides: {flip}',
  inside: 'What is in this file',
  nothing: 'There is nothing to print yet.',
  page: 'page {n}',
  pages: 'pages {first}–{last}',
  plainPages: 'Print **{pages}** on plain paper.',
  cardPages: 'Print **{pages}** on stiff paper.',
  allBothSides: 'Set the printer to **both sides: {flip}.** The blank pages keep the other sheets one-sided.',
  allOneSided: 'Set the printer to **one side** of the paper.',
  instructions: 'instructions: page {n}',
  copies:
    'These are the cards for **{count} {count|game|games},** one set after another. Print the other pieces once for each table that needs them.',
  twice: 'one side at a time',
  lastFirst: 'backs: last sheet first',
  outdated: '**Out of date: make it again before you print.**',
  noBacks: '**The backs of the cards are not here yet.** Make them with the same settings as the fronts.',
  noFronts: '**The fronts of the cards are not here yet.** Make them with the same settings as the backs.',
  feedTwice:
    '**Feed the sheets of cards twice.** Print the fronts, put the same sheets back in the printer with the blank side ready ({flip}), and print the backs. The two sides of a sheet must show the same sheet number.',
  lineUp:
    '**Check that the backs line up:** print one sheet of cards, and hold it to the light. If they are off, open More on the studio’s Print screen, and choose **Line up the backs.** Or choose **One side, to fold and glue,** which always lines up.',
  lineUpByCommand:
    '**Check that the backs line up:** print one sheet of cards, and hold it to the light. If they are off, run **shapedeck calibrate** to correct them. Or build again with **--layout fold,** which gives cards to fold and glue that always line up.',
  fold: 'Fold each sheet of cards on its dashed line, print side out. Glue it shut all over, and let it dry under a book before you cut.',
  unfolded:
    'Do not fold the sheets before the machine cuts them. Afterwards, glue each front to the back that lay opposite.',
  single:
    'Each front is followed by its own back. Keep them in pairs as you cut, then sleeve or glue them back to back.',
});

/** What start-here.pdf says about cutting. */
export const CUTTING = messages('cutting', {
  cuts: 'The cards take **{cuts} straight {cuts|cut|cuts}.**',
  pieces: 'You cut round **{pieces} {pieces|piece|pieces}.**',
  cutsAndPieces:
    'The cards take **{cuts} straight {cuts|cut|cuts},** and you cut round **{pieces} other {pieces|piece|pieces}.**',
  corners: '**Cut out the cards** along the short marks at their corners: trim the outside first, then cut into rows.',
  edges:
    '**Cut out the cards.** Their marks are only round the edge, so first join them with a ruler and a soft pencil.',
  lines: '**Cut out the cards** along the thin lines: trim the outside first, then cut into rows.',
  none: '**Cut out the cards.** These sheets have no marks, so measure them or use a cutting machine.',
  silhouette:
    '**Cut each sheet with its own cut file.** In Silhouette Studio, set the registration marks to length {length} mm, thickness {thickness} mm and inset {inset} mm.',
});

/** The instructions of any game's box. */
export const BOX = messages('box', {
  part: 'box',
  title: 'Make the box',
  note: 'For {count} {count|card|cards}, {thickness} mm thick. You need stiff paper, scissors, glue, a ruler and an empty ballpoint pen.',
});

export const SCORE_SHEET = messages('score-sheet', {
  title: 'score sheet',
  name: 'name',
  game: 'game {n}',
});

export const TASTER = messages('taster', {
  title: 'taster',
  subtitle: 'A taster, ready in five minutes',
  ready: 'Get ready',
  round: 'A round',
});
