import { messages } from '../../../../engine/language/messages.ts';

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
});
