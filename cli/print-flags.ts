import type { Options } from 'yargs';
import { gameFlags, kebab } from '../src/engine/deck/flags.ts';
import { GAMES } from '../src/games/index.ts';
import { listFlag, switchFlag, valueFlag } from './command.ts';

/** How a sheet goes through the printer. */
export const SHEET_FLAGS = {
  paper: valueFlag('a4, letter, a3, a5, legal, tabloid, or WxH', 'a4'),
  layout: valueFlag('duplex, duplex-short, fold or single', 'duplex'),
  margin: valueFlag('the edge of the paper that gets no ink, or T,R,B,L as seen from the front', '7'),
  'back-offset': valueFlag('move the backs X,Y: right and down, seen from the back'),
  'back-rotate': valueFlag('turn the backs clockwise, in degrees, seen from the back'),
};

export const CUT_FLAGS = {
  gap: valueFlag('between cards; with 0 they share one cut', 'twice the bleed'),
  marks: valueFlag('corners, lines (for scissors), silhouette or none', 'corners'),
  'cut-files': switchFlag('an SVG and a DXF of each sheet for a cutting machine, in cut/'),
};

export const INK_FLAGS = {
  ink: valueFlag('full, saver (lighter backgrounds) or mono (black alone)', 'full'),
  patterns: switchFlag('give each colour a fill of its own'),
};

/** The flags that the games define: those that select cards if `choosing` is true, and otherwise the rest. */
export function flagsOfGames(choosing: boolean): Record<string, Options> {
  return Object.fromEntries(
    gameFlags(GAMES)
      .filter(([, { choosesCards = false }]) => choosesCards === choosing)
      .map(([name, { help, usual }]) => [kebab(name), choosing ? listFlag(help) : valueFlag(help, usual)]),
  );
}
