import { messages } from '../../../engine/language/messages.ts';

/** Faults in the files of picture cards. */
export const CARD_FILE = messages('card-file', {
  nothingDrawn: 'this card has no shapes yet => add some, or delete the card',
  passedOver: 'this file is not read => if it holds cards, save it as {extensions}',
  longName:
    'this name is too long for the card, and is printed as "{printed}" => shorten it to about {most} {most|letter|letters}',
  stray: 'this file lies outside cards/, so it is not read => to print it, move it there',
  strayFolder:
    'the folder "{folder}" lies outside cards/, so its cards are not read => to print them, move it there; to keep them aside, put # before its name',
  emptyDeck: 'the deck has no picture cards => put a card file in the folder cards/',
  computed: 'answers are computed from the picture, so remove it',
  onlyTriangles: 'only a triangle has it, since a square stays square and a circle round',
  placedByPoints: 'points already give the place and size, so remove one or the other',
  insideGroup: 'it belongs to an entry inside the group',
  duplicateId: 'the id "{id}" is also used in {other} => rename one of the cards',
  savedTwice:
    'the card "{id}" is also in {other} => if one table is an older copy of the other, move it out of the deck',
  orOwnCategory: '{hint}; or add your own under "categories" in deck.yaml',
  noIconCard:
    'the category {category} has no card "{card}" to be its icon => choose one of its cards, or a picture file',
  tooManyCategories:
    '{count} categories are in use, but only 9 choice cards carry them => move the cards of {rarest} to another category',
  mirror: 'true, or the x of the mirror line',
  hex: 'a colour such as "#1f6fc4"',
  scale: 'three whole numbers from 99 down to 0, such as [4, 2, 0]',
});

export const PALETTE = messages('palette', {
  three:
    'a palette with colours of its own has exactly three, and this has {count} => give three names, each with its colour, such as red: crimson',
  slip: 'the palette has no colour "{id}" => did you mean "{word}"? For colours of your own, list all three',
  badId: '"{id}" cannot be a colour => use a word, such as sand or sky-blue, that is not the name of a shape',
  twice: '"{id}" is the same word as "{other}" => rename one of the two colours',
  misleading:
    '"{id}" is the key of {looks}, but also the name of another colour, so it can be misread => make each colour’s name its key, here and in the cards; the studio does that under Deck settings',
  repainted:
    '"{id}" is painted {looks}, so the booklets and the score page call it that => rename it to {looks} here and in the cards, with all three colours listed',
});

export const PLAYABILITY = messages('playability', {
  shapeTie: '{tied} tie at {count} => add or remove one',
  colourTie: '{tied} tie at {count} => recolour or add one',
  noMissing: 'all 9 combinations occur, so none is missing => recolour or remove every {rarest}',
  manyMissing: '{combinations} are missing => add shapes until only one is, or let fix --scenery add them',
  noUnique: 'no combination occurs exactly once => recolour or remove shapes to leave just one {rarest}',
  manyUnique: '{combinations} each occur once => add a second of all but one',
  manyUniqueToAdd: '{combinations} each occur once => add a second of all but one, or let fix --scenery add them',
  covered: '{shape} is completely covered => move it, remove it, or list it after what covers it',
  noOutline:
    '{shape} is hidden, as next to none of its outline shows => uncover half of it, or list it after what covers it',
  hiddenOutline:
    '{shape} is hidden, as only {percent}% of its outline shows => uncover half of it, or list it after what covers it',
  hiddenArea:
    '{shape} is hidden, as only {percent}% of its area shows => uncover a tenth of it, or make what lies on it smaller',
  offCard: '{shape} reaches {by} past the edge => move or shrink it to lie within 0 to 100',
  tooSmall: '{shape} is only {width} across => make it at least 3 at its narrowest',
  squareCorners: '{shape} shows {corners} of its 4 corners, so it reads as another shape => uncover at least 3',
  split: '{shape} is cut into {pieces} pieces and may be counted twice => move what crosses it, or list it later',
  sliver: '{shape} has a corner of {angle}° and reads as a line => widen it to 8° or more',
  alikeColours: '{colours} print almost alike, so players will miscount them => change one in the palette',
  alikeToSome:
    '{colours} look alike to a player with {sight} colour blindness => make one much lighter or darker, or build with --patterns',
  paleColour: '{colour} prints almost white, so its shapes will not show => darken it in the palette',
  labelled: '{shape} "{part}"',
  copies: '{shape} ({count} of its copies)',
});

export const COLOUR_BLINDNESS = messages('sights', {
  protan: 'red-green (protan)',
  deutan: 'red-green (deutan)',
  tritan: 'blue-yellow (tritan)',
});

/** The limits that only Shapes has. */
export const CARD_LIMIT = messages('card-limit', {
  overlaps: 'more than {most} pairs of shapes overlap => spread the shapes out, or remove some',
  search:
    'the card has too many possible colourings to search => give some entries lock: true, or join them with repeat',
  deckShapes: 'the cards have more than {most} shapes in all => split the deck into several',
  categories: 'the deck names more than {most} categories => remove those that no card uses',
  shapes: 'with its copies the card has more than {most} shapes => lower a count, or remove some',
});
