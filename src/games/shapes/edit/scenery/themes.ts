import * as decorations from './motifs/decorations.ts';
import * as land from './motifs/land.ts';
import * as sky from './motifs/sky.ts';
import * as water from './motifs/water.ts';
import { type Arranger, nothing, reluctantly } from './placing.ts';
import type { THEME_NAMES } from './words.ts';

export type ThemeName = keyof typeof THEME_NAMES;

/** The parts of a scene. Each part is filled by one arrangement, from any of the arrangers that it lists. */
export type Theme = readonly (readonly Arranger[])[];

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  meadow: [
    [land.grassyGround, land.grass, land.tufts, nothing(6)],
    [sky.sun],
    [sky.clouds, nothing(1.5)],
    [land.grassInFront],
  ],
  road: [[land.road, land.markedRoad], [sky.sun, nothing(3)], [sky.clouds, nothing(1.5)], [land.grassInFront]],
  mountains: [
    [land.hillyGround, land.mountainRange, land.hills],
    [sky.sun, nothing(2.5)],
    [sky.clouds, sky.snowClouds, nothing(1.5)],
    [land.grassInFront],
  ],
  sea: [[water.waves], [sky.sun, reluctantly(decorations.bunting, 2.5), nothing(3)], [sky.clouds, nothing(1.5)]],
  moonlitSea: [[water.waves], [sky.stars], [sky.moon, nothing(2)]],
  underwater: [[land.sandyBed, land.seabed, land.weed, nothing(5)], [water.bubbles], [water.surface, nothing(1)]],
  night: [
    [sky.stars],
    [sky.moon, nothing(2.5)],
    [land.hillyGround, land.mountainRange, land.hills, land.grass, land.tufts, nothing(3.5)],
    [nothing(0), sky.brightStars],
    [land.grassInFront],
  ],
  snow: [
    [sky.snowflakes],
    [sky.icicles, sky.snowClouds, nothing(2.5)],
    [land.hillyGround, land.mountainRange, land.hills, nothing(2.5)],
  ],
  rain: [
    [sky.rainClouds],
    [land.grassyGround, land.grass, land.tufts, nothing(5)],
    [nothing(0), sky.sun],
    [land.grassInFront],
  ],
  party: [
    [decorations.bunting],
    [land.tiledFloor, land.rug, reluctantly(decorations.confettiBelow, 2), nothing(3.5)],
    [decorations.confettiBeside, nothing(0.5)],
    [land.rugInFront],
  ],
  lights: [
    [decorations.lights],
    [land.tiledFloor, land.rug, nothing(3)],
    [sky.brightStars, decorations.confettiBeside, nothing(0.3)],
    [land.rugInFront],
  ],
  fireworks: [
    [sky.fireworks],
    [land.hillyGround, land.mountainRange, land.hills, land.tiledFloor, nothing(3)],
    [sky.stars, nothing(0)],
    [land.grassInFront],
  ],
  frame: [
    [decorations.corners],
    [decorations.crestsAboveAndBelow, nothing(0.8)],
    [decorations.crestsAtTheSides, nothing(0.8)],
  ],
  border: [
    [decorations.friezesAboveAndBelow, decorations.friezesAtTheSides],
    [decorations.crestsAboveAndBelow, decorations.crestsAtTheSides, nothing(0)],
  ],
  wreath: [[decorations.wreath], [decorations.corners, nothing(0)]],
  confetti: [
    [decorations.confettiAbove, nothing(2)],
    [decorations.confettiBeside, nothing(1)],
    [decorations.confettiBelow, nothing(2)],
  ],
};
