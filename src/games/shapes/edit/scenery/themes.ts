import * as decorations from './motifs/decorations.ts';
import * as land from './motifs/land.ts';
import * as sky from './motifs/sky.ts';
import * as water from './motifs/water.ts';
import { type Arranger, nothing } from './placing.ts';
import type { THEME_NAMES } from './words.ts';

export type ThemeName = keyof typeof THEME_NAMES;

/** The parts of a scene. Each part is filled by one arrangement, from any of the arrangers that it lists. */
export type Theme = readonly (readonly Arranger[])[];

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  meadow: [
    [land.grassyGround, land.grass, land.tufts, nothing(5)],
    [sky.sun],
    [sky.clouds, nothing(1.2)],
    [nothing(0), sky.stars],
  ],
  road: [[land.road], [sky.sun, nothing(3)], [sky.clouds, nothing(1.2)]],
  mountains: [
    [land.hillyGround, land.mountainRange, land.hills],
    [sky.sun, nothing(2)],
    [sky.clouds, sky.snowClouds, nothing(1.2)],
  ],
  sea: [[water.waves], [sky.sun, sky.moon, decorations.bunting, nothing(3)], [sky.clouds, sky.stars, nothing(1.2)]],
  underwater: [[land.sandyBed, land.seabed, land.weed, nothing(4)], [water.bubbles], [water.surface, nothing(0.8)]],
  night: [
    [sky.stars],
    [sky.moon, nothing(1.5)],
    [land.hillyGround, land.mountainRange, land.hills, land.grass, nothing(2.5)],
    [nothing(0), sky.brightStars],
  ],
  snow: [
    [sky.snowflakes],
    [sky.icicles, sky.snowClouds, nothing(2)],
    [land.hillyGround, land.mountainRange, land.hills, nothing(2.5)],
  ],
  rain: [[sky.rainClouds], [land.grassyGround, land.grass, land.tufts, nothing(4)], [nothing(0), sky.sun]],
  party: [[decorations.bunting], [land.tiledFloor, land.rug, nothing(2.5)], [decorations.confetti, nothing(0)]],
  lights: [
    [decorations.lights],
    [land.tiledFloor, land.rug, nothing(2.5)],
    [sky.brightStars, decorations.confetti, nothing(0)],
  ],
  fireworks: [[sky.fireworks], [land.hillyGround, land.mountainRange, land.rug, nothing(2.5)], [sky.stars, nothing(0)]],
  frame: [
    [decorations.corners],
    [decorations.crestsAboveAndBelow, nothing(0.4)],
    [decorations.crestsAtTheSides, nothing(0.4)],
  ],
  border: [
    [decorations.friezesAboveAndBelow, decorations.friezesAtTheSides],
    [decorations.crestsAboveAndBelow, decorations.crestsAtTheSides, nothing(0)],
  ],
};
