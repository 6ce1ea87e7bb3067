import { type Command, nameOf } from '../command.ts';
import { buildCommand } from './build.ts';
import { calibrateCommand } from './calibrate.ts';
import { checkCommand } from './check.ts';
import { completionCommand } from './completion.ts';
import { diffCommand } from './diff.ts';
import { exportCommand } from './export.ts';
import { fixCommand } from './fix.ts';
import { initCommand } from './init.ts';
import { playCommand } from './play.ts';
import { pointsCommand } from './points.ts';
import { previewCommand } from './preview.ts';
import { remixCommand } from './remix.ts';
import { scoreCommand } from './score.ts';
import { studioCommand } from './studio.ts';
import { tallyCommand } from './tally.ts';
import { translateCommand } from './translate.ts';

/** In the order of `--help`. */
export const COMMANDS: readonly Command[] = [
  studioCommand,
  playCommand,
  buildCommand,
  checkCommand,
  pointsCommand,
  scoreCommand,
  tallyCommand,
  diffCommand,
  fixCommand,
  initCommand,
  remixCommand,
  translateCommand,
  previewCommand,
  exportCommand,
  calibrateCommand,
  completionCommand,
];

/** The first command that is named among the words. */
export function commandIn(words: readonly string[]): Command | undefined {
  return words.flatMap((word) => COMMANDS.filter((command) => nameOf(command) === word))[0];
}
