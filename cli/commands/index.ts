import type { Command } from '../command.ts';
import { buildCommand } from './build.ts';
import { calibrateCommand } from './calibrate.ts';
import { checkCommand } from './check.ts';
import { pointsCommand } from './points.ts';

/** In the order of `--help`. */
export const COMMANDS: readonly Command[] = [buildCommand, checkCommand, pointsCommand, calibrateCommand];
