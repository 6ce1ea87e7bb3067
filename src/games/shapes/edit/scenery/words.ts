import { messages } from '../../../../engine/language/messages.ts';

/** What `fix --scenery` says. */
export const SCENERY = messages('scenery', {
  title: 'Scenery',
  scenes: '{card}: {count} {count|scene that makes|scenes that make} it playable',
  otherScenes: '{card}: {count} {count|scene|scenes} to put in place of its scenery',
  added: '{card}: added scenery to {file}',
  replaced: '{card}: replaced the scenery in {file}',
  scene: '{theme}: {motifs} ({count} {count|shape|shapes})',
  moved: 'The drawing is moved to make room.',
  shrunk: 'The drawing is reduced to {percent}% to make room.',
  toWrite:
    'Nothing was changed. Pass --write to add the first scene that is listed, and --scene N to choose another or to list more.',
  toSee: 'To see the scenes, pass --out scenes.pdf, or open the card in: shapedeck studio',
  sheetWritten: 'The scenes are shown in {path}.',
  toReplace: 'A playable card keeps its scenery. To replace it, give that card’s file in place of the deck.',
  tooFew: 'this drawing has only {count} {count|scene|scenes} => give a lower number to --scene',
  noDrawing: 'the card holds nothing but scenery => draw something on it first',
  mendFirst: 'scenery cannot mend a shape that is hidden or too small => mend the errors of its shapes, and ask again',
  noRoom:
    'the drawing leaves no room for scenery, and its smallest shapes cannot shrink => enlarge those shapes, or clear a part of the card',
  locked: 'some shapes must change colour before scenery can help, but they are locked => take lock off some entries',
  inTheWay: 'the card cannot become a card file, since {file} is in the way => rename that file',
  needsFlag: '{flag} works only with --scenery => add --scenery',
});

export const THEME_NAMES = messages('scenery-themes', {
  meadow: 'A sunny day',
  road: 'On the road',
  mountains: 'In the mountains',
  sea: 'At sea',
  moonlitSea: 'A night at sea',
  underwater: 'Under water',
  night: 'A starry night',
  snow: 'Snowfall',
  rain: 'A rainy day',
  party: 'A party',
  lights: 'Fairy lights',
  fireworks: 'Fireworks',
  frame: 'A frame',
  border: 'A border',
  wreath: 'A ring of beads',
  confetti: 'Confetti',
});

/** These also label the groups in a card's file. */
export const MOTIF_NAMES = messages('scenery-motifs', {
  ground: 'ground',
  grass: 'grass',
  road: 'road',
  hills: 'hills',
  waves: 'waves',
  seabed: 'seabed',
  bubbles: 'bubbles',
  sun: 'sun',
  moon: 'moon',
  clouds: 'clouds',
  rain: 'rain',
  snow: 'snow',
  icicles: 'icicles',
  stars: 'stars',
  fireworks: 'fireworks',
  bunting: 'bunting',
  lights: 'lights',
  confetti: 'confetti',
  floor: 'floor',
  corners: 'corners',
  border: 'border',
});

/** Words in the name of a card or of its category that tell where the drawing belongs. */
export const SUBJECT_SPELLINGS = messages('scenery-spellings', {
  afloat: 'boat, boats, sailboat, ship, ships, yacht, ferry, harbour, lighthouse, duck, swan',
  submerged: 'sea, ocean, fish, whale, shark, dolphin, octopus, crab, jellyfish, starfish, seahorse, submarine',
  flying: 'plane, aeroplane, airplane, helicopter, balloon, kite, butterfly, bee',
  nocturnal: 'space, rocket, planet, planets, astronaut, alien, owl, bat, ghost',
  wintry: 'winter, snowman, penguin, sledge, igloo, christmas',
  meteorological: 'weather, sky, seasons',
});
