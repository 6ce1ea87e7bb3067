// A show for a room: each card, and then its answer. Nothing here draws.

import * as v from 'valibot';
import { clamp } from '../../../engine/core/geometry.ts';
import { type Random, shuffled } from '../../../engine/core/random.ts';

export const MOST_TEAMS = 4;

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

export const WALL = v.object({
  /** The ids of the cards, in order. */
  cards: v.pipe(v.array(v.string()), v.minLength(1)),
  /** Each card takes two steps, its question and its answer. After the last one comes the end. */
  step: COUNT,
  /** Each team's points. */
  teams: v.pipe(v.array(COUNT), v.maxLength(MOST_TEAMS)),
  /** Set when the game was ended before its last card. */
  isCutShort: v.optional(v.literal(true)),
});

export type Wall = v.InferOutput<typeof WALL>;

export function newWall(chosen: readonly string[], random: Random): Wall {
  return { cards: shuffled(chosen, random), step: 0, teams: [] };
}

export function hasTeamPoints({ teams }: Wall): boolean {
  return teams.some((points) => points > 0);
}

/** A step back from a game that was cut short returns to where it was. */
export function stepped(wall: Wall, by: 1 | -1): Wall {
  if (wall.isCutShort) return by < 0 ? { ...wall, isCutShort: undefined } : wall;
  return { ...wall, step: clamp(wall.step + by, 0, 2 * wall.cards.length) };
}

export function cutShort(wall: Wall): Wall {
  return { ...wall, isCutShort: true };
}

export function isWallOver({ step, cards, isCutShort }: Wall): boolean {
  return isCutShort || step >= 2 * cards.length;
}

/** A team that joins has no points, and the others keep theirs. */
export function withTeams(wall: Wall, count: number): Wall {
  return { ...wall, teams: Array.from({ length: count }, (_, team) => wall.teams[team] ?? 0) };
}

export function withPoint(wall: Wall, team: number, by: 1 | -1): Wall {
  return { ...wall, teams: wall.teams.map((points, each) => (each === team ? Math.max(0, points + by) : points)) };
}
