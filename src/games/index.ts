import type { Game } from '../engine/game.ts';
import { emotions } from './emotions/index.ts';
import { shapes } from './shapes/index.ts';

/** The only list of games. The first is that of a deck which does not say. */
export const GAMES: readonly [Game, ...Game[]] = [shapes, emotions];
